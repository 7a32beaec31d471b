"""The score and its parts, and the race for king and queen."""

from collections.abc import Sequence

from meez.core.game import Outcome, decide_outcome
from meez.core.language import Text
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.events import Crowned
from meez.games.sheriff_box.state import Player
from meez.games.sheriff_common.goods import Cards

SCORE_LABELS = {
    "coins": Text("Coins"),
    "goods": Text("Legal goods"),
    "contraband": Text("Contraband"),
    "kings": Text("King's bonuses"),
    "queens": Text("Queen's bonuses"),
}
TIE_BREAK_LABEL = Text("legal cards on the stall")
SECOND_TIE_BREAK_LABEL = Text("contraband cards on the stall")
ENDING_LABELS = {"rounds": Text("The last round has been played.")}


def worth(rules: Rules, cards: Cards) -> int:
    goods = rules.goods
    return sum([goods[card].value for card in cards])


def penalty(rules: Rules, cards: Cards) -> int:
    goods = rules.goods
    return sum([goods[card].penalty for card in cards])


def race_count(rules: Rules, good: str, stall: Cards, contraband: Cards) -> int:
    """A player's cards of a legal good, with the royal goods that count as it."""
    goods = rules.goods
    royal = [goods[card].times for card in contraband if goods[card].counts_as == good]
    return stall.count(good) + sum(royal)


def crown(rules: Rules, good: str, counts: Sequence[int]) -> Crowned:
    """Who is king and who is queen of a good, given each seat's `race_count`."""
    king, queen = rules.goods[good].king or 0, rules.goods[good].queen

    def holding(count: int) -> tuple[int, ...]:
        return tuple([seat for seat, own in enumerate(counts) if own == count > 0])

    most = max(counts)
    kings = holding(most)
    if len(kings) != 1:
        return Crowned(
            good, tuple(counts), kings, len(kings) and (king + queen) // len(kings), (), 0
        )
    queens = holding(max(count for count in counts if count < most))
    return Crowned(good, tuple(counts), kings, king, queens, len(queens) and queen // len(queens))


def crowns(rules: Rules, players: Sequence[Player]) -> list[Crowned]:
    return [
        crown(rules, good, [race_count(rules, good, own.stall, own.contraband) for own in players])
        for good in rules.legal
    ]


def score_parts(rules: Rules, players: Sequence[Player]) -> tuple[dict[str, int], ...]:
    races = crowns(rules, players)
    return tuple(
        {
            "coins": player.coins,
            "goods": worth(rules, player.stall),
            "contraband": worth(rules, player.contraband),
            "kings": sum([race.king_points for race in races if seat in race.kings]),
            "queens": sum([race.queen_points for race in races if seat in race.queens]),
        }
        for seat, player in enumerate(players)
    )


def final_outcome(rules: Rules, players: Sequence[Player]) -> Outcome:
    cards = [(len(player.stall), len(player.contraband)) for player in players]
    return decide_outcome(score_parts(rules, players), cards, "rounds")
