"""What another package needs in order to add a game. `docs/adding-a-game.md` shows how.

These names are public. The modules that they come from are not.
"""

from meez.core.board import Board, Chapter, Lesson, LessonStep, Tip
from meez.core.bot import Analyst, Bots, Coach, Forecast, Forecaster, Hint
from meez.core.components import Area, Components, Figure, Piece, Pile, Track
from meez.core.encoding import Encoding
from meez.core.game import (
    Game,
    GameEnded,
    Outcome,
    Step,
    decide_outcome,
    game_over,
    narrate_ending,
)
from meez.core.language import Language, Name, Text, plural
from meez.core.move_json import bad_deal_part, deal_parts, move_parts, read_card, read_count
from meez.core.player_names import PlayerName
from meez.core.rulebook import CardNote, Section, ruling, section
from meez.core.rules_file.fields import (
    ByPlayers,
    CardTable,
    Choice,
    FieldTable,
    Key,
    ListOf,
    Number,
    Picture,
)
from meez.core.rules_file.format import Preset, RulesFormat
from meez.core.score_pad import Held, Holding, ScorePad
from meez.core.spec import GameSpec
from meez.core.statistics import Measure, MeasureGroup, Observation, Statistics
from meez.core.to_json import Json

__all__ = [
    "Analyst",
    "Area",
    "Board",
    "Bots",
    "ByPlayers",
    "CardNote",
    "CardTable",
    "Chapter",
    "Choice",
    "Coach",
    "Components",
    "Encoding",
    "FieldTable",
    "Figure",
    "Forecast",
    "Forecaster",
    "Game",
    "GameEnded",
    "GameSpec",
    "Held",
    "Hint",
    "Holding",
    "Json",
    "Key",
    "Language",
    "Lesson",
    "LessonStep",
    "ListOf",
    "Measure",
    "MeasureGroup",
    "Name",
    "Number",
    "Observation",
    "Outcome",
    "Picture",
    "Piece",
    "Pile",
    "PlayerName",
    "Preset",
    "RulesFormat",
    "ScorePad",
    "Section",
    "Statistics",
    "Step",
    "Text",
    "Tip",
    "Track",
    "bad_deal_part",
    "deal_parts",
    "decide_outcome",
    "game_over",
    "move_parts",
    "narrate_ending",
    "plural",
    "read_card",
    "read_count",
    "ruling",
    "section",
]
