"""The rules in words, with the numbers of one rule set."""

from meez.core.amounts import coins_text, points_text
from meez.core.language import Text, plural
from meez.core.rulebook import Paragraph, Section, first_seat, ruling, section
from meez.games.taverns.card_notes import card_sections
from meez.games.taverns.cards import Rules
from meez.games.taverns.game import Taverns


def rulebook(game: Taverns, *, printed: bool = False) -> tuple[Section, ...]:
    """`printed` words it for a real table."""
    rules = game.rules
    return (
        section("goal", Text("The idea"), *_goal(rules)),
        section("setup", Text("Set-up"), *_set_up(game)),
        section("roll", Text("1. Roll"), *_roll(rules, printed)),
        section("hire", Text("2. Hire"), *_hire()),
        section("serve", Text("3. Serve"), *_serve()),
        section("improve", Text("4. Improve"), *_improve(rules)),
        section("picks", Text("When two players want one card"), *_picks(rules, printed)),
        section("round_end", Text("The end of a round"), *_round_end(rules)),
        section("game_end", Text("Who wins"), *_game_end(rules)),
        *card_sections(game),
    )


Lines = list[Text | Paragraph]


def _goal(rules: Rules) -> Lines:
    return [
        Text(
            "You run a tavern. Bring guests to your table, serve them with your dice, and spend "
            "what they pay on a better tavern. Once someone has {target}, the game ends and the "
            "best score wins.",
            target=points_text(rules.target_points),
        ),
        Text(
            "A round has four phases: roll, hire, serve and improve. Everyone plays each phase at "
            "once, and the next begins when all have finished."
        ),
        Text(
            "The usual rules come from a Persian description of the game. The published game, The "
            "Taverns of Tiefenthal, differs from them. Where that description leaves something "
            "open, we chose a rule and marked it “Ruling”."
        ),
    ]


def _set_up(game: Taverns) -> Lines:
    rules = game.rules
    start = game.document["start"]

    def named(cards: list[str]) -> object:
        return [game.card_names[card.rpartition("-")[0]] for card in cards] or Text("no one")

    return [
        Text(
            "You start with {coins}, {waiters} and a table.",
            coins=coins_text(rules.starting_coins),
            waiters=plural("{count} waiter", "{count} waiters", rules.waiters),
        ),
        first_seat(Text("The first player is drawn by lot."), Text("first player")),
        ruling(
            Text(
                "The table has {chairs}, and each waiter gives a gold die. Everyone starts with "
                "the same guests. At the table: {seated}. In hand: {hand}. {dice}",
                chairs=plural("{count} chair", "{count} chairs", rules.chairs),
                seated=named(start["seated"]),
                hand=named(start["hand"]),
                dice=_starting_dice(rules),
            )
        ),
        ruling(
            Text(
                "Each round, an offer is dealt face up. Ordinary guests: {guests} for each player. "
                "Special guests: {specials}. Staff, equipment and upgrades: {cards} of each. A "
                "short pile gives what it has, and the offer is not refilled during the round.",
                guests=rules.guest_offer,
                specials=rules.special_offer,
                cards=rules.card_offer,
            )
        ),
        ruling(
            Text(
                "Everything is public, hands too, but for the order of the piles, dice not yet "
                "rolled and picks not yet settled."
            )
        ),
    ]


def _starting_dice(rules: Rules) -> Text:
    brought = sum(rules.guests[card].green for card in rules.start_seated)
    green = min(brought, rules.max_green_dice)
    dice = [
        plural("{count} white die", "{count} white dice", rules.white_dice),
        plural("{count} gold die", "{count} gold dice", rules.waiters),
        plural("{count} green die", "{count} green dice", green),
    ]
    text = Text("Your dice in round 1 are {dice}.", dice=dice)
    if not green:
        return text
    why = Text("The special guests who start at your table have already brought their green dice.")
    return Text("{text} {more}", text=text, more=why)


def _roll(rules: Rules, printed: bool) -> Lines:
    gold = (
        Text("A gold die counts as any number from 1 to 6, so it is never rolled.")
        if printed
        else Text("A gold die counts as any number from 1 to 6, so it shows a wild face.")
    )
    return [
        Text(
            "You roll {white}, any more that your cards give, and your green dice. You may then "
            "reroll any of them, once. The new faces stand.",
            white=plural("{count} white die", "{count} white dice", rules.white_dice),
        ),
        Text("Green dice hire guests. White and gold dice serve them."),
        ruling(
            Text(
                "{gold} However many green dice you win, you roll at most {most}.",
                gold=gold,
                most=rules.max_green_dice,
            )
        ),
    ]


