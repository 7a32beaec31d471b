"""The score and its parts."""

from meez.core.game import Outcome, decide_outcome
from meez.core.language import Text
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.state import Holdings, Player
from meez.games.sheriff_common.goods import Cards

SCORE_LABELS = {
    "warehouse": Text("Warehouse"),
    "seized": Text("Seized pile"),
    "bag": Text("Contraband in the bag"),
    "bonuses": Text("Bonus cards"),
    "coins": Text("Coins"),
    "debt": Text("Debt"),
}
TIE_BREAK_LABEL = Text("coins")
ENDING_LABELS = {"rounds": Text("The last round has been played.")}


def worth(rules: Rules, cards: Cards) -> int:
    goods = rules.goods
    return sum([goods[card].value for card in cards])


def seized_worth(rules: Rules, cards: Cards) -> int:
    """What these cards score in a seized pile."""
    goods, flat = rules.goods, rules.seized_points
    return sum([flat if flat and goods[card].price else goods[card].value for card in cards])


def score_parts(rules: Rules, holdings: Holdings, bag: Cards) -> dict[str, int]:
    return {
        "warehouse": worth(rules, holdings.warehouse),
        "seized": seized_worth(rules, holdings.seized),
        "bag": -worth(rules, bag),
        "bonuses": sum([rules.bonuses[key].points for key in holdings.bonuses]),
        "coins": holdings.coins // rules.coins_per_point,
        "debt": -holdings.debt,
    }


def tie_break_figures(players: tuple[Player, ...]) -> list[int]:
    return [player.holdings.coins for player in players]


def final_outcome(rules: Rules, players: tuple[Player, ...]) -> Outcome:
    parts = tuple([score_parts(rules, player.holdings, player.bag) for player in players])
    return decide_outcome(parts, tie_break_figures(players), "rounds")
