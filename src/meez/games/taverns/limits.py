"""What no game by these rules can pass, however it is dealt and played."""

from collections import Counter
from collections.abc import Callable
from heapq import nlargest
from itertools import chain

from meez.games.taverns.cards import STAFF, Rules, TavernCard


class Limits:
    """The most that one tavern can have. Each supposes that all goes its way."""

    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        start = rules.start_seated + rules.start_hand
        # Every card in the game. A starting guest who is replaced goes under a pile.
        self.copies = Counter(chain(*rules.piles, start * rules.players))
        guests = [rules.guests[card] for card in self.copies.elements() if card in rules.guests]
        self.owned = {
            key: min(card.limit, card.copies, rules.max_cards) for key, card in rules.cards.items()
        }

        self.white, self.gold, self.chairs = map(rules.most, ("white", "gold", "chairs"))
        self.staff = min(rules.max_staff, rules.waiters + self._best(lambda own: own.pile == STAFF))
        self.income = self._best(lambda card: card.income)
        # Each hire takes a green die, and a special guest wins dice again with every hire.
        specials = rules.max_rounds * min(rules.max_green_dice, rules.special_offer)
        self.green_won = (
            sum(rules.guests[card].green for card in start)
            + specials * max([guest.green for guest in guests], default=0)
            + self._best(lambda card: card.green)
        )

        # A guest who is served had a chair and takes a die. One walks in after each round.
        each_round = min(self.chairs, self.white + self.gold)
        seated = len(start) + rules.max_rounds * (1 + rules.max_green_dice) - 1
        if rules.served_guests == "deck":
            guests *= rules.max_rounds
        self.served = min(rules.max_rounds * each_round, seated, len(guests))
        self.coins = (
            rules.starting_coins
            + sum(nlargest(self.served, [guest.coins for guest in guests]))
            + (rules.max_rounds - 1) * self.income
        )

        # The game ends with the round in which the target is reached.
        points = nlargest(self.served, [guest.points for guest in guests])
        from_guests = min(sum(points), rules.target_points - 1 + sum(points[:each_round]))
        self.points = from_guests + self._best(lambda card: card.points)
        self.score = from_guests + self._best(self._final_points)

    def _best(self, figure: Callable[[TavernCard], int]) -> int:
        """The largest sum of a figure over the cards that one tavern may own."""
        figures: list[int] = []
        for key, card in self._rules.cards.items():
            figures += [figure(card)] * self.owned[key]
        return sum(nlargest(self._rules.max_cards, figures))

    def _final_points(self, card: TavernCard) -> int:
        for_guests = card.point_per_guests and self.served // card.point_per_guests
        return card.points + card.end_points + for_guests
