"""Sheriff of Nottingham. Its moves are public: build them to play by hand."""

from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Inspect, Pass, Sell
from meez.games.sheriff_common.suitcase import Load

__all__ = ["Declare", "Inspect", "Load", "Pass", "Sell", "Sheriff"]
