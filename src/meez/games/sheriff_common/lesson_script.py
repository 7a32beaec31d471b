"""What both Sheriffs' lessons share: the players, and the move that fills a suitcase."""

from meez.core.language import Text
from meez.core.to_json import Json

YOU, MARIAN, TUCK = 0, 1, 2
NAMES = (Text("Robin"), Text("Marian"), Text("Tuck"))

Moves = tuple[tuple[int, Json], ...]


def load(**cards: int) -> Json:
    return {"type": "load", "cards": cards}
