"""The first run: three rounds, in which the learner is merchant, then sheriff, then merchant."""

from meez.core.amounts import coins_text, points_text
from meez.core.board import LessonStep
from meez.core.language import Text
from meez.games.sheriff_box.board.lesson_script import (
    ACCEPT,
    RULES,
    declare,
    demand,
    exchange,
    inspect,
    let_pass,
    no_bribes,
    offer,
    packs,
    script,
)
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU, load

_OFFERED, _DEMANDED = 2, 4  # for the learner's suitcase
_HER_OFFER, _ASKED, _AGREED = 2, 5, 4  # for Marian's

_AS_MERCHANT = (
    LessonStep(
        Text(
            "You are Robin, a merchant. Get goods past the sheriff to your stall. The richest "
            "wins. We will play a quick game of {rounds} rounds.",
            rounds=RULES.players,
        ),
        focus="stall",
        teaches=("goal",),
    ),
    LessonStep(
        Text(
            "First, the market: swap up to {most} cards. You want more cheese, so tap the apple "
            "and the mead, and exchange them.",
            most=RULES.max_exchange,
        ),
        exchange(apple=1, mead=1),
        focus="hand",
        teaches=("market",),
    ),
    LessonStep(
        Text(
            "Pack up to {most} cards, and name one legal good for them all. The masked silk is "
            "contraband: hide it among your cheeses, and declare “4 cheese”.",
            most=RULES.max_load,
        ),
        load(cheese=3, silk=1),
        focus="hand",
        teaches=("load", "declare", "cards"),
    ),
    LessonStep(
        Text("Beside “You say”, choose the cheese. Then keep a straight face, and declare."),
        declare("cheese"),
        replies=packs(MARIAN, "apple", apple=3),
        focus="claim",
        teaches=("declare",),
    ),
    LessonStep(
        Text("Tuck is the sheriff. Offer him {coins} to let you pass.", coins=coins_text(_OFFERED)),
        offer(_OFFERED),
        replies=(*no_bribes(MARIAN), (TUCK, demand(YOU, _DEMANDED))),
        focus="offer",
        teaches=("offers",),
        ruling=Text("Offers are sealed until all are in."),
    ),
    LessonStep(
        Text(
            "He demands {coins}. You could offer again, but then he might look inside. Your silk "
            "is worth {points}: accept.",
            coins=coins_text(_DEMANDED),
            points=points_text(RULES.goods["silk"].value),
        ),
        ACCEPT,
        focus="answer",
        teaches=("haggle",),
    ),
    LessonStep(
        Text(
            "You pay, and are through! The cheese goes face up to your stall, the silk face down."
        ),
        replies=((TUCK, inspect(MARIAN)),),
        focus="verdict",
        teaches=("pass",),
    ),
    LessonStep(
        Text(
            "Marian offered nothing, so he inspected. She told the truth, and he pays her each "
            "apple's penalty: {coins} in all.",
            coins=coins_text(penalty(RULES, ("apple",) * 3)),
        ),
        focus="verdict",
        teaches=("inspection",),
    ),
)

_AS_SHERIFF = (
    LessonStep(
        Text(
            "A new round: hands refill to {cards} cards, and you are the sheriff. Wait for the "
            "merchants to pack and make their offers.",
            cards=RULES.hand_size,
        ),
        replies=(
            *packs(MARIAN, "cheese", cheese=2, pepper=1),
            *packs(TUCK, "apple", apple=2, chicken=1, mead=1),
            (MARIAN, offer(_HER_OFFER)),
            *no_bribes(TUCK),
        ),
        focus="gate",
        teaches=("next_round",),
    ),
    LessonStep(
        Text(
            "Take the suitcases in any order. Marian offers {offered}, so she may be hiding "
            "something. Tap her “Demand…”, and ask for {asked}.",
            offered=coins_text(_HER_OFFER),
            asked=coins_text(_ASKED),
        ),
        demand(MARIAN, _ASKED),
        replies=((MARIAN, offer(_AGREED)),),
        focus="gate",
        teaches=("gate", "haggle"),
    ),
    LessonStep(
        Text("She comes up to {coins}. Take it, and let her pass.", coins=coins_text(_AGREED)),
        let_pass(MARIAN),
        focus="gate",
        teaches=("gate", "haggle"),
        ruling=Text("You may make {count} demands on each suitcase.", count=RULES.haggles),
    ),
    LessonStep(
        Text("One of her cards went face down: contraband! But the coins are yours."),
        focus="verdict",
        teaches=("pass",),
    ),
    LessonStep(
        Text(
            "Tuck says “four apples”, and will not meet your eye. If it is true, opening it costs "
            "you {coins}. Take the risk: inspect!",
            coins=coins_text(penalty(RULES, ("apple",) * 4)),
        ),
        inspect(TUCK),
        focus="gate",
        teaches=("gate",),
    ),
    LessonStep(
        Text(
            "Caught! His two apples get in. The mead and even the legal chicken are discarded, and "
            "he pays you their penalties: {coins}.",
            coins=coins_text(penalty(RULES, ("chicken", "mead"))),
        ),
        focus="verdict",
        teaches=("inspection",),
    ),
)

_LAST_ROUND = (
    LessonStep(
        Text(
            "The last round. Whoever ends with the most of a legal good is its king, and wins a "
            "bonus. You lead in cheese, and no one has chickens."
        ),
        focus="race",
        teaches=("kings",),
    ),
    LessonStep(
        Text("You hold three chickens already, so keep your hand."),
        exchange(),
        focus="market",
    ),
    LessonStep(
        Text("Pack the three chickens, and tell the truth."),
        load(chicken=3),
        focus="hand",
    ),
    LessonStep(
        Text("Beside “You say”, choose the chicken. Then declare."),
        declare("chicken"),
        replies=packs(TUCK, "cheese", cheese=1),
        focus="claim",
    ),
    LessonStep(
        Text("You have nothing to fear, so offer no bribe."),
        offer(),
        replies=(*no_bribes(TUCK), (MARIAN, let_pass(TUCK)), (MARIAN, inspect(YOU))),
        focus="offer",
    ),
    LessonStep(
        Text(
            "She inspected, and pays for it. That was the last suitcase: now the kings are crowned."
        ),
        focus="verdict",
    ),
    LessonStep(
        Text("You are king of cheese and of chickens! Add up coins, stall and bonuses: you win."),
        focus="race",
        teaches=("end",),
    ),
)

FIRST = script(
    _AS_MERCHANT + _AS_SHERIFF + _LAST_ROUND,
    sheriff=TUCK,
    hands=(
        "cheese cheese chicken silk apple mead",
        "apple apple apple cheese pepper mead",
        "apple apple chicken mead cheese pepper",
    ),
    draws="cheese chicken   chicken apple pepper cheese   cheese apple chicken",
    short=True,
)
