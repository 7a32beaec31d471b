"""The rules file: every option and figure, with its limits."""

from collections.abc import Sequence
from pathlib import Path

from meez.core.language import Text
from meez.core.rules_file.fields import CardTable, Field, Key, Number, Picture
from meez.core.rules_file.format import Preset, RulesFormat
from meez.core.to_json import Json
from meez.games.sheriff_common.goods import SPARE_PICTURES

PLAYER_COUNTS = range(3, 6)

_BOX = Text("The published game: haggle, bribe, and race to be king.")

_PRESETS = {
    "classic": Preset(Text("As in the box"), _BOX, quick="quick"),
    "quick": Preset(Text("Quick, as in the box"), _BOX),
    "royal": Preset(
        Text("The box with royal goods"),
        Text("The published game, with rare contraband that wins crowns."),
    ),
}

_OPTIONS: dict[str, Field] = {
    "least_rounds": Number(1, 100, label=Text("Fewest rounds")),
    "hand_size": Number(1, 15, label=Text("Cards in a full hand")),
    "max_exchange": Number(0, 15, label=Text("Most cards exchanged at the market")),
    "max_load": Number(1, 15, label=Text("Most cards in a suitcase")),
    "starting_coins": Number(0, 1000, label=Text("Starting coins")),
    "max_bribe": Number(0, 1000, label=Text("Most coins in an offer, a demand or a bounty")),
    "haggles": Number(0, 10, label=Text("The sheriff's demands on one suitcase")),
}

_PICTURES = {
    **dict.fromkeys(("apple", "cheese", "bread", "chicken", "pepper", "mead", "silk", "crossbow")),
    "green_apples": Text("Green apples"),
    "golden_apples": Text("Golden apples"),
    "gouda": Text("Gouda"),
    "blue_cheese": Text("Blue cheese"),
    "rye_bread": Text("Rye bread"),
    "pumpernickel": Text("Pumpernickel"),
    "royal_rooster": Text("Royal rooster"),
    **SPARE_PICTURES,
}


class _LegalGood(Key):
    def offered(self, document: Json) -> Sequence[str]:
        return [kind for kind, good in document["goods"].items() if "king" in good]


_GOOD: dict[str, Field] = {
    "value": Number(0, 1000, label=Text("Value")),
    "penalty": Number(0, 1000, label=Text("Penalty")),
    "count": Number(0, 500, label=Text("Number of cards")),
    "count_for_three": Number(0, 500, optional=True, label=Text("Cards with three players")),
    "king": Number(0, 1000, optional=True, label=Text("King's bonus, which makes it legal")),
    "queen": Number(0, 1000, optional=True, left_out=0, label=Text("Queen's bonus")),
    "counts_as": _LegalGood(optional=True, label=Text("Royal good: counts as")),
    "times": Number(1, 100, optional=True, left_out=1, label=Text("Royal good: how many times")),
    "picture": Picture(_PICTURES, optional=True, label=Text("Picture")),
}

FORMAT = RulesFormat(
    game="sheriff_box",
    folder=Path(__file__).parent,
    presets=_PRESETS,
    default_preset="classic",
    options=_OPTIONS,
    tables={"goods": CardTable(_GOOD, most=30, label=Text("The goods"))},
)
