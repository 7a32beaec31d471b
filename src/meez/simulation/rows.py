"""The CSV file's rows: one for each player of each game."""

import unicodedata
from collections.abc import Iterable, Iterator, Sequence

from meez.core.game import AnyGame, Outcome
from meez.core.language import printable
from meez.core.statistics import Observation
from meez.core.to_json import Json
from meez.simulation.entrants import Entrant
from meez.simulation.observations import counted_cards, statistics_of
from meez.simulation.seating import Seating

_FIXED = ("rules", "game", "seed", "seat", "place", "bot", "score", "win", "rounds", "ending")


def columns(games: Iterable[AnyGame]) -> list[str]:
    """The columns of all the rule sets together: one may have cards that another lacks."""
    names = list(_FIXED)
    for game in games:
        names += [f"score_{part}" for part in game.score_labels]
        names += _counted(game)
        names += [f"took_{card}" for card in counted_cards(game)]
    return list(dict.fromkeys(names))


def player_rows(
    head: Json,
    game: AnyGame,
    seating: Seating,
    seated: Sequence[Entrant],
    outcome: Outcome,
    observation: Observation,
) -> Iterator[Json]:
    counted, cards = _counted(game), counted_cards(game)
    for seat, entrant in enumerate(seated):
        yield {
            **head,
            "rules": inert(head["rules"]),
            "seat": seat,
            "place": (seat - seating.first) % game.players + 1,
            "bot": inert(entrant.name),
            "score": outcome.scores[seat],
            "win": 1 / len(outcome.winners) if seat in outcome.winners else 0,
            "rounds": observation.rounds,
            "ending": outcome.ending,
            **{f"score_{part}": points for part, points in outcome.parts[seat].items()},
            **{name: observation.counts[seat][name] for name in counted},
            **{f"took_{card}": observation.cards[seat][card] for card in cards},
        }


def inert(text: str) -> str:
    """A user's text, such that no spreadsheet takes it for a formula."""
    # Where the list separator is a semicolon, one would start a new cell.
    text = printable(text).replace(";", ",")
    starts_formula = unicodedata.normalize("NFKC", text).lstrip().startswith(("=", "+", "-", "@"))
    return f"'{text}" if starts_formula else text


def _counted(game: AnyGame) -> list[str]:
    return [
        name
        for group in statistics_of(game).measures
        for measure in group.measures.values()
        for name in (measure.per, measure.total)
        if name != "games"
    ]
