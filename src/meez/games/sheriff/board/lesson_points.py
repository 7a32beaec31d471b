"""The chapters on where points come from: the black market, bonus cards and the final score."""

from meez.core.amounts import coins_text, points_text
from meez.core.board import Chapter, LessonStep
from meez.core.language import Text
from meez.games.sheriff.board.lesson_first import FIRST, REAL
from meez.games.sheriff.board.lesson_script import (
    INSPECT,
    PASS,
    RULES,
    call_it_cheese,
    deal,
    sell,
    suitcase,
)
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU, load

_SILK, _PELT = RULES.goods["silk"], RULES.goods["pelt"]
_SALE = _SILK.price + _PELT.price

# Two rounds, after which the learner's bag has a silk and a pelt, and Marian's a pepper.
_SMUGGLING = (
    *suitcase(YOU, {"cheese": 4}, cheese=2, silk=1, pelt=1),
    (TUCK, PASS),
    *suitcase(MARIAN, bread=2),
    (TUCK, PASS),
    *suitcase(MARIAN, {"apple": 2}, apple=1, pepper=1),
    (YOU, PASS),
    *suitcase(TUCK, {"apple": 3}, apple=2, straw=1),
    (YOU, INSPECT),
)

_MARKET = (
    LessonStep(
        Text("You have smuggled in a silk and a pelt."),
        focus="market",
        teaches=("secrets",),
        ruling=Text(
            "Anyone can count the cards in your hand and bag, but only you see what they are."
        ),
    ),
    LessonStep(
        Text("Marian has a card in her bag too, but she is the sheriff, and cannot sell."),
        focus="players",
        teaches=("market", "secrets"),
        ruling=Text("The score board leaves out the bags until the end."),
    ),
    LessonStep(
        Text("The market opens before the gate. Tap both cards, and sell them."),
        sell(silk=1, pelt=1),
        focus="market",
        teaches=("market",),
        ruling=Text("Merchants all choose at once, and are paid at once."),
    ),
    LessonStep(
        Text(
            "You got {coins}, worth {points} at the end.",
            coins=coins_text(_SALE),
            points=points_text(_SALE // RULES.coins_per_point),
        ),
        focus="players",
        teaches=("market", "secrets"),
        ruling=Text("Everyone sees your coins, so the price may give your cards away."),
    ),
    LessonStep(
        Text(
            "Watch the end: what you smuggle after your last market can never be sold. If you are "
            "the last sheriff, yours comes a round early."
        ),
        focus="players",
        teaches=("market",),
    ),
)

_BONUSES = (
    LessonStep(
        Text(
            "One bonus card for each player lies face up. Each goes to the first warehouse that "
            "holds the goods on it."
        ),
        focus="bonuses",
        teaches=("bonuses",),
    ),
    LessonStep(
        Text("Pack your three cheeses, and tell the truth."),
        load(cheese=3),
        focus="hand",
        teaches=("gate",),
        ruling=Text("Merchants go one at a time, clockwise from the sheriff."),
    ),
    call_it_cheese(3, sheriff=TUCK),
    LessonStep(
        Text(
            "You are the first with {needs} cheese: the card and its {points} are yours. The "
            "cheese stays in your warehouse, and scores too.",
            needs=RULES.bonuses["cheese_2"].needs,
            points=points_text(RULES.bonuses["cheese_2"].points),
        ),
        replies=(*suitcase(MARIAN, cheese=2), (TUCK, PASS)),
        focus="verdict",
        teaches=("bonuses",),
    ),
    LessonStep(
        Text("Marian brings cheese too, but too late."),
        focus="verdict",
        teaches=("bonuses",),
        ruling=Text("Goods arrive as each suitcase is settled, so the earlier merchant wins."),
    ),
)

_SCORE = (
    LessonStep(
        Text(
            "This is the last suitcase of a short game, and no market is left. Smuggling would "
            "only cost points: pack just the two cheeses."
        ),
        load(cheese=2),
        focus="hand",
    ),
    call_it_cheese(2, sheriff=MARIAN),
    LessonStep(
        Text("The game is over. Add up your warehouse, your seized pile and your bonus cards."),
        focus="verdict",
        teaches=("scoring",),
        ruling=Text("Cards in hand count for nothing."),
    ),
    LessonStep(
        Text(
            "Every full {coins} add 1 point. Then the bags are opened: Marian's unsold pepper "
            "costs her {points}.",
            coins=coins_text(RULES.coins_per_point),
            points=points_text(RULES.goods["pepper"].value),
        ),
        focus="players",
        teaches=("scoring",),
    ),
    LessonStep(
        Text("The highest score wins."),
        focus="players",
        teaches=("scoring",),
        ruling=Text("Most coins breaks a tie. Past that, the win is shared."),
    ),
)

MARKET = Chapter(
    "market",
    Text("The black market and its secrets"),
    REAL._replace(opening=_SMUGGLING, steps=_MARKET),
)
BONUSES = Chapter(
    "bonuses",
    Text("The race for bonus cards"),
    REAL._replace(
        deal=deal(
            first=TUCK,
            hands=[
                ["cheese", "cheese", "cheese", "silk", "pelt", "straw"],
                ["cheese", "cheese", "apple", "pepper", "straw", "straw"],
                ["chicken", "apple", "apple", "pelt", "straw", "silk"],
            ],
            bonuses=["cheese_2", "bread_6", "chicken_4"],
        ),
        steps=_BONUSES,
    ),
)
SCORE = Chapter(
    "score",
    Text("The final score"),
    FIRST._replace(
        opening=(
            *_SMUGGLING,
            (YOU, sell(silk=1, pelt=1)),
            *suitcase(TUCK, chicken=1),
            (MARIAN, PASS),
        ),
        steps=_SCORE,
    ),
)
