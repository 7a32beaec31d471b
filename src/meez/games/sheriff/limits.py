"""What no game by these rules can pass, however it is dealt and played."""

from collections.abc import Callable, Iterable
from heapq import nlargest

from meez.games.sheriff.cards import Rules
from meez.games.sheriff.scoring import seized_worth


class Limits:
    """The most that one player can hold. Each supposes that all goes their way."""

    def __init__(self, rules: Rules) -> None:
        self._goods = goods = rules.goods
        as_sheriff = -(-rules.rounds // rules.players)
        as_merchant = rules.rounds - rules.rounds // rules.players
        judged = as_sheriff * (rules.players - 1)

        # In cards. Those that leave the game never return, so a good's copies limit it too.
        self.hand = max(rules.hand_size, rules.opening_size)
        self.suitcase = min(rules.max_load, self.hand)
        self.warehouse = as_merchant * self.suitcase
        self.seized = judged * self.suitcase
        self.bag = self.warehouse + self.seized * (rules.seized_contraband == "penalty")
        from_hand = self.hand * (rules.black_market == "bag_and_hand")
        self.sale = self.bag + from_hand
        self.seizable = rules.goods.keys() if rules.seized_contraband == "reward" else rules.legal

        income = max(
            rounds * rules.sheriff_income + (rules.rounds - rounds) * rules.merchant_income
            for rounds in (as_sheriff, rules.rounds - as_merchant)
        )
        sold = self.bag + as_merchant * from_hand
        self.coins = (
            rules.starting_coins
            + income
            + self._best(sold, rules.contraband, lambda kind: goods[kind].price)
            + self.warehouse * rules.fine_per_card
            + judged * max(self.suitcase * rules.liar_fine, rules.max_bribe)
        )
        self.debt = self.warehouse * rules.liar_fine + self.seized * rules.fine_per_card
        self.score = (
            self._best(self.warehouse, rules.legal, lambda kind: goods[kind].value)
            + self._best(self.seized, self.seizable, lambda kind: seized_worth(rules, (kind,)))
            + sum(nlargest(rules.players, [bonus.points for bonus in rules.bonuses.values()]))
            + self.coins // rules.coins_per_point
        )
        in_the_bag = self._best(self.bag, rules.contraband, lambda kind: goods[kind].value)
        self.lowest_score = -in_the_bag - self.debt

    def _best(self, cards: int, kinds: Iterable[str], figure: Callable[[str], int]) -> int:
        """The largest sum of a figure over so many cards of these kinds."""
        figures: list[int] = []
        for kind in kinds:
            figures += [figure(kind)] * self._goods[kind].copies
        return sum(nlargest(cards, figures))
