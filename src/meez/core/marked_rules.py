"""A rulebook with each difference from the usual rules marked where it stands.

A game need not say which words state which option. The option is given another value, and
the words that change with it are the ones.
"""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, NamedTuple, TypeVar

from meez.core.caches import remembered
from meez.core.errors import RulesError
from meez.core.game import AnyGame
from meez.core.rulebook import CardNote, Change, Paragraph, Section
from meez.core.rules_file.comparison import Comparison
from meez.core.rules_file.differences import Difference, differences
from meez.core.rules_file.fields import Names
from meez.core.rules_file.places import with_value
from meez.core.to_json import Json

Rulebook = Callable[[Any], Sequence[Section]]
Part = TypeVar("Part", Paragraph, CardNote)


class MarkedRules(NamedTuple):
    sections: tuple[Section, ...]
    changes: tuple[Change, ...]  # all of them, since some rules have no words to stand beside


def _size(marked: MarkedRules, *_: object) -> int:
    return len(marked.changes) + sum(1 + len(part.changes) for part in _parts(marked.sections))


@remembered(most=5000, size=_size)
def marked_rules(game: AnyGame, rulebook: Rulebook, preset: str | None = None) -> MarkedRules:
    """With a `preset`, the marks compare with that one and name it."""
    sections = tuple(rulebook(game))
    found = differences(game.rules_format, game.document, preset)
    if not found:
        return MarkedRules(sections, ())
    names = _card_names(game, rulebook, sections, preset)
    told = Comparison(game.rules_format, game.document, preset).told if preset else Difference.told
    words = _words(sections)
    stated = [(one, set() if one.card else _stating(one, game, rulebook, words)) for one in found]

    def marked(part: Part) -> Part:
        text = part.text.tell()
        own = [
            one
            for one, texts in stated
            if text in texts or (isinstance(part, CardNote) and part.key == one.card)
        ]
        return part._replace(changes=tuple(Change(_key(one), told(one, names)) for one in own))

    return MarkedRules(
        tuple(
            section._replace(
                paragraphs=tuple(map(marked, section.paragraphs)),
                cards=tuple(map(marked, section.cards)),
            )
            for section in sections
        ),
        tuple(Change(_key(one), one.listed(told(one, names), names)) for one in found),
    )


def _key(difference: Difference) -> str:
    return ".".join(difference.place)


def _stating(one: Difference, game: AnyGame, rulebook: Rulebook, words: set[str]) -> set[str]:
    """Those of the words that state this figure."""
    # The usual value may not go with the other changes, or may read the same.
    for value in (one.usual, *one.field.neighbours(one.value)):
        other = _sections_of(game, rulebook, with_value(game.document, one.place, value))
        if other and (changed := words - _words(other)):
            return changed
    return set()


def _sections_of(game: AnyGame, rulebook: Rulebook, document: Json) -> Sequence[Section]:
    """Empty if such rules cannot be played."""
    try:
        return rulebook(type(game)(game.rules_format.check(document), game.players))
    except RulesError:
        return ()


def _words(sections: Sequence[Section]) -> set[str]:
    return {part.text.tell() for part in _parts(sections)}


def _parts(sections: Sequence[Section]) -> Iterator[Paragraph | CardNote]:
    for section in sections:
        yield from section.paragraphs
        yield from section.cards


def _card_names(
    game: AnyGame, rulebook: Rulebook, sections: Sequence[Section], preset: str | None
) -> Names:
    """Of these cards and the usual ones. A note's title comes first: some cards have no other."""
    usual = game.rules_format.preset(preset or game.rules_format.default_preset)
    usual_notes, notes = (
        {card.key: card.name for section in book for card in section.cards}
        for book in (_sections_of(game, rulebook, usual), sections)
    )
    return {**game.rules_format.card_names(usual), **game.card_names, **usual_notes, **notes}
