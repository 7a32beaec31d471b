"""The short chapters: the rounds that the first run skips, and another way to end its game."""

from meez.core.amounts import coins_text, points_text
from meez.core.board import LessonStep
from meez.core.language import Text
from meez.games.taverns.board.lesson.deal import GRETAS_FINAL_SCORE, RULES
from meez.games.taverns.board.lesson.script import DONE, KEEP, buy, greta, hire, seat, serve

_MAYOR = RULES.guests["mayor-5"]
_BENCH, _CELLAR, _CASHBOX, _FIREPLACE = (
    RULES.cards[card] for card in ("bench", "cellar", "cashbox", "fireplace")
)

CHAIRS = (
    LessonStep(
        Text("One of your chairs is empty. Seat the fisher from your hand."),
        seat("fisher-5"),
        teaches=("setup", "hire"),
        ruling=Text("A tavern starts with {chairs} chairs.", chairs=RULES.chairs),
    ),
    LessonStep(
        Text(
            "The mayor is a special guest: he brings one more green die. Hiring him takes your "
            "green {number} and {price}.",
            number=_MAYOR.number,
            price=coins_text(_MAYOR.price),
        ),
        focus="specials",
        teaches=("specials",),
    ),
    LessonStep(
        Text(
            "Every chair is taken, so someone must make room. Tap the mayor, then the beggar, "
            "then Hire."
        ),
        hire("mayor-5", replace="beggar-1"),
        greta(hire("judge-6")),
        teaches=("hire",),
    ),
    LessonStep(
        Text(
            "The beggar left without paying, and went under the pile. You may replace a guest "
            "only when no chair is empty."
        ),
        focus="tavern",
        teaches=("hire",),
    ),
    LessonStep(
        Text("Your dice can serve all three guests. Tap the mayor, then Serve."),
        serve("mayor-5", 2, 4, 6),
        teaches=("serve",),
    ),
    LessonStep(Text("Serve the fisher too."), serve("fisher-5", 1, gold=1)),
    LessonStep(
        Text(
            "And now the shepherd. In a real game, the best plan is laid out for you, and one tap "
            "serves them all."
        ),
        serve("shepherd-2", 3),
        greta(serve("trader-1", 6, 6), serve("judge-6", 6, gold=1), serve("shepherd-2", 1, 2)),
    ),
    LessonStep(
        Text(
            "More chairs hold more guests. Buy the bench for {price}: it adds a chair at once.",
            price=coins_text(_BENCH.price),
        ),
        buy("bench"),
        greta(buy("fireplace")),
        teaches=("upgrades",),
    ),
    LessonStep(
        Text(
            "You now have {chairs} chairs. Tap “Done buying”, then count your green dice.",
            chairs=RULES.chairs + _BENCH.chairs,
        ),
        DONE,
        greta(DONE),
    ),
    LessonStep(
        Text("The mayor has left, but you roll his green die."),
        focus="dock",
        teaches=("specials", "hire", "roll"),
        ruling=Text(
            "It is yours for the rest of the game. You roll at most {most} green dice.",
            most=RULES.max_green_dice,
        ),
    ),
)

