"""What the lesson's chapters share: the preselected rules, the moves and the deal."""

from collections import Counter
from collections.abc import Sequence

from meez.core.board import LessonStep
from meez.core.language import Text
from meez.core.to_json import Json
from meez.games.sheriff import Sheriff
from meez.games.sheriff_common.lesson_script import NAMES, Moves, load

PRESET = Sheriff.rules_format.preselected
# A real game for these players. Every figure in a step comes from it.
RULES = Sheriff(Sheriff.rules_format.preset(PRESET), len(NAMES)).rules

PASS: Json = {"type": "pass"}
INSPECT: Json = {"type": "inspect"}


def declare(**goods: int) -> Json:
    return {"type": "declare", "goods": goods}


def sell(**cards: int) -> Json:
    return {"type": "sell", "cards": cards}


def suitcase(seat: int, said: dict[str, int] | None = None, **cards: int) -> Moves:
    """A merchant packs these cards, and tells the truth unless `said` is given."""
    return (seat, load(**cards)), (seat, declare(**(said or cards)))


def call_it_cheese(count: int, sheriff: int) -> LessonStep:
    """One tap loads and declares, so a learner stops at this step only to mend their words."""
    return LessonStep(
        Text("Under “You say”, every card must be cheese. Tap any that is not. Then declare."),
        declare(cheese=count),
        replies=((sheriff, PASS),),
        focus="claims",
    )


def deal(
    first: int, hands: Sequence[Sequence[str]], bonuses: Sequence[str], draws: Sequence[str] = ()
) -> Json:
    """The `draws` lie on top of all the cards that no one will see."""
    rest = Counter(RULES.all_cards)
    for cards in (*hands, draws):
        rest.subtract(cards)
    return {
        "first": first,
        "hands": [list(hand) for hand in hands],
        "deck": [*draws, *rest.elements()],
        "bonuses": list(bonuses),
    }
