"""Fixed styles, with which a designer can ask whether some cards are worth having."""

from collections.abc import Collection, Sequence
from random import Random

from meez.core.bot import Bot
from meez.games.taverns.cards import SPECIALS, STAFF, UPGRADES, Piles
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.legal import legal_moves
from meez.games.taverns.moves import Move
from meez.games.taverns.view import View

SHUNNED_ROWS = {"no-staff-or-upgrades": (STAFF, UPGRADES), "no-special-guests": (SPECIALS,)}


class StyleBot:
    """Another bot, to which some rows of the offer are never shown."""

    def __init__(self, game: Taverns, bot: Bot, rows: Collection[int]) -> None:
        self._rules = game.rules
        self._bot = bot
        self._rows = rows

    def decide(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Move:
        assert view.seat is not None
        offer = Piles(*[() if row in self._rows else cards for row, cards in enumerate(view.offer)])
        moves = legal_moves(self._rules, view.phase, view.taverns[view.seat], offer)
        move: Move = self._bot.decide(view._replace(offer=offer), events, moves, rng)
        return move
