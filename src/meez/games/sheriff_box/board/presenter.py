"""What the boxed Sheriff's board needs besides a view: the limits, the stakes, and why not."""

from meez.core.board import BUILT_IN_BOARDS, Board
from meez.core.caches import remembered
from meez.core.game import GameEnded
from meez.core.language import Language
from meez.core.to_json import Json
from meez.games.sheriff_box import SheriffBox, events
from meez.games.sheriff_box.board.race import races
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.legal import most_coins
from meez.games.sheriff_box.refusals import exchange_too_large, no_more_demands
from meez.games.sheriff_box.scoring import penalty, worth
from meez.games.sheriff_box.view import PlayerView, View
from meez.games.sheriff_common.goods import plurals
from meez.games.sheriff_common.suitcase import empty_suitcase, suitcase_too_full

_PAUSES = {
    events.RoundBegan: 1.2,
    events.OffersCalled: 1.0,
    events.Offered: 1.6,
    events.BountyPut: 2.0,
    events.Demanded: 1.5,
    events.Countered: 1.3,
    events.Accepted: 0.9,
    events.Passed: 1.8,
    events.PromiseKept: 1.5,
    events.PromiseEmpty: 2.4,
    events.BountyPaid: 1.5,
    events.Inspected: 2.6,
    events.StallShown: 1.2,
    events.Crowned: 1.8,
    GameEnded: 1.4,
}


def present(game: SheriffBox, view: View, language: Language) -> Json:
    stakes = [_stakes(game.rules, player) for player in view.players]
    return _lasting(game.rules, language) | {"stakes": stakes, "races": races(game.rules, view)}


def pause_after(event: events.Event) -> float:
    if isinstance(event, events.PenaltyPaid):
        # Coins only fly, under the verdict that is on the board already.
        return 2.4 if event.cards or event.forgiven else 0.7
    return _PAUSES.get(type(event), 0.0)


@remembered(most=200)
def _lasting(rules: Rules, language: Language) -> Json:
    return {
        "rounds": rules.rounds,
        "plurals": plurals(rules, language),
        "legal": rules.legal,
        "kinds": rules.kinds,
        "usual_bribes": _usual_bribes(rules),
        "why_not": {
            "exchange_more": exchange_too_large(rules).tell(language),
            "load_more": suitcase_too_full(rules).tell(language),
            "load_nothing": empty_suitcase().tell(language),
            "demand": no_more_demands().tell(language),
        },
    }


def _usual_bribes(rules: Rules) -> list[int]:
    """A quarter, a half and all of what a contraband card is worth.

    They are the same for every suitcase, so choosing one tells the sheriff nothing of its contents.
    """
    kinds = rules.contraband or rules.legal
    usual = min(worth(rules, kinds) / len(kinds), rules.max_bribe)
    return sorted({round(usual * share) for share in (0.25, 0.5, 1)} - {0})


def _stakes(rules: Rules, player: PlayerView) -> Json | None:
    if (trip := player.trip) is None:
        return None
    claim = (trip.good,) * trip.size if trip.good else ()
    return {
        "if_true": penalty(rules, claim),
        "most_coins": most_coins(rules, player.coins),
        "demands_left": rules.haggles - trip.demands,
    }


BOARD = Board(folder=BUILT_IN_BOARDS / "sheriff_box", present=present, pause_after=pause_after)
