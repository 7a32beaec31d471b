"""How a game ended, as the pages get it."""

from collections.abc import Sequence

from meez.core.game import AnyGame, GameEnded
from meez.core.language import Language, Text
from meez.core.ties import tie_in
from meez.core.to_json import Json, event_code
from meez.tables.model.match import Match


def told_outcome(match: Match, language: Language) -> Json | None:
    """None while the game goes on."""
    return None if match.outcome is None else told_result(match.game, match.state, language)


def told_result(game: AnyGame, state: object, language: Language) -> Json | None:
    outcome = game.outcome(state)
    if outcome is None:
        return None
    labels = {key: label.tell(language) for key, label in game.score_labels.items()}
    return {
        "scores": outcome.scores,
        "winners": outcome.winners,
        "ending": outcome.ending,
        "ending_text": game.ending_labels[outcome.ending].tell(language),
        "parts": [
            [{"key": key, "label": labels[key], "points": points} for key, points in parts.items()]
            for parts in outcome.parts
        ],
        "tie": _told_tie(game, state, language),
    }


def with_tie_told(
    told: list[Json], match: Match, names: Sequence[str | Text], language: Language
) -> list[Json]:
    """The told events, with any tie-break in the ending's line. The event lacks its figures."""
    if not told or told[-1]["type"] != event_code(GameEnded):
        return told
    tie = tie_in(match.game, match.state)
    if tie is None:
        return told
    *earlier, ending = told
    lines = (ending["text"], tie.told(names).tell(language))
    return [*earlier, ending | {"text": " ".join(filter(None, lines))}]


def _told_tie(game: AnyGame, state: object, language: Language) -> Json | None:
    tie = tie_in(game, state)
    if tie is None:
        return None
    return {
        "broken": tie.broken,
        "label": tie.label and tie.label.tell(language),
        "figures": [{"seat": seat, "figure": figure} for seat, figure in tie.figures.items()],
    }
