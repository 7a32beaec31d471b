"""The boxed Sheriff's parts. Each is imported when it is first needed."""

from meez.core.spec import GameSpec
from meez.games.sheriff_box.game import SheriffBox

SPEC = GameSpec(
    game=SheriffBox,
)
