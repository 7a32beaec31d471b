"""Sheriff of Nottingham. Its moves are public: build them to play by hand."""

from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Inspect, Load, Pass, Sell

__all__ = ["Declare", "Inspect", "Load", "Pass", "Sell", "Sheriff"]
