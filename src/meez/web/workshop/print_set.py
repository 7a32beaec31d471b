"""All that a variant needs on paper, in one language. The page lays it out."""

from collections import Counter
from collections.abc import Sequence

from meez.core.components import Components, Figure, Piece, Pile, Track
from meez.core.errors import RulesError
from meez.core.game import AnyGame
from meez.core.language import Language, tell
from meez.core.marked_rules import marked_rules
from meez.core.rulebook import Section
from meez.core.rules_file.fields import CardTable
from meez.core.to_json import Json
from meez.games.registry import installed
from meez.web.http.json_io import encode
from meez.web.views.snapshots import told_rules
from meez.web.workshop.card_swaps import Face, card_swaps
from meez.web.workshop.described_cards import described_piles


def told_print_set(game: AnyGame, preset: str, language: Language) -> Json:
    """Each piece is told once, with its `copies`, so the reply is small however many there are."""
    told = _told_components(game, language)
    old = _cards_of_preset(game, preset, language)
    new: Counter[Face] = Counter()
    for face, piece in _cards(game, told):
        unmatched = max(0, old[face] - new[face])
        new[face] += piece["copies"]
        piece["new_copies"] = max(0, piece["copies"] - unmatched)
    part = installed(game.name).rulebook
    marked = part.attempt(lambda book: marked_rules(game, book, preset))
    changes = (marked or marked_rules(game, lambda _: (), preset)).changes
    return {
        **told_rules(game, language),
        **told,
        "players": game.players,
        "way": game.rules_format.presets[preset].title.tell(language),
        "changes": [change.text.tell(language) for change in changes],
        "swaps": card_swaps(old, new),
    }


def _cards_of_preset(game: AnyGame, preset: str, language: Language) -> Counter[Face]:
    try:
        usual = type(game)(game.rules_format.preset(preset), game.players)
    except RulesError:  # the preset may have too few cards for so many players
        return Counter()
    faces: Counter[Face] = Counter()
    for face, piece in _cards(usual, _told_components(usual, language)):
        faces[face] += piece["copies"]
    return faces


def _cards(game: AnyGame, told: Json) -> list[tuple[Face, Json]]:
    piles = [pile for pile in told["piles"] if pile["shape"] == "card"]
    return [(_face(game, pile, piece), piece) for pile in piles for piece in pile["pieces"]]


def _face(game: AnyGame, pile: Json, piece: Json) -> Face:
    pictures = [
        game.document.get(key, {}).get(piece["card"], {}).get("picture")
        for key, table in game.rules_format.tables.items()
        if isinstance(table, CardTable)
    ]
    figures = filter(None, [piece["corner"], *piece["figures"], *piece["cost"]])
    marks = (piece["label"] or pile["title"], *[f"{of['label']} {of['value']}" for of in figures])
    return Face(piece["name"], marks, encode([pile["title"], piece | {"copies": None}, pictures]))


def _told_components(game: AnyGame, language: Language) -> Json:
    """A part that crashes counts as left out."""
    parts = installed(game.name)
    book = parts.rulebook.attempt(lambda rulebook: tuple(rulebook(game))) or ()

    def told(components: Components) -> Json:
        piles, tracks, bring, sections = components
        piles = described_piles(game, book) if piles is None else piles
        return {
            "piles": [one for pile in piles if (one := _told_pile(pile, language))["pieces"]],
            "tracks": [_told_track(track, language) for track in tracks],
            "bring": [text.tell(language) for text in bring],
            "sections": [_told_section(section, language) for section in sections or book],
        }

    return parts.components.attempt(lambda own: told(own(game))) or told(Components())


def _words(language: Language, **facts: object) -> Json:
    return {key: None if fact is None else tell(fact, language) for key, fact in facts.items()}


def _told_pile(pile: Pile, language: Language) -> Json:
    return {
        **pile._asdict(),
        **_words(language, title=pile.title, note=pile.note),
        "pieces": [_told_piece(piece, language) for piece in pile.pieces if piece.copies > 0],
    }


def _told_piece(piece: Piece, language: Language) -> Json:
    def figures(some: Sequence[Figure]) -> list[Json]:
        return [one._asdict() | _words(language, label=one.label, value=one.value) for one in some]

    return {
        **piece._asdict(),
        **_words(language, name=piece.name, text=piece.text, label=piece.label),
        "corner": figures([piece.corner])[0] if piece.corner else None,
        "figures": figures(piece.figures),
        "cost": figures(piece.cost),
        "areas": [
            area._asdict() | _words(language, name=area.name, text=area.text)
            for area in piece.areas
        ],
    }


def _told_track(track: Track, language: Language) -> Json:
    words = _words(language, title=track.title, text=track.text)
    return {**track._asdict(), **words, "spaces": list(track.spaces)}


def _told_section(section: Section, language: Language) -> Json:
    return {
        "title": section.title.tell(language),
        "paragraphs": [
            {"text": part.text.tell(language), "ruling": part.ruling} for part in section.paragraphs
        ],
        "cards": [
            {"key": card.key, **_words(language, name=card.name, text=card.text)}
            for card in section.cards
        ],
    }
