"""The chapters on the cards and the gate. Each is played by the real game's rules."""

from meez.core.amounts import coins_text, points_text
from meez.core.board import Chapter, LessonStep
from meez.core.language import Text
from meez.games.sheriff import Sheriff
from meez.games.sheriff.board.lesson_first import REAL
from meez.games.sheriff.board.lesson_script import INSPECT, PASS, RULES, deal, declare, suitcase
from meez.games.sheriff.cards import OPENING_HANDS
from meez.games.sheriff_common.lesson_script import MARIAN, NAMES, TUCK, YOU, load


def _values(kinds: frozenset[str]) -> list[Text]:
    return [
        Text("{good} {value}", good=good.name, value=good.value)
        for kind, good in RULES.goods.items()
        if kind in kinds
    ]


_LEGAL_CARDS, _CONTRABAND_CARDS = OPENING_HANDS[RULES.opening_hand]
_SET_UP = (
    LessonStep(
        Text(
            "Everyone starts with {coins} and an empty bag, and takes income in the first round "
            "too. The first sheriff is agreed or drawn by lot.",
            coins=coins_text(RULES.starting_coins),
        ),
        focus="players",
        teaches=("setup",),
    ),
    LessonStep(
        Text("This is your hand. It is refilled after every round."),
        focus="hand",
        teaches=("setup",),
        ruling=Text(
            "You start with {legal} legal and {contraband} contraband cards.",
            legal=_LEGAL_CARDS,
            contraband=_CONTRABAND_CARDS,
        ),
    ),
    LessonStep(
        Text("Each legal card in your warehouse scores its value."),
        focus="hand",
        teaches=("goods",),
        ruling=Text("The values are: {values}.", values=_values(RULES.legal)),
    ),
    LessonStep(
        Text(
            "Contraband never reaches a warehouse. Unsold in your bag, it costs its value: "
            "{values}.",
            values=_values(RULES.contraband),
        ),
        focus="hand",
        teaches=("goods",),
    ),
    LessonStep(
        Text(
            "All are sheriff equally often, so a game has {lengths} players.",
            lengths=[
                Text("{rounds} rounds for {players}", rounds=rounds, players=players)
                for players, rounds in zip(
                    Sheriff.player_counts, RULES.rounds_by_players, strict=True
                )
            ],
        ),
        focus="round",
        teaches=("round",),
    ),
)

_LIES = (
    LessonStep(
        Text(
            "You have packed two cheese and an apple. Under “You say”, tap the apple to call it "
            "cheese. Then declare."
        ),
        declare(cheese=3),
        replies=((TUCK, INSPECT),),
        focus="claims",
        teaches=("gate",),
        ruling=Text("Only legal goods can be named."),
    ),
    LessonStep(
        Text("Caught! The cards that match your words still get in, but the apple is lost."),
        focus="verdict",
        teaches=("inspect",),
        ruling=Text("A misnamed card is seized, even a legal one."),
    ),
    LessonStep(
        Text("You get no coins, and pay none."),
        replies=(*suitcase(MARIAN, {"bread": 3}, bread=2, apple=1), (TUCK, PASS)),
        focus="players",
        teaches=("inspect",),
        ruling=Text(
            "The apple scores {points} for Tuck. A seized card cannot be sold, and wins no bonus "
            "card.",
            points=points_text(RULES.goods["apple"].value),
        ),
    ),
    LessonStep(
        Text(
            "Marian called her apple bread too, but Tuck let her pass. Then all legal cards reach "
            "the warehouse, whatever they were called."
        ),
        focus="verdict",
        teaches=("pass",),
    ),
)

# It takes four full suitcases to empty a sheriff's purse, and so five players.
_JOHN, _WILL = 3, 4
_GOODS_BY_SEAT = ("apple", "bread", "apple", "cheese", "chicken")
_FINE = _LEGAL_CARDS * RULES.fine_per_card
_LEFT = RULES.starting_coins + RULES.sheriff_income - 3 * _FINE
_DEBT = (
    LessonStep(
        Text(
            "You are the sheriff, and have already paid fines for two true suitcases. John says "
            "“three cheese”. Inspect him too."
        ),
        INSPECT,
        focus="gate",
    ),
    LessonStep(
        Text(
            "True again! The fine is {fine} for each card, so you pay {total} and have {left} "
            "left.",
            fine=coins_text(RULES.fine_per_card),
            total=_FINE,
            left=_LEFT,
        ),
        replies=suitcase(_WILL, chicken=3),
        focus="verdict",
        teaches=("inspect",),
    ),
    LessonStep(
        Text("You may inspect even if you cannot afford the fine. Open Will's suitcase."),
        INSPECT,
        focus="gate",
    ),
    LessonStep(
        Text("True as well, and you are {coins} short.", coins=coins_text(_FINE - _LEFT)),
        focus="verdict",
        teaches=("inspect",),
        ruling=Text("You pay all that you have, and owe the rest. The bank pays Will in full."),
    ),
    LessonStep(
        Text("Your income has come, but the debt stays."),
        focus="players",
        teaches=("inspect", "scoring"),
        ruling=Text("A debt is never repaid. Each coin of it costs 1 point at the end."),
    ),
)

SET_UP = Chapter("set-up", Text("The cards and the set-up"), REAL._replace(steps=_SET_UP))
LIES = Chapter(
    "lies",
    Text("Lies and seizures"),
    REAL._replace(opening=((YOU, load(cheese=2, apple=1)),), steps=_LIES),
)
DEBT = Chapter(
    "debt",
    Text("Fines and debt"),
    REAL._replace(
        names=(*NAMES, Text("John"), Text("Will")),
        deal=deal(
            first=YOU,
            hands=[[good] * 3 + ["straw", "pelt", "silk"] for good in _GOODS_BY_SEAT],
            bonuses=["cheese_4", "apple_8", "chicken_4", "bread_6", "bread_2"],
        ),
        opening=(
            *suitcase(MARIAN, bread=3),
            (YOU, INSPECT),
            *suitcase(TUCK, apple=3),
            (YOU, INSPECT),
            *suitcase(_JOHN, cheese=3),
        ),
        steps=_DEBT,
    ),
)
