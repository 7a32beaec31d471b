"""What the simulator counts in both Sheriffs: lies and inspections, and what each earned."""

from collections import Counter
from collections.abc import Sequence

from meez.core.language import Text
from meez.core.statistics import CardFault, Measure, MeasureGroup

Counts = Sequence[Counter[str]]  # by seat

GOOD_FAULTS: dict[CardFault, Text] = {
    "never": Text("Often in a merchant's hand, but never loaded"),
    "rarely": Text("Loaded in under a tenth of the games in which a merchant holds it"),
    "fails": Text("Loaded, but gets past the sheriff in under a tenth of games"),
    "loses": Text("Brought into the city by players who win well under their share"),
}

LIES = MeasureGroup(
    Text("Lies and inspections"),
    Text("The first two are as a merchant, the last two as the sheriff."),
    {
        "lie_rate": Measure(Text("Suitcases that are lies"), "lies", "suitcases"),
        "caught_rate": Measure(Text("Lies that are caught"), "lies_caught", "lies"),
        "inspection_rate": Measure(Text("Suitcases inspected"), "inspections", "verdicts"),
        "hit_rate": Measure(Text("Inspections that find a lie"), "lies_found", "inspections"),
    },
    shares=True,
)

_DEEDS = {
    "lie": (Text("A lie"), "lies"),
    "truth": (Text("A true declaration"), "truths"),
    "inspection": (Text("An inspection"), "inspections"),
    "pass": (Text("Letting a suitcase in"), "passes"),
}


def earnings(unit: str) -> dict[str, Measure]:
    """For counts such as `points_from_lies`, which the game adds for each of the deeds."""
    return {
        f"{unit}_per_{deed}": Measure(label, f"{unit}_from_{count}", count)
        for deed, (label, count) in _DEEDS.items()
    }


def count_verdict(
    counts: Counts, merchant: int, sheriff: int, *, lied: bool, inspected: bool
) -> dict[int, str]:
    """Counts what `LIES` measures, and gives each of the two seats' deed."""
    deeds = {
        merchant: "lies" if lied else "truths",
        sheriff: "inspections" if inspected else "passes",
    }
    counts[merchant].update(("suitcases", deeds[merchant]))
    counts[sheriff].update(("verdicts", deeds[sheriff]))
    if lied and inspected:
        counts[merchant]["lies_caught"] += 1
        counts[sheriff]["lies_found"] += 1
    return deeds