CARDS = (
    LessonStep(
        Text(
            "Staff give gold dice, and you have {staff} staff. Buy one more server.",
            staff=RULES.max_staff - 1,
        ),
        buy("server"),
        teaches=("staff", "improve"),
        ruling=Text("Your {waiters} waiters count as staff.", waiters=RULES.waiters),
    ),
    LessonStep(
        Text(
            "That makes {most} staff, the most that a tavern may have. You can afford the brewer, "
            "but may not buy him.",
            most=RULES.max_staff,
        ),
        focus="cards",
        teaches=("staff", "improve"),
    ),
    LessonStep(
        Text(
            "Upgrades add chairs or dice. Buy a cellar: {dice} more white dice, from the next "
            "round.",
            dice=_CELLAR.white,
        ),
        buy("cellar"),
        teaches=("upgrades",),
    ),
    LessonStep(
        Text(
            "Each card has its own limit: the cellar's is {limit}. In all, you may buy {most} "
            "cards in a game.",
            limit=_CELLAR.limit,
            most=RULES.max_cards,
        ),
        focus="cards",
        teaches=("improve",),
    ),
    LessonStep(
        Text(
            "Equipment gives points or income. Buy the cashbox: it pays {income} a round.",
            income=coins_text(_CASHBOX.income),
        ),
        buy("cashbox"),
        teaches=("equipment", "guests"),
        ruling=Text("We added income, and chose most cards' figures."),
    ),
    LessonStep(Text("Coins that you do not spend stay with you. Tap “Done buying”."), DONE),
    LessonStep(
        Text(
            "Now you have {white} white dice and {gold} gold ones. Keep them, and watch your "
            "coins.",
            white=RULES.white_dice + _CELLAR.white,
            gold=RULES.max_staff,
        ),
        KEEP,
        greta(KEEP),
        teaches=("roll",),
    ),
    LessonStep(
        Text("Your cashbox has paid you {income}.", income=coins_text(_CASHBOX.income)),
        focus="players",
        teaches=("serve", "equipment"),
        ruling=Text("Income is paid as each serve phase begins."),
    ),
)

PICKS = (
    LessonStep(
        Text("The signboard gives a green die, and only one is on offer. Buy it."),
        buy("signboard"),
        teaches=("upgrades", "setup"),
        ruling=Text("The offer is not refilled during a round."),
    ),
    LessonStep(
        Text("Greta sees that you have picked, but not what."),
        replies=greta(buy("signboard")),
        focus="players",
        teaches=("picks", "setup"),
        ruling=Text("Picks are sealed. Everyone's coins, dice and hand are public."),
    ),
    LessonStep(
        Text("Greta wanted it too, but you are first this round, so it is yours."),
        focus="players",
        teaches=("picks",),
        ruling=Text("Picks are settled in turn order."),
    ),
    LessonStep(
        Text("Everyone who picked may pick again. Save your coins: tap “Done buying”."),
        DONE,
        greta(buy("fireplace"), DONE),
        teaches=("picks",),
        ruling=Text("Once done, you are out for the phase."),
    ),
    LessonStep(
        Text("The cards that were left went under their piles. And now Greta is first."),
        focus="players",
        teaches=("round_end",),
        ruling=Text("Each round, the next player becomes first."),
    ),
    LessonStep(
        Text(
            "In a real game, when someone picks before you, “2nd choice” lines up another card in "
            "case yours is taken."
        ),
        teaches=("picks",),
    ),
    LessonStep(
        Text("This is the Classic way to play. There is also Fair."),
        teaches=("picks",),
        ruling=Text("In Fair, the order turns round each time picks are settled."),
    ),
)

ENDINGS = (
    LessonStep(
        Text(
            "You have {target}, so this is the last round. But Greta leads: with her tapestry, her "
            "final score is {score}.",
            target=points_text(RULES.target_points),
            score=GRETAS_FINAL_SCORE,
        ),
        focus="players",
        teaches=("game_end",),
    ),
    LessonStep(
        Text(
            "The tapestry and the guestbook score only at the end. Their points do not count "
            "toward the {target}.",
            target=RULES.target_points,
        ),
        focus="cards",
        teaches=("game_end", "equipment"),
    ),
    LessonStep(
        Text(
            "The fireplace gives {points} at once. Buy it, and draw level with Greta.",
            points=points_text(_FIREPLACE.points),
        ),
        buy("fireplace"),
        teaches=("equipment",),
    ),
    LessonStep(
        Text("{score} each, but you have more coins: you win!", score=GRETAS_FINAL_SCORE),
        focus="players",
        teaches=("game_end",),
        ruling=Text("Coins break a tie. If they are equal too, the win is shared."),
    ),
    LessonStep(
        Text("A game also ends when the pile of ordinary guests runs out."),
        teaches=("game_end",),
        ruling=Text("And it never lasts more than {rounds} rounds.", rounds=RULES.max_rounds),
    ),
)
