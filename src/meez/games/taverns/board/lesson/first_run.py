"""The first run: a round and a half, then the end of the game."""

from meez.core.amounts import coins_text, points_text
from meez.core.board import LessonStep
from meez.core.language import Text
from meez.games.taverns.board.lesson.deal import GRETAS_FINAL_SCORE, LAST_ROUND, RULES
from meez.games.taverns.board.lesson.script import DONE, KEEP, buy, greta, hire, reroll, seat, serve

_MINSTREL, _HERALD, _MILLER, _COUNTESS, _KNIGHT = (
    RULES.guests[card] for card in ("minstrel-1", "herald-2", "miller-4", "countess-3", "knight-4")
)
_SERVER, _TAPESTRY = RULES.cards["server"], RULES.cards["tapestry"]

_FIRST_ROUND = (
    LessonStep(
        Text(
            "Welcome to your tavern! Serve guests to earn coins and points. The game ends when "
            "someone has {target}.",
            target=points_text(RULES.target_points),
        ),
        focus="players",
        teaches=("goal",),
    ),
    LessonStep(
        Text(
            "A round has four phases: roll, hire, serve and improve. You and Greta play each "
            "phase at the same time."
        ),
        focus="phases",
        teaches=("goal",),
    ),
    LessonStep(
        Text(
            "You start with {coins} and these guests. Each has a target for your dice: the "
            "minstrel wants {target}, and pays {pay}.",
            coins=coins_text(RULES.starting_coins),
            target=_MINSTREL.target,
            pay=coins_text(_MINSTREL.coins),
        ),
        focus="tavern",
        teaches=("setup", "guests"),
    ),
    LessonStep(
        Text(
            "White and gold dice serve guests. You may reroll once a round: tap your three 1s, "
            "and reroll them."
        ),
        reroll(1, 1, 1),
        greta(KEEP),
        teaches=("roll",),
    ),
    LessonStep(
        Text("You got a 4! Now fill your empty chair: tap the miller in your hand, and seat him."),
        seat("miller-4"),
        greta(seat("fisher-5")),
        teaches=("hire",),
        ruling=Text("Guests in your hand sit down for free."),
    ),
    LessonStep(
        Text(
            "The dice must add up to exactly the target. The miller wants {target}: tap a white 2 "
            "and the 4, then tap him.",
            target=_MILLER.target,
        ),
        serve("miller-4", 2, 4),
        teaches=("serve",),
    ),
    LessonStep(
        Text(
            "Your white dice and a gold one make the herald's {target}. A quicker way: tap him, "
            "then Serve.",
            target=_HERALD.target,
        ),
        serve("herald-2", 1, 1, 2, gold=1),
        teaches=("serve", "roll"),
        ruling=Text("A gold die is any number from 1 to 6."),
    ),
    LessonStep(
        Text(
            "Served guests pay and leave. Your last gold die cannot make {target}, so the minstrel "
            "waits for the next round.",
            target=_MINSTREL.target,
        ),
        replies=greta(
            serve("minstrel-1", 3, 4), serve("fisher-5", 1, 6), serve("herald-2", 4, gold=1)
        ),
        focus="tavern",
        teaches=("serve",),
    ),
    LessonStep(
        Text(
            "Now improve your tavern. Buy a server for {price}: from the next round, you have one "
            "more gold die.",
            price=coins_text(_SERVER.price),
        ),
        buy("server"),
        greta(buy("server")),
        teaches=("improve", "staff"),
    ),
    LessonStep(
        Text("You may buy more, but guests cost coins too. Tap “Done buying”."),
        DONE,
        greta(DONE),
        teaches=("improve",),
    ),
)

_SECOND_ROUND = (
    LessonStep(
        Text(
            "A new round, new cards, and a countess worth {points}!",
            points=points_text(_COUNTESS.points),
        ),
        focus="tavern",
        teaches=("round_end",),
        ruling=Text("If a chair is empty as a round ends, one guest comes for free."),
    ),
    LessonStep(
        Text(
            "Green dice hire guests. The guests for hire are sorted by the number that they need, "
            "each with a target, pay and price."
        ),
        teaches=("roll", "guests"),
    ),
    LessonStep(
        Text(
            "The knight needs a green {number}, and you have rolled one. Keep these dice.",
            number=_KNIGHT.number,
        ),
        KEEP,
        greta(KEEP),
        focus="guests",
        teaches=("roll", "hire"),
    ),
    LessonStep(
        Text("The knight costs {price}. Tap him, then hire him.", price=coins_text(_KNIGHT.price)),
        hire("knight-4"),
        greta(hire("knight-4")),
        teaches=("hire", "picks"),
        ruling=Text("Picks stay sealed until all have chosen, so speed wins nothing."),
    ),
    LessonStep(
        Text("Greta picked him too, and she is first this round. Hire the judge instead."),
        hire("judge-4"),
        greta(seat("miller-4")),
        teaches=("picks",),
        ruling=Text("A lost pick costs you nothing."),
    ),
    LessonStep(
        Text(
            "The weaver also needs a green {number}, but yours is gone. Tap “Done hiring”.",
            number=RULES.guests["weaver-4"].number,
        ),
        DONE,
        focus="guests",
        teaches=("hire",),
        ruling=Text("Hiring uses the green die up for the round."),
    ),
)

BEGINNING = _FIRST_ROUND + _SECOND_ROUND

LAST_GUEST = LessonStep(
    Text(
        "It is round {round}, and you have {points}. Serve the knight to reach {target}!",
        round=LAST_ROUND,
        points=points_text(RULES.target_points - _KNIGHT.points),
        target=RULES.target_points,
    ),
    serve("knight-2", 6, 6),
    teaches=("game_end",),
)

VICTORY = (
    LessonStep(
        Text(
            "Greta's cards lift her final score to {score}. Buy the tapestry: it adds {points} to "
            "yours.",
            score=GRETAS_FINAL_SCORE,
            points=points_text(_TAPESTRY.end_points),
        ),
        buy("tapestry"),
        teaches=("game_end", "equipment"),
        ruling=Text("The last round is played out."),
    ),
    LessonStep(
        Text(
            "You have {own} to Greta's {score}. The best final score wins, no matter who "
            "reached {target}. Well played!",
            own=RULES.target_points + _TAPESTRY.end_points,
            score=GRETAS_FINAL_SCORE,
            target=RULES.target_points,
        ),
        focus="players",
        teaches=("game_end",),
    ),
)
