"""Rivals want the same cards, and the order of the picks decides who gets them."""

from collections.abc import Callable, Mapping
from typing import NamedTuple

from meez.games.taverns.bots.hard.pick_game import Mix, Wants, pick_mixes
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.bots.hard.win_chance import WinChance
from meez.games.taverns.bots.normal import NormalBot
from meez.games.taverns.cards import Cards, Rules
from meez.games.taverns.legal import legal_moves
from meez.games.taverns.moves import Buy, Hire
from meez.games.taverns.view import View


class Weighed(NamedTuple):
    """One seat's judgement of what it could hire or buy, were there no rivals."""

    win_chance: WinChance
    wants: Wants  # the best first
    plans: Mapping[Cards, RoundPlan]  # in the hire phase: the best plan with each set

    @property
    def best(self) -> Cards:
        return next(iter(self.wants))


def before_the_picks(rules: Rules, view: View) -> View:
    """The same for all who pick together: only seats that can take a card are to move."""

    def can_pick(seat: int) -> bool:
        moves = legal_moves(rules, view.phase, view.taverns[seat], view.offer)
        return any(isinstance(move, Hire | Buy) for move in moves)

    seats = tuple(filter(can_pick, sorted(view.to_move + view.picked)))
    return view._replace(to_move=seats, picked=(), picks=())


def mixes_of(
    rules: Rules, normal: NormalBot, weighed: Callable[[View], Weighed], view: View
) -> dict[int, Mix]:
    """How each seat that wants a card should pick, in their order. All that they know is public."""
    order = [seat for seat in view.pick_order if seat in view.to_move]
    seats = {seat: weighed(view._replace(seat=seat)) for seat in order}
    wants = {seat: own.wants for seat, own in seats.items() if own.best}
    picks = normal.picks(view, order)
    usual = tuple([picks.get(seat, seats[seat].best[0]) for seat in wants])
    back_and_forth = rules.pick_order == "back_and_forth"
    mixes = pick_mixes([*wants.values()], sum(view.offer, ()), usual, back_and_forth)
    return dict(zip(wants, mixes, strict=True))
