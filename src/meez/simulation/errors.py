"""Why a simulation cannot start or go on."""

from pathlib import Path

from meez.core.errors import MeezError
from meez.core.language import Text
from meez.core.record import Record


class SimulationError(MeezError):
    """The settings, the output files or the workers cannot be used."""


class BotFailedError(MeezError):
    """A bot crashed, or chose what the rules do not allow.

    `record` is the game up to there, and `seed` that game's own.
    """

    def __init__(self, bot: str, seat: int, seed: int, record: Record, reason: Text) -> None:
        self.bot, self.seat, self.seed, self.record = bot, seat, seed, record
        self.code = "bot_failed"
        self.text = Text(
            "The bot {bot} in seat {seat} failed at move {move} of the game with seed {seed}. "
            "{reason}",
            bot=bot,
            seat=seat,
            move=len(record.steps) + 1,
            seed=str(seed),
            reason=reason,
        )
        self.args = (bot, seat, seed, record, reason)


def unwritable(path: Path, error: OSError) -> SimulationError:
    return SimulationError(
        "unwritable_file",
        "“{path}” cannot be written: {reason}.",
        path=str(path),
        reason=error.strerror or str(error),
    )
