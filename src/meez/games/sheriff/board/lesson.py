"""The guided game: three rounds, in which the learner is merchant, then sheriff, then merchant."""

from collections import Counter

from meez.core.board import Lesson, LessonStep
from meez.core.language import Text
from meez.core.to_json import Json
from meez.games.sheriff import Sheriff

YOU, MARIAN, TUCK = 0, 1, 2
PASS: Json = {"type": "pass"}
INSPECT: Json = {"type": "inspect"}


def _load(**cards: int) -> Json:
    return {"type": "load", "cards": cards}


def _declare(**goods: int) -> Json:
    return {"type": "declare", "goods": goods}


def _sell(**cards: int) -> Json:
    return {"type": "sell", "cards": cards}


_HANDS = [
    ["cheese", "cheese", "apple", "silk", "pelt", "straw"],
    ["bread", "bread", "apple", "pepper", "straw", "straw"],
    ["chicken", "apple", "apple", "pelt", "straw", "silk"],
]
_DRAWS = ["cheese", "cheese", "chicken", "bread", "apple", "apple", "bread", "chicken"]


def _deck() -> list[str]:
    """The scripted draws, on top of all the cards that no one will see."""
    goods = Sheriff.rules_format.preset("fair")["goods"]
    rest = Counter({kind: good["count"] for kind, good in goods.items()})
    for cards in (*_HANDS, _DRAWS):
        rest.subtract(cards)
    return [*_DRAWS, *rest.elements()]


# One tap loads and declares, so a learner stops at a `_declare` step only to mend their words.
_STEPS = (
    LessonStep(
        Text(
            "Welcome to Nottingham! You are Robin the fox, a merchant. Get goods past the "
            "sheriff, and they score for you."
        ),
        focus="players",
    ),
    LessonStep(
        Text(
            "Pale cards are legal, masked ones contraband. Pack both cheeses and the silk. Then "
            "keep a straight face, and declare “three cheese”."
        ),
        _load(cheese=2, silk=1),
        focus="hand",
    ),
    LessonStep(
        Text(
            "Now say what is inside. The number must be true, but the kinds need not be. Keep a "
            "straight face: “three cheese”."
        ),
        _declare(cheese=3),
        replies=((TUCK, PASS),),
        focus="claims",
    ),
    LessonStep(
        Text(
            "He believed you! The cheese scores in your warehouse. The silk slips into your bag, "
            "face down."
        ),
        replies=((MARIAN, _load(bread=2, pepper=1)), (MARIAN, _declare(bread=3)), (TUCK, INSPECT)),
        focus="verdict",
    ),
    LessonStep(
        Text(
            "Marian said “three bread”, and Tuck looked. Her two loaves get in, but the pepper "
            "is seized, and scores for him."
        ),
        focus="verdict",
    ),
    LessonStep(
        Text(
            "A new round: everyone refills their hand and takes coins. The hat moves on, so now "
            "you are the sheriff."
        ),
        replies=((MARIAN, _load(apple=1, bread=1)), (MARIAN, _declare(apple=1, bread=1))),
        focus="players",
    ),
    LessonStep(
        Text("Marian again, and she lied last time. Inspect her suitcase!"),
        INSPECT,
        focus="gate",
    ),
    LessonStep(
        Text(
            "Oh dear: it was the truth. All her goods get in, and you pay her a coin for each card."
        ),
        replies=((TUCK, _load(apple=2, silk=1)), (TUCK, _declare(apple=3))),
        focus="verdict",
    ),
    LessonStep(
        Text("Tuck says “three apples”, and will not meet your eye. Dare to look again?"),
        INSPECT,
        focus="gate",
    ),
    LessonStep(
        Text("Caught! The silk goes to your seized pile, where it scores 1 point."),
        focus="verdict",
    ),
    LessonStep(
        Text(
            "A round starts at the black market. Your own silk costs 8 points if it stays in "
            "your bag, so sell it."
        ),
        _sell(silk=1),
        replies=((TUCK, _load(chicken=1, pelt=1)), (TUCK, _declare(chicken=2)), (MARIAN, PASS)),
        focus="market",
    ),
    LessonStep(
        Text(
            "Tuck smuggled something in. But this is the last round: with no market left, it "
            "will cost him points."
        ),
        focus="verdict",
    ),
    LessonStep(
        Text(
            "These bonus cards go to the first warehouse with those goods. You have 2 cheese, "
            "and one card asks for 4."
        ),
        focus="bonuses",
    ),
    LessonStep(
        Text(
            "Pack both cheeses and the chicken, declare the truth, and hope that she looks. At a "
            "real table you can pack while you wait."
        ),
        _load(cheese=2, chicken=1),
        focus="hand",
    ),
    LessonStep(
        Text("Nothing to hide this time: declare two cheese and a chicken."),
        _declare(cheese=2, chicken=1),
        replies=((MARIAN, INSPECT),),
        focus="claims",
    ),
    LessonStep(
        Text("She looked! She pays you 3 coins, and your fourth cheese wins the bonus card."),
        focus="verdict",
    ),
    LessonStep(
        Text(
            "The score: warehouse, seized pile, bonus cards and 1 for every 10 coins, less the "
            "bag and any debt. You win!"
        ),
        focus="players",
    ),
)

LESSON = Lesson(
    names=(Text("Robin"), Text("Marian"), Text("Tuck")),
    learner=YOU,
    rules="fair",
    options={"rounds": 3},
    deal={
        "first": TUCK,
        "hands": _HANDS,
        "deck": _deck(),
        "bonuses": ["cheese_4", "apple_8", "chicken_4"],
    },
    steps=_STEPS,
)
