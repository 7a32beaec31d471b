"""The games, their options and their rules in words, as the pages get them."""

from functools import cache

from meez.bots import bot_names
from meez.core.fields import Choice, Field, Number
from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.plain import Json
from meez.core.rulebook import Section
from meez.games import GAMES, new_game, room
from meez.web.snapshots import told_rules


@cache
def told_games(language: Language) -> Json:
    return {"games": [_told_game(kind, language) for kind in GAMES.values()]}


def _told_game(kind: type[AnyGame], language: Language) -> Json:
    rules_format = kind.rules_format
    return {
        "name": kind.name,
        "title": kind.title.tell(language),
        "players": list(kind.player_counts),
        "presets": [
            {
                "name": name,
                "title": preset.title.tell(language),
                "blurb": preset.blurb.tell(language),
                "options": rules_format.preset(name)["options"],
            }
            for name, preset in rules_format.presets.items()
        ],
        "options": [_told_option(*option, language) for option in rules_format.options.items()],
        "bots": bot_names(new_game(kind.name, kind.player_counts[0])),
    }


def _told_option(key: str, field: Field, language: Language) -> Json:
    choices = field.choices if isinstance(field, Choice) else {}
    return {
        "key": key,
        "label": field.label.tell(language) if field.label else key,
        "least": field.least if isinstance(field, Number) else None,
        "most": field.greatest if isinstance(field, Number) else None,
        "choices": [
            {"value": key, "label": label.tell(language)} for key, label in choices.items()
        ],
    }


def told_rulebook(game: AnyGame, language: Language) -> Json:
    sections = room(game.name, "rulebook").rulebook(game)
    return {
        "game": game.name,
        **told_rules(game, language),
        "sections": [_told_section(section, language) for section in sections],
    }


def _told_section(section: Section, language: Language) -> Json:
    return {
        "key": section.key,
        "title": section.title.tell(language),
        "paragraphs": [
            {"text": paragraph.text.tell(language), "ruling": paragraph.ruling}
            for paragraph in section.paragraphs
        ],
        "cards": [
            {"key": card.key, "name": card.name.tell(language), "text": card.text.tell(language)}
            for card in section.cards
        ],
    }
