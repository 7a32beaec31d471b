"""What lies before each player when the game ends."""

from collections.abc import Sequence

from meez.core.language import Text
from meez.core.score_pad import Held, Holding, ScorePad
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.limits import Limits
from meez.games.sheriff.scoring import SCORE_LABELS
from meez.games.sheriff.state import Centre, Holdings, Player, State, Turn


def score_pad(game: Sheriff) -> ScorePad:
    rules = game.rules
    goods = [kind for kind, good in rules.goods.items() if good.copies]
    seizable = Limits(rules).seizable
    piles = {
        "warehouse": [kind for kind in goods if kind in rules.legal],
        "seized": [kind for kind in goods if kind in seizable],
        "bag": [kind for kind in goods if kind in rules.contraband],
        "bonuses": list(rules.bonuses),
    }

    def final_state(table: Sequence[Held]) -> State:
        centre = Centre(rules.rounds, sheriff=0, deck=(), bonuses=(), gone=())
        return State(centre, tuple(map(_player, table)), Turn("over", to_move=()))

    def doubts(held: Held) -> list[Text]:
        return [
            Text(
                "A bonus card asks for {goods}, and the warehouse has fewer.",
                goods=rules.goods[bonus.good].name.counted(bonus.needs),
            )
            for bonus in map(rules.bonuses.__getitem__, held.piles["bonuses"])
            if held.piles["warehouse"].count(bonus.good) < bonus.needs
        ]

    return ScorePad(
        holdings=[
            *(Holding(key, SCORE_LABELS[key], cards) for key, cards in piles.items()),
            *(Holding(key, SCORE_LABELS[key]) for key in ("coins", "debt")),
        ],
        final_state=final_state,
        copies={kind: rules.goods[kind].copies for kind in goods} | dict.fromkeys(rules.bonuses, 1),
        doubts=doubts,
    )


def _player(held: Held) -> Player:
    numbers, piles = held
    holdings = Holdings(
        numbers["coins"], numbers["debt"], piles["warehouse"], piles["seized"], piles["bonuses"]
    )
    return Player(hand=(), bag=piles["bag"], holdings=holdings)
