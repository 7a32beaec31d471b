"""How far to trust what an opponent's habits seem to be."""

from meez.games.sheriff.bots.hard.merchant_model import MerchantModel
from meez.games.sheriff.bots.hard.sheriff_model import SheriffModel
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.cards import Rules
from meez.games.sheriff_common.odds import sigmoid

_AT_FIRST = -1.5  # the log odds of a habit, before anything is seen
# A player can stage a habit at little cost, and drop it when it is trusted. No one can stage how
# the others play, so a table of habits counts for more than the player's own record.
_OWN_RECORD = 0.3
_OTHERS = 1.0
_MOST_TRUST = 0.97
# From here on, a habit is played on even by means that would be a tell to a sharp player.
FIRM_TRUST = 0.8


class Opponents:
    def __init__(self, rules: Rules, history: History, me: int) -> None:
        self.merchants = MerchantModel(rules, history)
        self.sheriffs = SheriffModel(rules, history, me)
        self._seats = [seat for seat in range(rules.players) if seat != me]

    def trust(self, opponent: int) -> float:
        """The share of the opponent's play that is taken for habit. The rest is taken for sharp."""
        odds = _AT_FIRST + sum(
            (self.merchants.evidence(seat) + self.sheriffs.evidence(seat))
            * (_OWN_RECORD if seat == opponent else _OTHERS)
            for seat in self._seats
        )
        return min(sigmoid(odds), _MOST_TRUST)
