"""The middle bot: it serves exactly, and otherwise goes by rules of thumb. It works out no odds.

Worths are in points. The weights were fitted in games among copies of this bot.
"""

from collections.abc import Sequence
from functools import partial
from random import Random
from statistics import fmean

from meez.core.piles import replaced, without
from meez.games.taverns.best_serving import best_served, serve_all
from meez.games.taverns.cards import Dice, Guest, Piles, Rules
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.legal import DONE, legal_moves
from meez.games.taverns.moves import Buy, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.picks import after_buying, after_hiring, with_guest
from meez.games.taverns.scoring import score_parts
from meez.games.taverns.state import Fittings, Phase, Tavern
from meez.games.taverns.view import View

_HIRES_FOR_A_GREEN_DIE = 0.8
_PIPS_OF_A_WHITE_DIE, _PIPS_OF_A_GOLD_DIE = 3.0, 5.5
_GUESTS_TO_SAVE_FOR = 2.4
_RICH = 6.3  # guests that a rich tavern could pay for
_RELUCTANCE_TO_REPLACE = 1.2


class NormalBot:
    def __init__(self, game: Taverns) -> None:
        self._rules = rules = game.rules
        pile = rules.piles.guests + rules.piles.specials or rules.start_seated + rules.start_hand
        guests = [rules.guests[card] for card in pile]
        # The typical guest, which sets every scale.
        self._target = fmean([guest.target for guest in guests] or [1])
        self._price = fmean([guest.price for guest in guests] or [0]) or 1.0
        self._points = fmean([guest.points for guest in guests] or [0]) or 0.1
        self._full_coin = 1.3 * self._points / (fmean([g.coins for g in guests] or [0]) or 1.0)

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        assert view.seat is not None
        if len(moves) == 1:
            return moves[0]
        left = self.rounds_left(view.taverns, view.round, view.phase)
        tavern, offer = view.taverns[view.seat], view.offer
        move = self.move(view.phase, tavern, offer, left)
        if not isinstance(move, Hire | Buy):
            return move
        # A pick that lapses costs a turn in the draft, so look at what those ahead will take.
        order = view.pick_order
        for card in self.picks(view, order[: order.index(view.seat)]).values():
            offer = self._without(offer, card)
        if move.card in offer[self._rules.pile_of(move.card)]:
            return move
        next_best = self.move(view.phase, tavern, offer, left)
        return next_best if isinstance(next_best, Hire | Buy) else move

    def picks(self, view: View, seats: Sequence[int]) -> dict[int, str]:
        """The cards that these seats take in turn, if they play as this bot does."""
        left = self.rounds_left(view.taverns, view.round, view.phase)
        offer, picks = view.offer, {}
        for seat in seats:
            if seat in view.to_move or seat in view.picked:
                move = self.move(view.phase, view.taverns[seat], offer, left)
                if isinstance(move, Hire | Buy):
                    offer, picks[seat] = self._without(offer, move.card), move.card
        return picks

    def move(self, phase: Phase, tavern: Tavern, offer: Piles, left: float) -> Move:
        """The move of a tavern that gives no thought to its rivals' picks."""
        if phase == "roll":
            return self._reroll(tavern, offer, left)
        if phase == "hire":
            return self._hire(tavern, offer, left)
        if phase == "serve":
            return next(iter(self._servings(tavern, left)), DONE)
        return self._buy(tavern, offer, left)

    def rounds_left(self, taverns: Sequence[Tavern], number: int, phase: Phase) -> float:
        """After this one, if the leader keeps up a good pace."""
        rules = self._rules
        leader = max([tavern.points for tavern in taverns])
        if leader >= rules.target_points:
            return 0
        pace = max(1.5 * self._points * rules.chairs, leader / number)
        left = (rules.target_points - leader) / pace - (phase != "improve")
        return min(max(left, 0.3), rules.max_rounds - number)

    def _coin(self, tavern: Tavern, left: float) -> float:
        """A coin is worth less to the rich, and less as the end draws near."""
        wealth = tavern.coins / (_RICH * self._price)
        return self._full_coin * min(0.33 + 0.3 * left, 1) / (0.7 + 0.5 * wealth * wealth)

    def _servings(self, tavern: Tavern, left: float) -> tuple[Serve, ...]:
        rules, worth = self._rules, partial(_worth, self._coin(tavern, left))
        return serve_all(rules, tavern, best_served(rules, tavern, worth))

    def _reroll(self, tavern: Tavern, offer: Piles, left: float) -> Move:
        """Play the round through in thought, and reroll the dice that found no use."""
        while (move := self._hire(tavern, offer, left)) is not DONE:
            if isinstance(move, Hire):
                tavern = after_hiring(self._rules, tavern, move.card, move.replace)
                offer = self._without(offer, move.card)
            elif isinstance(move, Seat):
                seated, hand = (*tavern.seated, move.card), without(tavern.hand, [move.card])
                tavern = tavern._replace(seated=seated, hand=hand)
        used: Dice = sum([serving.white for serving in self._servings(tavern, left)], ())
        return Reroll(without(tavern.dice.white, used), tavern.dice.green)

    def _hire(self, tavern: Tavern, offer: Piles, left: float) -> Move:
        """The most profitable guest on offer; failing that, the best from the hand."""
        guests, coin, fittings = self._rules.guests, self._coin(tavern, left), tavern.fittings
        pip = 0.03 * self._points
        best: Move = DONE
        most = 0.0
        seats = []
        for move in legal_moves(self._rules, "hire", tavern, offer):
            if type(move) is Hire:
                guest = guests[move.card]
                gain = _worth(coin, guest) - coin * guest.price - pip * guest.target
                if guest.green:
                    gain += 1.4 * left * self._gain(fittings, with_guest(fittings, guest))
                if move.replace:
                    gain -= _RELUCTANCE_TO_REPLACE * _worth(coin, guests[move.replace])
                if gain > most:
                    best, most = move, gain
            elif type(move) is Seat:
                seats.append(move)
        if best is DONE and seats:
            return max(seats, key=lambda move: _worth(coin, guests[move.card]))
        return best

    def _buy(self, tavern: Tavern, offer: Piles, left: float) -> Move:
        """The card that best repays its price in the rounds left, keeping coins back to hire."""
        rules, coin = self._rules, 1.15 * self._coin(tavern, left) if left else 1e-4
        savings = min(left, 1) * _GUESTS_TO_SAVE_FOR * self._price
        # A card takes room that a better one may need later.
        room = rules.max_cards - len(tavern.fittings.cards) - 1
        crowding = self._points / 3 * max(0, 1 + left - room / 2) * min(left, 1)
        best: Move = DONE
        most = _score(rules, tavern) + crowding
        for move in legal_moves(rules, "improve", tavern, offer):
            if type(move) is Buy:
                after, card = after_buying(rules, tavern, move.card), rules.cards[move.card]
                a_round = 0.8 * coin * card.income + self._gain(tavern.fittings, after.fittings)
                if card.point_per_guests:
                    a_round += self._guests_a_round(after.fittings) / card.point_per_guests
                # Coins that were being saved cost double.
                price = card.price + min(card.price, max(0, savings - after.coins))
                worth = _score(rules, after) + left * a_round - coin * price
                if worth > most:
                    best, most = move, worth
        return best

    def _without(self, offer: Piles, card: str) -> Piles:
        row = self._rules.pile_of(card)
        return Piles._make(replaced(offer, row, without(offer[row], [card])))

    def _gain(self, before: Fittings, after: Fittings) -> float:
        """What better fittings add in a round. A guest's coins are worth about their points."""
        return 2 * self._points * (self._guests_a_round(after) - self._guests_a_round(before))

    def _guests_a_round(self, fittings: Fittings) -> float:
        """Chairs, green dice and serving dice each set a limit, and the lowest counts most."""
        pips = fittings.white_dice * _PIPS_OF_A_WHITE_DIE + fittings.gold_dice * _PIPS_OF_A_GOLD_DIE
        hires = _HIRES_FOR_A_GREEN_DIE * min(fittings.green_dice, self._rules.max_green_dice)
        lowest, middle, highest = sorted([fittings.chairs, 1 + hires, pips / self._target])
        return 0.6 * lowest + 0.3 * middle + 0.1 * highest


def _worth(coin: float, guest: Guest) -> float:
    # Even a guest who pays nothing frees a chair.
    return guest.points + coin * guest.coins + 1e-6


def _score(rules: Rules, tavern: Tavern) -> int:
    return sum(score_parts(rules, tavern).values())
