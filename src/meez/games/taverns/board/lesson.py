"""The guided first game: two rounds against Greta."""

from meez.core.board import Lesson, LessonStep
from meez.core.language import Text
from meez.core.to_json import Json
from meez.games.taverns.board.lesson_deal import DEAL, RULES

_GRETA = 1
_KEEP: Json = {"type": "reroll"}
_DONE: Json = {"type": "done"}


def _card(move: str, card: str) -> Json:
    return {"type": move, "card": card}


def _serve(card: str, white: list[int], gold: int = 0) -> Json:
    return {"type": "serve", "card": card, "white": white, "gold": gold}


def _greta(*moves: Json) -> tuple[tuple[int, Json], ...]:
    return tuple((_GRETA, move) for move in moves)


_FIRST_ROUND = (
    LessonStep(
        Text(
            "Welcome to your tavern! Serve guests to earn coins and points. This practice game "
            "ends when someone has 5 points."
        ),
        focus="players",
    ),
    LessonStep(
        Text(
            "These are your guests. The miller needs dice that add up to 6, and pays a coin and "
            "a point. Tap any card to read about it."
        ),
        focus="tavern",
    ),
    LessonStep(
        Text(
            "A round begins with a roll, and you may reroll once. No guest for hire has a green 1 "
            "on the tag, so tap your green die and reroll it."
        ),
        {"type": "reroll", "green": [1]},
        _greta(_KEEP),
    ),
    LessonStep(
        Text(
            "A green 3! The knight's tag asks for just that, and 5 coins. Tap him, then hire him."
        ),
        _card("hire", "knight-3"),
    ),
    LessonStep(
        Text("Your pick stays sealed until Greta has chosen too, so there is never a rush."),
        replies=_greta(_card("hire", "fisher-5")),
        focus="players",
    ),
    LessonStep(
        Text(
            "Now serve. A white 2 and a white 4 make exactly the miller's 6. Tap those two dice, "
            "then the miller."
        ),
        _serve("miller-4", [2, 4]),
    ),
    LessonStep(
        Text(
            "A gold die is any number from 1 to 6. With your white 6, it makes the knight's 12. "
            "Tap the marked dice, then the knight."
        ),
        _serve("knight-3", [6], gold=1),
    ),
    LessonStep(
        Text(
            "There is a quicker way: the table lays out the dice under your guests, and one "
            "button serves them all. Serve the minstrel with it."
        ),
        _serve("minstrel-1", [1], gold=1),
        _greta(_serve("miller-4", [3, 3]), _serve("fisher-5", [5], gold=1), _DONE),
    ),
    LessonStep(
        Text("Spend your coins on a better tavern. The server gives a gold die every round."),
        _card("buy", "server"),
        _greta(_card("buy", "bench")),
    ),
    LessonStep(
        Text("You may buy more, but save the rest for guests. Say that you are done."),
        _DONE,
        _greta(_DONE),
    ),
)

_SECOND_ROUND = (
    LessonStep(
        Text(
            "A new round, and a free guest has taken an empty chair: the countess, worth 2 points. "
            "Your two 6s suit her, so keep these dice."
        ),
        _KEEP,
        _greta(_KEEP),
    ),
    LessonStep(
        Text("A guest from your hand needs only an empty chair. Seat the shepherd."),
        _card("seat", "shepherd-2"),
    ),
    LessonStep(
        Text("You have a green 4 and one chair left. Try for the baker."),
        _card("hire", "baker-4"),
        _greta(_card("hire", "baker-4")),
    ),
    LessonStep(
        Text(
            "Greta picks 1st this round, and took the baker. You paid nothing: hire the monk. "
            "(In a real game, “2nd choice” lines that up in advance.)"
        ),
        _card("hire", "monk-4"),
        _greta(_DONE),
    ),
    LessonStep(
        Text("Your two 6s serve the countess. Tap them and then her, or serve all three at once."),
        _serve("countess-6", [6, 6]),
    ),
    LessonStep(Text("The monk brings your fifth point."), _serve("monk-4", [4], gold=1)),
    LessonStep(
        Text("That makes this the last round, but it is played out. Serve the shepherd too."),
        _serve("shepherd-2", [1, 2]),
        _greta(_serve("baker-4", [4, 5]), _DONE),
    ),
    LessonStep(
        Text("Coins only break ties, so spend them. The tapestry adds 2 to your final score."),
        _card("buy", "tapestry"),
        _greta(_DONE),
    ),
    LessonStep(
        Text("5 points in play and 2 from the tapestry make 7. The best final score wins: yours!"),
        focus="players",
    ),
)

LESSON = Lesson(
    names=(Text("Apprentice"), Text("Greta")),
    learner=0,
    rules=RULES,
    options={},
    deal=DEAL,
    steps=_FIRST_ROUND + _SECOND_ROUND,
)
