"""The rules file: every option and figure, with its limits."""

from collections.abc import Sequence
from pathlib import Path

from meez.core.language import Text
from meez.core.rules_file.fields import (
    ByPlayers,
    CardTable,
    Choice,
    Field,
    Key,
    Number,
    Picture,
    Zero,
)
from meez.core.rules_file.format import Preset, RulesFormat
from meez.core.to_json import Json
from meez.games.sheriff_common.goods import SPARE_PICTURES

PLAYER_COUNTS = range(2, 7)

_FAIR = Text("Every seat has about the same chance. Inspecting is cheap, so lies seldom pay.")
_FAIR_QUICK = Text(
    "Nearly even, but with three the first sheriff has an edge. Lies seldom pay here."
)
_CLASSIC = Text(
    "Seized cards score in full, so with three or more the first sheriff has a big edge."
)
_BLUFF = Text("The real bluffing is here: lies and wrong guesses both cost.")
_BLUFF_QUICK = Text(
    "The real bluffing is here. With four or more, this length is hard on the first sheriff."
)
_BRIBES_QUICK = Text("Bluff, with coins slipped to the sheriff. This length may favour some seats.")
_BRIBES = Text("Bluff, with coins slipped to the sheriff.")

_PRESETS = {
    "classic": Preset(Text("Classic"), _CLASSIC, quick="quick"),
    "quick": Preset(Text("Quick"), _CLASSIC),
    "bluff": Preset(Text("Bluff"), _BLUFF, quick="bluff_quick"),
    "bribes": Preset(Text("Bribes"), _BRIBES, quick="bribes_quick"),
    "fair": Preset(Text("Fair"), _FAIR, quick="fair_quick"),
    "fair_quick": Preset(Text("Quick Fair"), _FAIR_QUICK),
    "bluff_quick": Preset(Text("Quick Bluff"), _BLUFF_QUICK),
    "bribes_quick": Preset(Text("Quick Bribes"), _BRIBES_QUICK),
}

_ROUNDS = Number(1, 100, optional=True, label=Text("Rounds"))

_OPTIONS: dict[str, Field] = {
    "rounds": _ROUNDS,
    "rounds_by_players": ByPlayers(
        "rounds", _ROUNDS, PLAYER_COUNTS, default=[], label=Text("Rounds for 2 to 6 players")
    ),
    "hand_size": Number(1, 15, label=Text("Cards in a full hand")),
    "max_load": Number(1, 15, label=Text("Most cards in a suitcase")),
    "starting_coins": Number(0, 1000, label=Text("Starting coins")),
    "merchant_income": Number(0, 100, label=Text("A merchant's coins each round")),
    "sheriff_income": Number(0, 100, label=Text("The sheriff's coins each round")),
    "fine_per_card": Number(0, 100, label=Text("The sheriff's fine for each true card inspected")),
    "liar_fine": Number(0, 100, label=Text("A liar's fine for each seized card")),
    "coins_per_point": Number(1, 1000, label=Text("Coins that make a point")),
    "opening_hand": Choice(
        {
            "six": Text("3 legal and 3 contraband"),
            "nine": Text("6 legal and 3 contraband"),
            "random": Text("A full hand of any cards"),
        },
        label=Text("Opening hand"),
    ),
    "black_market": Choice(
        {"bag": Text("From the bag only"), "bag_and_hand": Text("From the bag and the hand")},
        label=Text("Selling on the black market"),
    ),
    "seized_contraband": Choice(
        {
            "reward": Text("Scores for the sheriff"),
            "penalty": Text("Goes into the sheriff's bag"),
            "discard": Text("Leaves the game"),
        },
        label=Text("Seized contraband"),
    ),
    "seized_points": Number(
        0,
        1000,
        default=0,
        label=Text("Points for a seized contraband card, or 0 for its value"),
        zero=Zero(Text("Points for a seized contraband card"), Text("the card's own value")),
    ),
    "max_bribe": Number(0, 100, label=Text("Largest bribe, or 0 for none")),
}

_PICTURES = {
    **dict.fromkeys(("apple", "cheese", "bread", "chicken", "straw", "pelt", "silk", "pepper")),
    **SPARE_PICTURES,
}

_GOOD: dict[str, Field] = {
    "value": Number(0, 1000, label=Text("Value")),
    "count": Number(0, 500, label=Text("Number of cards")),
    "price": Number(1, 1000, optional=True, label=Text("Price on the black market")),
    "picture": Picture(_PICTURES, optional=True, label=Text("Picture")),
}


class _LegalGood(Key):
    def offered(self, document: Json) -> Sequence[str]:
        return [kind for kind, good in document["goods"].items() if "price" not in good]


_BONUS: dict[str, Field] = {
    "good": _LegalGood(label=Text("Good that wins it")),
    "needs": Number(1, 100, label=Text("Cards that win it")),
    "points": Number(0, 1000, label=Text("Points")),
    "count": Number(0, 1, optional=True, left_out=1, label=Text("Number of cards")),
}

FORMAT = RulesFormat(
    game="sheriff",
    folder=Path(__file__).parent,
    presets=_PRESETS,
    default_preset="classic",
    suggested_preset="fair",
    options=_OPTIONS,
    tables={
        "goods": CardTable(_GOOD, most=20, label=Text("The goods")),
        "bonuses": CardTable(_BONUS, most=60, label=Text("Bonus cards")),
    },
)
