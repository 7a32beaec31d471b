"""The rules in words, with one rule set's own numbers. `rulebook_round` has a round's steps."""

from meez.core.amounts import coins_text
from meez.core.language import Text, plural
from meez.core.rulebook import Section, first_seat, ruling, section
from meez.games.sheriff_box.card_notes import good_notes, royal_goods
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.rulebook_round import round_sections
from meez.games.sheriff_common.goods import cards_text


def rulebook(game: SheriffBox) -> tuple[Section, ...]:
    rules = game.rules
    return (
        _goal(game),
        _cards(rules),
        _setup(game),
        *round_sections(rules),
        _kings(rules),
        _end(rules),
        _secrets(),
        _about(),
    )


def _goal(game: SheriffBox) -> Section:
    return section(
        "goal",
        Text("The game in brief"),
        Text(
            "You are merchants with stalls to fill, and you take turns as the sheriff at the city "
            "gate. Each round every merchant packs a suitcase, says what is in it, truly or not, "
            "and may offer a bribe. The sheriff lets it pass or opens it. After {rounds}, the "
            "richest wins.",
            rounds=game.describe_length(),
        ),
        Text(
            "This is our unofficial version of the published game. Where our sources leave a "
            "point open, or a screen needs another way, we chose a rule and marked it “Ruling”."
        ),
    )


def _cards(rules: Rules) -> Section:
    royal = Text(
        "A royal good is contraband that helps you to be king or queen of a legal good. At the "
        "gate it is not that good, and to call it so is a lie."
    )
    return section(
        "cards",
        Text("The goods"),
        Text(
            "Every card on your stall scores its value. Legal goods can be declared, and each has "
            "a king and a queen. Contraband gets in only under a false name. A card's penalty is "
            "what it costs the loser of an inspection."
        ),
        royal if royal_goods(rules) else None,
        cards=good_notes(rules),
    )


def _setup(game: SheriffBox) -> Section:
    rules = game.rules
    first = first_seat(Text("The first sheriff is agreed or drawn by lot."), Text("first sheriff"))
    return section(
        "setup",
        Text("Setting up"),
        Text(
            "You each start with {coins} and an empty stall. There is no income: coins only "
            "change hands.",
            coins=coins_text(rules.starting_coins),
        ),
        first._replace(ruling=True),
        Text(
            "Starting with the sheriff and going clockwise, everyone draws {cards}.",
            cards=cards_text(rules.hand_size),
        ),
        Text(
            "A game has at least {least}, and goes on until all have been sheriff equally often. "
            "For {players} players that makes {rounds}.",
            least=plural("{count} round", "{count} rounds", rules.least_rounds),
            players=rules.players,
            rounds=game.describe_length(),
        ),
    )


def _kings(rules: Rules) -> Section:
    royal = Text("Each royal good on your stall adds the cards that it counts as.")
    return section(
        "kings",
        Text("Kings and queens"),
        Text(
            "When the game ends, each legal good crowns a king: the player with the most of it on "
            "their stall. The runner-up is its queen. Each takes that good's bonus."
        ),
        royal if royal_goods(rules) else None,
        Text(
            "If first place is tied, those players share both bonuses, and no one is queen. If "
            "second place is tied, they share the queen's. Shares are rounded down."
        ),
        ruling(Text("With none of a good, you cannot be its king or its queen.")),
    )


def _end(rules: Rules) -> Section:
    royal = ruling(Text("In a tie, a royal good is just one contraband card."))
    return section(
        "end",
        Text("The final score"),
        Text(
            "After round {rounds}, everyone turns up their contraband. Add your coins, the values "
            "of all the cards on your stall, and your bonuses as king or queen. Your hand is worth "
            "nothing. The highest score wins.",
            rounds=rules.rounds,
        ),
        Text(
            "Of equal scores, the stall with more legal cards wins, and then the one with more "
            "contraband cards. If those are equal too, the win is shared."
        ),
        royal if royal_goods(rules) else None,
    )


def _secrets() -> Section:
    return section(
        "secrets",
        Text("Who sees what"),
        Text(
            "Only you know the kinds in your hand, in your suitcase and among your contraband, "
            "though everyone can count them, and the deck. No one knows what will be drawn next."
        ),
        Text(
            "All else is open: coins, legal goods on stalls, the discards, claims and deals, and "
            "any card that is inspected or changes hands."
        ),
        ruling(
            Text(
                "While merchants pack, and again while they make offers, you learn only who has "
                "finished. What they did is shown when the last of them is done."
            )
        ),
    )


def _about() -> Section:
    return section(
        "about",
        Text("About this version"),
        Text(
            "Meez is unofficial, and has no tie to the game's publisher or its designers. We "
            "follow public accounts of the second edition, in our own words and pictures."
        ),
        Text(
            "We left out the deputies and the sixth player, the black-market cards, the optional "
            "variants, and deals made in free talk: here only the moves on this page bind anyone."
        ),
        Text(
            "Our other Sheriff follows a Persian description: it has income, a black market and "
            "bonus cards, but no haggling, kings or queens."
        ),
        Text(
            "If you enjoy this, the box is worth buying. Nothing on a screen beats lying to a "
            "friend's face."
        ),
    )
