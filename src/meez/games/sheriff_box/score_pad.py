"""What lies before each player when the game ends."""

from collections.abc import Sequence

from meez.core.language import Text
from meez.core.score_pad import Held, Holding, ScorePad
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.scoring import SCORE_LABELS
from meez.games.sheriff_box.state import Centre, Player, State, Turn


def score_pad(game: SheriffBox) -> ScorePad:
    rules = game.rules
    royal = [kind for kind in rules.contraband if rules.goods[kind].counts_as]
    plain = [kind for kind in rules.contraband if kind not in royal]

    def final_state(table: Sequence[Held]) -> State:
        centre = Centre(deck=(), discards=(), draws=(), drawn=0)
        turn = Turn(rules.rounds, sheriff=0, phase="over", to_move=())
        return State(centre, tuple(map(_player, table)), (None,) * len(table), turn)

    def table_doubts(table: Sequence[Held]) -> list[Text]:
        """Coins only change hands, so their sum checks everyone's count."""
        held = sum(own.numbers["coins"] for own in table)
        dealt = rules.players * rules.starting_coins
        if held in (0, dealt):  # with none, no one has counted yet
            return []
        return [
            Text(
                "Coins: the players hold {held} between them, but began with {dealt}.",
                held=held,
                dealt=dealt,
            )
        ]

    return ScorePad(
        holdings=[
            Holding("coins", SCORE_LABELS["coins"]),
            Holding("goods", SCORE_LABELS["goods"], rules.legal),
            Holding("contraband", SCORE_LABELS["contraband"], plain),
            Holding("royal", Text("Royal goods"), royal),
        ],
        final_state=final_state,
        copies={kind: rules.goods[kind].copies for kind in rules.kinds},
        table_doubts=table_doubts,
    )


def _player(held: Held) -> Player:
    numbers, piles = held
    contraband = tuple(sorted(piles["contraband"] + piles["royal"]))
    return Player(hand=(), coins=numbers["coins"], stall=piles["goods"], contraband=contraband)
