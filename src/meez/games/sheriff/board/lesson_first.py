"""The first run: three rounds, in which the learner is merchant, then sheriff, then merchant."""

from meez.core.amounts import coins_text, points_text
from meez.core.board import Lesson, LessonStep
from meez.core.language import Text
from meez.games.sheriff.board.lesson_script import (
    INSPECT,
    PASS,
    PRESET,
    RULES,
    call_it_cheese,
    deal,
    declare,
    sell,
    suitcase,
)
from meez.games.sheriff_common.lesson_script import MARIAN, NAMES, TUCK, YOU, load

_ROUNDS = 3
_SILK, _CHEESE = RULES.goods["silk"], RULES.goods["cheese"]
_BONUS = RULES.bonuses["cheese_4"]

_AS_MERCHANT = (
    LessonStep(
        Text(
            "You are Robin, a merchant. Legal goods score once they are in the city. Contraband "
            "you must smuggle in, and then sell."
        ),
        focus="players",
        teaches=("about", "goods"),
    ),
    LessonStep(
        Text(
            "The highest score after the last round wins. A real game for {players} players has "
            "{rounds} rounds; we will play {practice}.",
            players=RULES.players,
            rounds=RULES.rounds,
            practice=_ROUNDS,
        ),
        focus="round",
        teaches=("about",),
    ),
    LessonStep(
        Text(
            "Every round begins with income: {merchant} for each merchant, and {sheriff} for the "
            "sheriff. This round's sheriff is Tuck.",
            merchant=coins_text(RULES.merchant_income),
            sheriff=coins_text(RULES.sheriff_income),
        ),
        focus="players",
        teaches=("round",),
    ),
    LessonStep(
        Text(
            "Pack up to {most} cards and declare them. The number must be true, but you may lie "
            "about the kinds.",
            most=RULES.max_load,
        ),
        focus="hand",
        teaches=("gate",),
        ruling=Text("Only legal goods can be named."),
    ),
    LessonStep(
        Text(
            "Masked cards are contraband. Tap both cheeses and the silk. Then keep a straight "
            "face, and declare “three cheese”."
        ),
        load(cheese=2, silk=1),
        focus="hand",
        teaches=("gate",),
    ),
    call_it_cheese(3, sheriff=TUCK),
    LessonStep(
        Text(
            "He let you pass! Each cheese scores {points} in your warehouse. The silk goes face "
            "down into your bag.",
            points=points_text(_CHEESE.value),
        ),
        replies=(*suitcase(MARIAN, {"bread": 3}, bread=2, apple=1), (TUCK, INSPECT)),
        focus="verdict",
        teaches=("pass",),
    ),
    LessonStep(
        Text(
            "Marian said “three bread”, and Tuck inspected. The two loaves get in, but he seizes "
            "the apple."
        ),
        focus="verdict",
        teaches=("inspect",),
        ruling=Text("A misnamed card is seized, even a legal one."),
    ),
)

_AS_SHERIFF = (
    LessonStep(
        Text(
            "A new round: hands refill to {cards} cards, and you are the sheriff. The sheriff "
            "cannot sell, so your silk waits in your bag.",
            cards=RULES.hand_size,
        ),
        replies=suitcase(MARIAN, {"bread": 2}, bread=1, pepper=1),
        focus="players",
        teaches=("round", "market"),
    ),
    LessonStep(
        Text(
            "Marian says “two bread”. If you inspect and it is true, you pay her {fine} for each "
            "card. This time, let her pass.",
            fine=coins_text(RULES.fine_per_card),
        ),
        PASS,
        focus="gate",
        teaches=("gate",),
    ),
    LessonStep(
        Text("Only one loaf reached her warehouse. The other card was contraband: she fooled you!"),
        replies=suitcase(TUCK, {"apple": 3}, apple=2, silk=1),
        focus="verdict",
        teaches=("pass",),
    ),
    LessonStep(
        Text("Tuck says “three apples”, and will not meet your eye. Inspect his suitcase!"),
        INSPECT,
        focus="gate",
    ),
    LessonStep(
        Text("Caught! The silk goes to your seized pile."),
        focus="verdict",
        teaches=("inspect",),
        ruling=Text(
            "There contraband scores {points} a card, and a legal card its value.",
            points=points_text(RULES.flat_seizure),
        ),
    ),
)

_LAST_ROUND = (
    LessonStep(
        Text(
            "The black market pays {coins} for your own silk. Left in your bag, it would cost you "
            "{points}. Tap it, and sell.",
            coins=coins_text(_SILK.price),
            points=points_text(_SILK.value),
        ),
        sell(silk=1),
        replies=(*suitcase(TUCK, chicken=1), (MARIAN, PASS)),
        focus="market",
        teaches=("market",),
    ),
    LessonStep(
        Text(
            "The first warehouse with {needs} cheese wins a bonus card of {points}. Pack both "
            "cheeses and the chicken, and tell the truth.",
            needs=_BONUS.needs,
            points=points_text(_BONUS.points),
        ),
        load(cheese=2, chicken=1),
        focus="bonuses",
        teaches=("bonuses",),
    ),
    LessonStep(
        Text("Nothing to hide this time: declare two cheese and a chicken."),
        declare(cheese=2, chicken=1),
        replies=((MARIAN, INSPECT),),
        focus="claims",
    ),
    LessonStep(
        Text(
            "She inspected, and it was true! It all gets in, she pays you {fine}, and the bonus "
            "card is yours.",
            fine=coins_text(3 * RULES.fine_per_card),
        ),
        focus="verdict",
        teaches=("inspect",),
    ),
    LessonStep(
        Text(
            "Add your warehouse, seized pile, bonus cards and 1 point for every {coins}. Take "
            "away your bag and any debt. You win!",
            coins=coins_text(RULES.coins_per_point),
        ),
        focus="players",
        teaches=("scoring",),
    ),
)

FIRST = Lesson(
    names=NAMES,
    learner=YOU,
    rules=PRESET,
    options={"rounds": _ROUNDS},
    deal=deal(
        first=TUCK,
        hands=[
            ["cheese", "cheese", "apple", "silk", "pelt", "straw"],
            ["bread", "bread", "apple", "pepper", "straw", "straw"],
            ["chicken", "apple", "apple", "pelt", "straw", "silk"],
        ],
        bonuses=["cheese_4", "apple_8", "chicken_4"],
        draws=["cheese", "cheese", "chicken", "bread", "apple", "apple", "bread", "chicken"],
    ),
    steps=_AS_MERCHANT + _AS_SHERIFF + _LAST_ROUND,
)
# The same players and cards, at the real game's length.
REAL = FIRST._replace(options={})
