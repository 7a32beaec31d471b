"""Sheriff of Nottingham, as in the box. Its moves are public: build them to play by hand."""

from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.moves import (
    Accept,
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Offer,
    Pass,
)
from meez.games.sheriff_common.suitcase import Load

__all__ = [
    "Accept",
    "Bounty",
    "Declare",
    "Demand",
    "Exchange",
    "Inspect",
    "Load",
    "Offer",
    "Pass",
    "SheriffBox",
]
