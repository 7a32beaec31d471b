"""Legal games under the rules that make a view largest: many cards, long names, piles that stay."""

from collections.abc import Callable
from random import Random
from typing import Any

from meez import Record, new_game
from meez.core.game import AnyGame
from meez.games.sheriff.moves import Declare, Pass, Sell
from meez.games.sheriff_common.suitcase import Load
from meez.games.taverns.moves import Hire, Reroll, Seat, Serve
from meez.web.record_work import MOST_MOVES

Chooser = Callable[[AnyGame, Any, int, Random], Any]


def _kinds(count: int) -> list[str]:
    return [f"{letter}{'x' * 37}" for letter in "abcdefghijklmnopqrst"[:count]]


def sheriff(rounds: int) -> Record:
    """Each merchant gets ten cards a round past the sheriff. More would allow fewer kinds."""
    *legal, contraband = _kinds(10)
    good = {"value": 2, "count": 500}
    goods = dict.fromkeys(legal, good) | {contraband: good | {"price": 2}}
    bonuses = {f"b{at}": {"good": legal[0], "needs": 9, "points": 1} for at in range(6)}
    options = {"rounds": rounds, "hand_size": 15, "max_load": 10, "opening_hand": "random"}
    rules = {"game": "sheriff", "options": options, "goods": goods, "bonuses": bonuses}
    return _played(new_game("sheriff", 6, rules), _load_all)


def _load_all(game: AnyGame, state: Any, seat: int, _rng: Random) -> Any:
    view = game.view(state, seat)
    if view.step == "load":
        return Load(view.players[seat].hand[: game.rules.max_load])
    if view.step == "declare":
        return Declare((min(game.rules.legal),) * view.suitcase_size)
    return Sell() if view.step == "market" else Pass()


def taverns(rounds: int) -> Record:
    """Each tavern hires and serves all that it can, and keeps a list of whom it served."""
    guest = {"target": 6, "price": 0, "coins": 1, "dice": [1, 2, 3, 4, 5, 6], "count": 5}
    options = {"max_rounds": rounds, "target_points": 1000, "served_guests": "deck"}
    options |= {"white_dice": 4, "waiters": 4, "chairs": 6, "max_green_dice": 8, "guest_offer": 6}
    *ordinary, special = _kinds(20)
    guests = dict.fromkeys(ordinary, guest) | {special: guest | {"green": 4}}
    start = {"seated": [f"{special}-1", f"{special}-2"], "hand": []}
    rules = {"game": "taverns", "options": options, "guests": guests, "start": start}
    return _played(new_game("taverns", 4, rules), _serve_all)


def _serve_all(game: AnyGame, state: Any, seat: int, rng: Random) -> Any:
    moves = list(game.legal_moves(state, seat))
    busy = [move for move in moves if isinstance(move, Serve | Seat | Hire)]
    busy = [move for move in busy if not getattr(move, "replace", None)]
    return Reroll() if Reroll() in moves else rng.choice(busy or moves)


def _played(game: AnyGame, choose: Chooser) -> Record:
    rng = Random(1)
    deal = game.deal(rng)
    state, moves = game.start(deal), list[tuple[int, Any]]()
    while (seats := game.to_move(state)) and len(moves) < MOST_MOVES:
        moves.append((seats[0], choose(game, state, seats[0], rng)))
        state, _ = game.apply(state, *moves[-1])
    return Record.from_moves(game, deal, moves)
