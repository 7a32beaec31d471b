"""A game's rules in words, as the pages get them."""

from collections.abc import Callable, Sequence
from operator import itemgetter

from meez.core.board import Lesson, all_chapters
from meez.core.caches import remembered
from meez.core.game import AnyGame
from meez.core.language import Language, Text
from meez.core.marked_rules import MarkedRules, marked_rules
from meez.core.rulebook import Change, Section
from meez.core.rules_file.differences import nearest_preset
from meez.core.to_json import Json
from meez.games.registry import installed
from meez.tables.model.table import Table
from meez.web.views.snapshots import told_rules
from meez.web.views.table_rules import first_seat_rule, timer_rules

FirstRule = Callable[[Text], Text | None]


def told_rulebook(game: AnyGame, language: Language, first: FirstRule = lambda _: None) -> Json:
    """With no sections for a game that has no rulebook.

    `first` words the paragraph on who goes first. A record does not tell how that was settled, so
    by default it is left out.
    """
    return _told_rulebook(game, None, language, first)


def told_table_rulebook(table: Table, language: Language) -> Json:
    sections = _marked(table.game).sections
    roles = (part.first_role for section in sections for part in section.paragraphs)
    first = first_seat_rule(table, next(filter(None, roles), Text("first player")))
    return _told_rulebook(table.game, table.preset, language, lambda _: first) | {
        "table": [rule.tell(language) for rule in (first, *timer_rules(table))]
    }


@remembered(most=1000)
def _nearest_way(game: AnyGame) -> str:
    return nearest_preset(game.rules_format, game.document)


def _marked(game: AnyGame, preset: str | None = None) -> MarkedRules:
    marked = installed(game.name).rulebook.attempt(lambda book: marked_rules(game, book, preset))
    return marked or MarkedRules((), ())


def _told_rulebook(game: AnyGame, way: str | None, language: Language, first: FirstRule) -> Json:
    presets, default = game.rules_format.presets, game.rules_format.default_preset
    if way is None or way not in presets:  # a stored table may outlive its preset
        way = _nearest_way(game)
    marked, house = _marked(game), _marked(game, way)
    places = installed(game.name).lesson.attempt(_places_taught) or {}
    sections = installed(game.name).rulebook.attempt(
        lambda _: [
            _told_section(section, same, language, first) | {"lesson": places.get(section.key)}
            for section, same in zip(marked.sections, house.sections, strict=True)
        ]
    )
    from_default = () if way == default else _marked(game, default).changes
    return {
        "game": game.name,
        **told_rules(game, language),
        "sections": sections or [],
        "usual": presets[default].title.tell(language),
        "changes": _told_changes(marked.changes, language),
        "way": presets[way].title.tell(language),
        "house_changes": _told_changes(house.changes, language),
        "usual_changes": _told_changes(from_default, language),
        "table": [],
    }


def _places_taught(lesson: Lesson) -> dict[str, Json]:
    """For each section, its first step in the chapter that is most about it."""
    found: dict[str, list[tuple[float, Json]]] = {}
    for key, _, script in all_chapters(lesson):
        for section in {section for step in script.steps for section in step.teaches}:
            numbers = [at for at, step in enumerate(script.steps, 1) if section in step.teaches]
            place = {"chapter": key, "step": numbers[0]}
            found.setdefault(section, []).append((len(numbers) / len(script.steps), place))
    return {section: max(places, key=itemgetter(0))[1] for section, places in found.items()}


def _told_section(section: Section, house: Section, language: Language, first: FirstRule) -> Json:
    """`house` is the same section, marked against the way to play."""
    return {
        "key": section.key,
        "title": section.title.tell(language),
        "paragraphs": [
            {
                "text": text.tell(language),
                "ruling": part.ruling,
                "changes": _told_changes(part.changes, language),
                "house_changes": _told_changes(same.changes, language),
            }
            for part, same in zip(section.paragraphs, house.paragraphs, strict=True)
            if (text := first(part.text) if part.first_role else part.text)
        ],
        "cards": [
            {
                "key": card.key,
                "name": card.name.tell(language),
                "text": card.text.tell(language),
                "changes": _told_changes(card.changes, language),
                "house_changes": _told_changes(same.changes, language),
            }
            for card, same in zip(section.cards, house.cards, strict=True)
        ],
    }


def _told_changes(changes: Sequence[Change], language: Language) -> list[Json]:
    return [{"key": key, "text": text.tell(language)} for key, text in changes]
