"""What a rule set makes things worth, in points. The bots know a card only through this."""

from typing import NamedTuple

from meez.core.caches import remembered
from meez.games.sheriff.cards import Rules


class Stakes(NamedTuple):
    """The rules in averages: one typical legal card, and one typical contraband card."""

    hand_size: int
    max_load: int
    rivalry: float  # the share of one rival's gain that is a loss to me
    contraband_share: float
    legal_value: float
    contraband_value: float
    contraband_price: float
    seizure: float  # to the sheriff, for a contraband card
    truth_fine: float
    liar_fine: float

    def smuggled(self, can_sell: bool) -> float:
        return self.contraband_price if can_sell else -self.contraband_value

    def gains(self, legal: int, hidden: int, can_sell: bool) -> tuple[float, float, float]:
        """A merchant's points on a pass and on an inspection, and the inspecting sheriff's."""
        goods = legal * self.legal_value
        fine = hidden * self.liar_fine if hidden else -legal * self.truth_fine
        return goods + hidden * self.smuggled(can_sell), goods - fine, fine + hidden * self.seizure

    def shipment(self, legal: int, hidden: int, can_sell: bool) -> tuple[float, float]:
        """A merchant's gain on the table if the suitcase is passed, and if it is inspected."""
        passed, inspected, sheriffs = self.gains(legal, hidden, can_sell)
        return passed, inspected - self.rivalry * sheriffs

    def inspection(self, legal: int, hidden: int, can_sell: bool) -> float:
        """What a sheriff gains on the table by inspecting this suitcase instead of passing it."""
        passed, inspected, sheriffs = self.gains(legal, hidden, can_sell)
        return sheriffs + self.rivalry * (passed - inspected)

    @property
    def unit(self) -> float:
        """The worth of a typical card: the scale on which a choice is close or clear."""
        share = self.contraband_share
        card = (1 - share) * self.legal_value + share * self.contraband_price
        return max(card, self.truth_fine / 2, 0.1)


@remembered(most=1000)
def stakes_of(rules: Rules) -> Stakes:
    legal = [rules.goods[card] for card in rules.all_cards if card in rules.legal]
    hidden = [rules.goods[card] for card in rules.all_cards if card in rules.contraband]
    coin = 1 / rules.coins_per_point
    value = sum(good.value for good in hidden) / max(1, len(hidden))
    price = sum(good.price for good in hidden) / max(1, len(hidden)) * coin
    return Stakes(
        hand_size=rules.hand_size,
        max_load=rules.max_load,
        rivalry=1 / (rules.players - 1),
        contraband_share=len(hidden) / len(rules.all_cards),
        legal_value=sum(good.value for good in legal) / max(1, len(legal)),
        contraband_value=value,
        contraband_price=price,
        seizure=seizure_worth(rules, value, price),
        truth_fine=rules.fine_per_card * coin,
        liar_fine=rules.liar_fine * coin,
    )


def seizure_worth(rules: Rules, value: float, in_the_bag: float) -> float:
    """What seized contraband brings a sheriff, given its worth on each path that it can take."""
    reward = rules.seized_points or value
    return {"reward": reward, "penalty": in_the_bag, "discard": 0.0}[rules.seized_contraband]


def bag_worth(rules: Rules, card: str, can_sell: bool) -> float:
    good = rules.goods[card]
    return good.price / rules.coins_per_point if can_sell else -good.value


def fine_cost(rules: Rules, coins: int, fine: int) -> float:
    """A coin of debt costs a whole point, however little a coin is worth."""
    return min(coins, fine) / rules.coins_per_point + max(0, fine - coins)
