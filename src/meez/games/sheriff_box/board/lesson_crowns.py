"""The chapters on the race for king and queen."""

from meez.core.amounts import points_text
from meez.core.board import Chapter, LessonStep
from meez.core.language import Text
from meez.games.sheriff_box.board.lesson_script import (
    RULES,
    declare,
    exchange,
    inspect,
    let_pass,
    no_bribes,
    offer,
    packs,
    rules_of,
    script,
)
from meez.games.sheriff_box.scoring import crown
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU, Moves, load


def _waved_through(sheriff: int, *merchants: int) -> Moves:
    return (*no_bribes(*merchants), *((sheriff, let_pass(seat)) for seat in merchants))


_APPLE = RULES.goods["apple"]
_CROWNS = (
    LessonStep(
        Text(
            "The most of a legal good makes you its king, and the next most its queen. For apples "
            "that is worth {king} and {queen}.",
            king=points_text(_APPLE.king or 0),
            queen=points_text(_APPLE.queen),
        ),
        focus="race",
        teaches=("kings",),
    ),
    LessonStep(
        Text(
            "This is the game's last suitcase. You have four apples and Marian two. If her “three "
            "apples” get in, she is king. Inspect!"
        ),
        inspect(MARIAN),
        focus="gate",
        teaches=("kings",),
    ),
    LessonStep(
        Text(
            "Only two were apples, so you tie. Tied kings share both bonuses, {points} each, and "
            "no one is queen.",
            points=points_text(crown(RULES, "apple", (4, 4, 1)).king_points),
        ),
        focus="verdict",
        teaches=("kings",),
    ),
    LessonStep(
        Text(
            "You are cheese king, and Tuck is queen. He alone has chickens, so they have no queen."
        ),
        focus="race",
        teaches=("kings",),
        ruling=Text("With none of a good, you win nothing for it."),
    ),
    LessonStep(
        Text(
            "Your score is your coins, every card on your stall and your bonuses. A tie goes to "
            "more legal cards, then to more contraband."
        ),
        focus="stall",
        teaches=("end",),
    ),
)

_GOLDEN = rules_of("royal").goods["golden_apples"]
_ROYAL_GOODS = (
    LessonStep(
        Text(
            "One way to play adds royal goods. For king and queen, your golden apple "
            "counts as {times} apples.",
            times=_GOLDEN.times,
        ),
        focus="hand",
        teaches=("cards", "kings"),
    ),
    LessonStep(
        Text(
            "But it is contraband, so to call it an apple is a lie. Risk it: pack it with both "
            "plain apples, and say “apples”."
        ),
        load(apple=2, golden_apples=1),
        focus="hand",
        teaches=("cards",),
    ),
    LessonStep(
        Text("Beside “You say”, choose the apple. Then declare."),
        declare("apple"),
        focus="claim",
    ),
    LessonStep(
        Text("A bribe might make Tuck curious. Offer none."),
        offer(),
        replies=(*no_bribes(MARIAN), (TUCK, let_pass(MARIAN)), (TUCK, let_pass(YOU))),
        focus="offer",
    ),
    LessonStep(
        Text(
            "It lies face down. The others see Marian ahead by four apples to two, but you know "
            "that you have {count}. Surprise them at the end!",
            count=2 + _GOLDEN.times,
        ),
        focus="race",
        teaches=("kings", "secrets"),
    ),
)

KINGS = Chapter(
    "kings",
    Text("Kings, queens and the end"),
    script(
        _CROWNS,
        sheriff=MARIAN,
        hands=(
            "apple apple apple apple cheese cheese",
            "apple apple apple apple pepper mead",
            "chicken chicken apple cheese silk mead",
        ),
        opening=(
            *packs(YOU, "apple", apple=4),
            *packs(TUCK, "chicken", chicken=2, silk=1),
            *_waved_through(MARIAN, YOU, TUCK),
            *packs(YOU, "cheese", cheese=2),
            *packs(MARIAN, "apple", apple=2),
            *_waved_through(TUCK, YOU, MARIAN),
            *packs(MARIAN, "apple", apple=2, pepper=1),
            *packs(TUCK, "cheese", cheese=1, apple=1),
            *no_bribes(MARIAN, TUCK),
            (YOU, let_pass(TUCK)),
        ),
        short=True,
    ),
)
ROYAL = Chapter(
    "royal",
    Text("Royal goods"),
    script(
        _ROYAL_GOODS,
        sheriff=TUCK,
        hands=(
            "apple apple golden_apples cheese chicken mead",
            "apple apple apple apple cheese silk",
            "cheese cheese chicken chicken pepper mead",
        ),
        opening=((YOU, exchange()), *packs(MARIAN, "apple", apple=4)),
        preset="royal",
    ),
)
