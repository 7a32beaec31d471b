"""Taverns of Tiefenthal. Its moves are public: build them to play by hand."""

from meez.games.taverns.game import Taverns
from meez.games.taverns.moves import Buy, Done, Hire, Reroll, Seat, Serve

__all__ = ["Buy", "Done", "Hire", "Reroll", "Seat", "Serve", "Taverns"]
