"""The rules in words, with one rule set's own numbers and options."""

from meez.core.amounts import coins_text, points_text
from meez.core.language import Text
from meez.core.rulebook import Paragraph, Section, first_seat, ruling, section
from meez.games.sheriff.card_notes import bonus_notes, card_count, every_coins, good_notes
from meez.games.sheriff.cards import OPENING_HANDS, Rules
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.stated import keeps_stated_figures


def rulebook(game: Sheriff, *, printed: bool = False) -> tuple[Section, ...]:
    """`printed` words it for a real table, whose rules and number of players are settled."""
    rules = game.rules
    return (
        _about(game, printed),
        _goods(rules),
        _setup(rules, printed),
        _round(game, printed),
        _market(rules, printed),
        _gate(rules),
        _passing(),
        _inspection(rules),
        *([_bribes(rules)] if rules.max_bribe else []),
        _bonuses(rules),
        _scoring(rules),
        _secrets(printed),
    )


def _about(game: Sheriff, printed: bool) -> Section:
    rules = game.rules
    faithful = Text(
        "These rules keep every figure that the Persian description states, except the number of "
        "rounds. With its fines, inspecting costs almost nothing: for real bluffing, choose "
        "“Bluff”."
    )
    return section(
        "about",
        Text("The game in brief"),
        Text(
            "You are merchants, bringing goods into the city. Each round one of you is the "
            "sheriff. You hand over a shut suitcase and say what is in it, truly or not. The "
            "sheriff believes you or opens it. After {rounds}, the highest score wins.",
            rounds=game.describe_length(),
        ),
        Text(
            "The usual rules come from a Persian description of the game, and the published "
            "Sheriff of Nottingham differs from them. Where that description is silent or says two "
            "things, we chose a rule and marked it “Ruling”."
        ),
        faithful
        if not printed and rules.rounds_by_players and keeps_stated_figures(rules)
        else None,
    )


def _goods(rules: Rules) -> Section:
    return section(
        "goods",
        Text("The goods"),
        Text(
            "Legal goods score in your warehouse. Contraband, which wears a mask, must be "
            "smuggled in and then sold on the black market."
        ),
        ruling(
            Text(
                "The Persian description gives only the contraband's values and one bonus card. "
                "We chose the other usual figures: the legal goods' values, the black market's "
                "prices, the other bonus cards and the numbers of cards."
            )
        ),
        cards=good_notes(rules),
    )


def _setup(rules: Rules, printed: bool) -> Section:
    if rules.opening_hand == "random":
        hand = Paragraph(
            Text(
                "Our own rule: you start with {cards} of any sort.",
                cards=card_count(rules.hand_size),
            )
        )
    else:
        legal, contraband = OPENING_HANDS[rules.opening_hand]
        hand = ruling(
            Text(
                "The Persian description gives two different opening hands. Here you start with "
                "{legal} legal and {contraband} contraband cards, drawn at random.",
                legal=legal,
                contraband=contraband,
            )
        )
    on_screen = Text(
        "You each get {coins}, an empty bag and a marker at 0 on the score board. One bonus "
        "card for each player lies face up.",
        coins=coins_text(rules.starting_coins),
    )
    on_paper = Text(
        "You each get {coins}, an empty bag and a marker at 0 on the score track. Shuffle the "
        "bonus cards and lay {cards} face up. The others are not used.",
        coins=coins_text(rules.starting_coins),
        cards=card_count(rules.players),
    )
    return section(
        "setup",
        Text("Setting up"),
        on_paper if printed else on_screen,
        first_seat(Text("The first sheriff is agreed or drawn by lot."), Text("first sheriff")),
        hand,
        ruling(Text("All the other goods are shuffled into the deck.")),
    )


def _round(game: Sheriff, printed: bool) -> Section:
    rules = game.rules
    return section(
        "round",
        Text("A round"),
        Text(
            "Every round, the first too, begins with income: {merchant} for each merchant and "
            "{sheriff} for the sheriff. Then the black market opens, and then the merchants come "
            "to the gate.",
            merchant=coins_text(rules.merchant_income),
            sheriff=coins_text(rules.sheriff_income),
        ),
        Text(
            "After the last suitcase, the next player clockwise becomes sheriff. Starting with "
            "them, everyone draws until they hold {cards}.",
            cards=card_count(rules.hand_size),
        ),
        ruling(Text("An empty deck stays empty, and a larger hand keeps all its cards.")),
        None if printed else _length(rules),
        game.caveat(),
    )


def _length(rules: Rules) -> Text | None:
    if not rules.rounds_by_players:
        return None
    lengths = zip(Sheriff.player_counts, rules.rounds_by_players, strict=True)
    return Text(
        "The number of rounds follows the number of players: {lengths}.",
        lengths=[
            Text("{rounds} with {players} players", rounds=rounds, players=players)
            for players, rounds in lengths
        ],
    )