def _hire() -> Lines:
    return [
        Text(
            "To hire a guest from the offer, you need a green die that shows the guest's green "
            "number, and you pay the price. Hire as many as you can and wish, then say done."
        ),
        Text(
            "The guest takes an empty chair. Only if there is none, you send a seated guest away, "
            "to the bottom of that guest's pile."
        ),
        ruling(
            Text(
                "Hiring uses the green die up for this round. A guest from your hand takes an "
                "empty chair for free, and needs no die."
            )
        ),
        ruling(
            Text(
                "A special guest brings a green die on taking a chair. You first roll it in the "
                "next round, and keep it for the rest of the game."
            )
        ),
    ]


def _serve() -> Lines:
    return [
        Text(
            "Serve seated guests with white and gold dice that add up to exactly the guest's "
            "target. A white 2 and a white 4 serve a target of 6. So do a white 2 and a gold die, "
            "or one gold die alone."
        ),
        Text(
            "Each die counts at least 1, and serves once a round. A served guest pays at once and "
            "leaves. The others stay for the next round."
        ),
        ruling(Text("Your cards pay their income as this phase begins.")),
    ]


def _improve(rules: Rules) -> Lines:
    return [
        Text(
            "Buy staff, equipment and upgrades from the offer, then say done. The most staff that "
            "you may have is {staff}, and the most tavern cards is {cards}. Each card also has a "
            "limit of its own.",
            staff=rules.max_staff,
            cards=rules.max_cards,
        ),
        Text("New chairs and points count at once. New dice are first rolled in the next round."),
        ruling(
            Text(
                "Your waiters count as staff. What you start with does not count among your "
                "tavern cards."
            )
        ),
    ]


def _pick_order(rules: Rules, printed: bool) -> Text:
    if rules.pick_order == "turn":
        return Text("The picks are settled in turn order, from the first player.")
    if printed:
        return Text(
            "The order turns round each time picks are settled. In every round, hiring starts from "
            "the first player, and buying from the last. The “Backwards” card shows which way it "
            "runs."
        )
    return Text(
        "The order turns round each time picks are settled. In every round, hiring starts "
        "from the first player, and buying from the last. Your tile shows your place."
    )


def _picks(rules: Rules, printed: bool) -> Lines:
    with_tokens = Text(
        "As hiring or buying starts, put a number on each card that can be picked. To pick a card, "
        "lay your pick token with its number face down. Turn the tokens over together. With no "
        "empty chair, name the guest who leaves as you do. If your card is gone but the offer has "
        "one just like it, take that one."
    )
    on_screen = Text(
        "At this table you can change a pick until it is settled, and line up a second choice "
        "in case it lapses. When you have no other move, the table says done for you."
    )
    return [
        ruling(
            Text(
                "Being quick wins nothing: hiring and buying are sealed picks. When everyone has "
                "picked or said done, the picks are settled one by one. If your card is gone by "
                "then, your pick lapses and costs nothing. Then everyone who picked chooses "
                "again. Done is final for the phase."
            )
        ),
        ruling(_pick_order(rules, printed)),
        with_tokens if printed else on_screen,
    ]


def _round_end(rules: Rules) -> Lines:
    served = (
        Text("Served guests go back to the bottom of their piles.")
        if rules.served_guests == "deck"
        else Text("Served guests are discarded.")
    )
    return [
        Text("What is left of the offer goes under its piles, and a new offer is dealt."),
        ruling(served),
        ruling(
            Text(
                "Before the new offer, each player with an empty chair seats one free guest from "
                "the top of the ordinary pile, in turn order. Then the next player becomes first."
            )
        ),
    ]


def _game_end(rules: Rules) -> Lines:
    return [
        Text(
            "The game ends when someone has {target}. Your final score is your points, plus what "
            "your cards give at the end. The highest wins, so it need not be the "
            "player who ended the game.",
            target=points_text(rules.target_points),
        ),
        ruling(
            Text(
                "The round is always played out. The game also ends after round {rounds}, or when "
                "dealing a new offer empties the pile of ordinary guests; that offer is not "
                "played.",
                rounds=rules.max_rounds,
            )
        ),
        ruling(Text("The most coins breaks a tie. Past that, the win is shared.")),
    ]
