"""What the Taverns board needs besides the view."""

from meez.core.board import BUILT_IN_BOARDS, Board
from meez.core.game import GameEnded
from meez.core.language import Language
from meez.core.to_json import Json
from meez.games.taverns import events
from meez.games.taverns.board.choices import choices
from meez.games.taverns.board.tips import tips
from meez.games.taverns.cards import GUESTS, Rules
from meez.games.taverns.game import Taverns
from meez.games.taverns.view import View

_PAUSE_SECONDS: dict[type, float] = {
    events.RoundBegan: 1.2,
    events.PhaseBegan: 0.3,
    events.PickLapsed: 0.9,
    events.Hired: 0.6,
    events.Bought: 0.6,
    events.IncomePaid: 0.6,
    events.Served: 0.6,
    events.GuestArrived: 0.6,
    GameEnded: 1.2,
}


def present(game: Taverns, view: View, language: Language) -> Json:
    rules, seat = game.rules, view.seat
    board: Json = {
        "order": view.pick_order,
        "few_guests": _guests_may_run_out(rules, view),
        "choices": None,
    }
    if seat is not None and view.to_move and seat in view.to_move + view.picked:
        board["choices"] = choices(rules, view.phase, view.taverns[seat], view.offer, language)
    return board


def pause_after(event: object) -> float:
    return _PAUSE_SECONDS.get(type(event), 0)


def _guests_may_run_out(rules: Rules, view: View) -> bool:
    """Whether hires, free guests and the next offer could together empty the ordinary pile."""
    left = view.pile_sizes[GUESTS] + len(view.offer.guests)
    if view.phase in ("roll", "hire"):
        left -= min(len(view.offer.guests), sum([len(own.dice.green) for own in view.taverns]))
    return left <= (rules.guest_offer + 1) * rules.players


BOARD = Board(
    folder=BUILT_IN_BOARDS / "taverns", present=present, pause_after=pause_after, tips=tips
)
