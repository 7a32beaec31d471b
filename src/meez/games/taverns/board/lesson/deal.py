"""The one game that all chapters are taken from: its rules, cards and dice."""

from meez.core.piles import without
from meez.core.to_json import Json
from meez.games.taverns.cards import Piles
from meez.games.taverns.game import Taverns

PRESET = Taverns.rules_format.preselected
RULES = Taverns(Taverns.rules_format.load(PRESET), players=2).rules

# How this game ends.
LAST_ROUND = 7
GRETAS_FINAL_SCORE = 13

# The top of each pile, a line for each round. The two guests after an offer are the free ones.
_TOPS = {
    "guests": """
        fisher-3 baker-2 smith-5 carter-4 monk-3 hunter-2      countess-3 smith-2
        knight-4 judge-4 weaver-4 farmer-2 hunter-5 carter-1   trader-1 beggar-1
        judge-6 smith-4 weaver-2 baker-4 hunter-2 carter-6     trader-2 knight-1
        smith-1 carter-2 hunter-3 trader-4 carter-5 monk-6     scribe-2 countess-1
        washer-3 monk-2 fisher-4 scribe-5 hunter-4 weaver-5    countess-5 trader-3
        carter-1 carter-2 smith-3 smith-4 miller-5 scribe-6    baker-1 knight-2
        judge-1 miller-2 trader-3 judge-4 monk-4 baker-4
    """,
    "specials": """
        minstrel-3 herald-5 mayor-2 herald-4
        minstrel-5 herald-3 mayor-1 minstrel-1
        mayor-5 herald-2 minstrel-4 herald-6
        minstrel-6 herald-6 mayor-6 minstrel-6
        minstrel-2 herald-3 mayor-4 herald-5
        mayor-6 mayor-1 mayor-2 mayor-3
        mayor-4 minstrel-4 herald-4 minstrel-1
    """,
    "staff": """
        server host server
        brewer host server
        server host brewer
        server server brewer
        host server brewer
    """,
    "equipment": """
        fireplace guestbook cashbox
        tapestry fireplace cashbox
        fireplace guestbook tapestry
        cashbox fireplace tapestry
        fireplace guestbook fireplace
        tapestry cashbox fireplace
        tapestry
    """,
    "upgrades": """
        bench cellar table
        signboard bench cellar
        bench table cellar
        cellar cellar bench
        signboard bench table
    """,
}

# A line for each round: the white dice, the green dice, and any rerolled.
_LEARNERS_DICE = """
    11122 66 114
    13466 24
    12346 15
    45566 123
    1234566 116
    3455566 1233
    2346666 1235
"""
_GRETAS_DICE = """
    13446 11
    24566 46
    12666 36
    34566 45
    12356 16
    24566 45
    34566 46
"""


def _stacked(pile: str) -> list[str]:
    top = tuple(_TOPS[pile].split())
    return [*top, *without(getattr(RULES.piles, pile), top)]


DEAL: Json = {
    "first": 0,
    **{pile: _stacked(pile) for pile in Piles._fields},
    "dice": ["".join(dice.split()) for dice in (_LEARNERS_DICE, _GRETAS_DICE)],
}