def _market(rules: Rules, printed: bool) -> Section:
    selling, who_is_asked = {
        "bag": (
            Text("Merchants all choose at once, and each sale is paid at once."),
            Text("With an empty bag you have nothing to choose."),
        ),
        "bag_and_hand": (
            Text(
                "Merchants all choose at once, and each sale is paid at once. You may also sell "
                "contraband from your hand, which is not refilled until the round ends; of one "
                "kind, the bag's cards go first."
            ),
            Text("Every merchant is asked, so that no one is given away."),
        ),
    }[rules.black_market]
    return section(
        "market",
        Text("The black market"),
        Text(
            "Each merchant may sell any of the contraband in their bag, face down, for its price. "
            "Sold cards leave the game. The sheriff cannot sell."
        ),
        ruling(selling if printed else Text("{text} {more}", text=selling, more=who_is_asked)),
        Text("Watch the end: what you smuggle after your last market can never be sold."),
    )


def _gate(rules: Rules) -> Section:
    return section(
        "gate",
        Text("At the gate"),
        Text(
            "On your turn, put from 1 to {most} cards of your hand in the suitcase, face down. "
            "Then declare them. You may mix kinds, and you may lie about kinds, but the number "
            "of cards must be true. The sheriff then lets you pass, or inspects.",
            most=rules.max_load,
        ),
        ruling(
            Text(
                "Only legal goods can be declared. Merchants go one at a time, clockwise from "
                "the sheriff, and one with no cards is skipped."
            )
        ),
    )


def _passing() -> Section:
    return section(
        "pass",
        Text("If you pass"),
        Text(
            "Your legal cards go face up to your warehouse, declared or not. Your contraband "
            "goes face down into your bag."
        ),
    )


def _inspection(rules: Rules) -> Section:
    seizures = {
        "reward": Text(
            "Seized cards lie face up in the sheriff's seized pile, and score their value. They "
            "cannot be sold, and win no bonus cards."
        ),
        "penalty": Text(
            "Seized contraband goes into the sheriff's own bag, to be sold or paid for like any "
            "other. Seized legal cards score in the seized pile, but win no bonus cards."
        ),
        "discard": Text(
            "Seized contraband leaves the game. Seized legal cards score in the sheriff's "
            "seized pile, but win no bonus cards."
        ),
    }
    if rules.flat_seizure:
        seizures["reward"] = Text(
            "Seized cards lie face up in the sheriff's seized pile. There a contraband card scores "
            "{points}, whatever its value, and a legal card scores its value. They cannot be sold, "
            "and win no bonus cards.",
            points=points_text(rules.flat_seizure),
        )
    liar_fine = Text(
        "Our own rule: a caught liar also pays the sheriff {coins} for each seized card.",
        coins=coins_text(rules.liar_fine),
    )
    return section(
        "inspect",
        Text("If you are inspected"),
        Text(
            "Everyone sees your cards. If you told the truth, they all go to your warehouse, and "
            "the sheriff pays you {coins} for each.",
            coins=coins_text(rules.fine_per_card),
        ),
        Text(
            "If you lied, the cards that match your words still go to your warehouse. The "
            "sheriff seizes the rest, and you get no coins. Say “three cheese” over two cheese "
            "and a silk: the cheese arrives, and the silk is seized."
        ),
        liar_fine if rules.liar_fine else None,
        ruling(Text("Every card that differs from your words is seized, even a legal one.")),
        ruling(seizures[rules.seized_contraband]),
        ruling(
            Text(
                "If you cannot pay a fine, you pay all your coins and owe the rest. The bank "
                "makes up the sum for the other player. A debt is never repaid."
            )
        ),
    )


def _bribes(rules: Rules) -> Section:
    return section(
        "bribes",
        Text("Bribes"),
        Text(
            "Our own rule: with your declaration you may offer the sheriff up to {coins}, if you "
            "have them. You pay only if you are let through.",
            coins=coins_text(rules.max_bribe),
        ),
    )


def _bonuses(rules: Rules) -> Section:
    return section(
        "bonuses",
        Text("Bonus cards"),
        Text(
            "A face-up bonus card goes to the first player whose warehouse holds the goods that "
            "it shows. The goods stay where they are."
        ),
        ruling(
            Text(
                "Goods arrive as each suitcase is settled, so the earlier merchant wins a race. "
                "One suitcase can win several cards."
            )
        ),
        cards=bonus_notes(rules),
    )


def _scoring(rules: Rules) -> Section:
    seized = Text(
        "In the seized pile, each contraband card counts as {points}, not as its value.",
        points=points_text(rules.flat_seizure),
    )
    return section(
        "scoring",
        Text("The final score"),
        Text(
            "The game ends with round {rounds}. Add the values in your warehouse and your seized "
            "pile, your bonus cards, and 1 point for {every}. Take away the values in your "
            "bag. The highest score wins.",
            rounds=rules.rounds,
            every=every_coins(rules.coins_per_point),
        ),
        seized if rules.flat_seizure else None,
        ruling(
            Text(
                "Each coin of debt costs 1 point, and cards in hand count for nothing. Most "
                "coins breaks a tie; past that, the win is shared."
            )
        ),
    )


def _secrets(printed: bool) -> Section:
    on_screen = Text(
        "Until the end, the score board leaves out the bags. Only you see your own score with "
        "the bag."
    )
    return section(
        "secrets",
        Text("Who sees what"),
        ruling(
            Text(
                "Only you see the kinds in your hand, bag, suitcase and sale; everyone can count "
                "them. No one knows the deck's order. All else is open, so what a sale paid may "
                "give its cards away."
            )
        ),
        ruling(
            Text("Until the end, the score track leaves out the bags.") if printed else on_screen
        ),
    )
