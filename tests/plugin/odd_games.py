"""Pig as careless or unusual packages might ship it. The fixture `odd_packages` installs these."""

import time
from collections import Counter
from dataclasses import replace
from pathlib import Path

from meez_pig import SPEC
from meez_pig.bots import HoldAt
from meez_pig.game import Pig, Rolled

from meez.plugin import (
    Bots,
    Encoding,
    GameSpec,
    Measure,
    MeasureGroup,
    Observation,
    Preset,
    Statistics,
    Text,
)

HERE = Path(__file__).parent


def renamed(name, base=Pig, **attributes):
    rules_format = replace(
        Pig.rules_format,
        game=name,
        folder=HERE / "rules" / name,
        presets={"only": Preset(Text("Short"), Text("A race to 30 points."))},
        default_preset="only",
    )
    attributes = {"name": name, "title": Text(name), "rules_format": rules_format, **attributes}
    attributes["__module__"] = __name__  # with the next line, so that it can be pickled
    return globals().setdefault(name.title(), type(name.title(), (base,), attributes))


def fail(*_):
    raise ImportError("it is missing")


class HangingBot(HoldAt):
    def decide(self, *_):
        (HERE / "hanging").touch()
        time.sleep(3600)


class PigEncoding(Encoding):
    actions, features = ("roll", "hold"), ("at_stake",)

    def __init__(self, game):
        self.longest_game = 2 * game.rolls

    def spell(self, move):
        return (move,)

    def describe(self, view):
        return Counter(at_stake=view.at_stake)


def count_rolls(record):
    rolls = Counter(event.seat for event in record.seen(None) if isinstance(event, Rolled))
    return Observation(counts=[Counter(rolls=rolls[seat]) for seat in range(record.game.players)])


class CarelessPig(Pig):
    def legal_moves(self, state, seat):
        return ("roll",) if seat in self.to_move(state) else ()

    def view(self, state, seat):
        return super().view(state, seat)._replace(at_stake=state.dice[:1])

    def imagine(self, view, seen_events, rng):
        return super().imagine(view._replace(at_stake=0), seen_events, rng)

    def describe_move(self, move):
        return Text("Nobody translated this")


ROLLS = MeasureGroup(Text("Rolls"), Text("Each"), {"rolls": Measure(Text("All"), "rolls", "games")})
PARTS = ("bots", "coach", "analyst", "statistics", "encoding", "rulebook", "board", "lesson")
PARTS += ("components", "score_pad")

bare = GameSpec(game=renamed("bare", player_counts=range(7, 13)))
counted = GameSpec(
    game=renamed("counted"),
    bots=lambda: Bots(makers={"steady": HoldAt}, stand_in="steady"),
    statistics=lambda: Statistics(observe=count_rolls, measures=[ROLLS], taking=Text("None")),
    encoding=lambda: PigEncoding,
    board=SPEC.board,
)
bad_parts = GameSpec(game=renamed("bad_parts"), **dict.fromkeys(PARTS, fail))
wrong_parts = GameSpec(game=renamed("wrong_parts"), **dict.fromkeys(PARTS, dict))
crashing = GameSpec(
    game=renamed("crashing"),
    rulebook=lambda: fail,
    board=lambda: replace(SPEC.board(), present=fail, pause_after=fail),
)


def coverless():
    return replace(SPEC.board(), folder=HERE / "coverless")


pig_way = GameSpec(game=renamed("pig_way"), board=coverless, way_of="pig")
stray_way = GameSpec(game=renamed("stray_way"), board=coverless, way_of="bare")
no_cover = GameSpec(game=renamed("no_cover"), board=coverless)
bad_rules = GameSpec(game=renamed("bad_rules", apply=fail), bots=SPEC.bots)
plain_title = GameSpec(game=renamed("plain_title", title="Plain"))
bad_locale = GameSpec(game=renamed("bad_locale"), locale=HERE / "damaged_locale")
rewording = GameSpec(game=renamed("rewording"), locale=HERE / "rewording_locale")
hanging = GameSpec(
    game=renamed("hanging"), bots=lambda: Bots(makers={"slow": HangingBot}, stand_in="slow")
)
careless = GameSpec(game=renamed("careless", CarelessPig))
no_preset = GameSpec(game=renamed("no_preset"))
too_many = GameSpec(game=renamed("too_many", player_counts=range(2, 99)))
sheriff = GameSpec(game=renamed("sheriff"))
misnamed = SPEC
not_a_spec = Pig
