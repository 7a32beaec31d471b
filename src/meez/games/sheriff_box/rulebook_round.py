"""The rulebook's sections on a round, from the market to the next sheriff."""

from meez.core.amounts import coins_text
from meez.core.language import Text, plural
from meez.core.rulebook import Section, ruling, section
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_common.goods import cards_text


def round_sections(rules: Rules) -> tuple[Section, ...]:
    return (
        *([_market(rules)] if rules.max_exchange else []),
        _load(rules),
        _declare(),
        _offers(rules),
        *([_bounty(rules)] if rules.max_bribe else []),
        _gate(),
        *([_haggle(rules)] if rules.haggles else []),
        _passing(rules),
        _inspection(rules),
        _penalty(),
        _next_round(rules),
    )


def _market(rules: Rules) -> Section:
    return section(
        "market",
        Text("The market"),
        Text(
            "A merchant's round begins here. Keep your hand, or set aside up to {most} and draw "
            "until it is full again. What you set aside joins the discards after you have drawn, "
            "face up for all to see.",
            most=cards_text(min(rules.max_exchange, rules.hand_size)),
        ),
    )


def _load(rules: Rules) -> Section:
    most = min(rules.max_load, rules.hand_size)
    several = Text(
        "Put from 1 to {most} cards of your hand in your suitcase, face down, in any mix.",
        most=most,
    )
    return section(
        "load",
        Text("Loading your suitcase"),
        several if most > 1 else Text("Put one card of your hand in your suitcase, face down."),
        ruling(
            Text(
                "If you have no card to load, you miss this round, and make no deals in it. The "
                "round counts even if no one has a suitcase."
            )
        ),
    )


def _declare() -> Section:
    return section(
        "declare",
        Text("Declaring"),
        Text(
            "Name one legal good, and so claim that your suitcase holds nothing else. You may lie "
            "about the good, but everyone sees how many cards there are."
        ),
        ruling(
            Text(
                "With the box, merchants take turns at the market and in declaring. Here you all "
                "pack at once, and see the others' choices only when everyone is done."
            )
        ),
    )


def _offers(rules: Rules) -> Section:
    with_coins = Text(
        "With the box you may talk your way to any deal. Here a deal is up to {most}, no more "
        "than the merchant has, and one card if you like.",
        most=coins_text(rules.max_bribe),
    )
    without_coins = Text(
        "With the box you may talk your way to any deal. Here a deal is one card at most, and "
        "these rules allow no coins in it."
    )
    return section(
        "offers",
        Text("Offers"),
        Text(
            "Once all have packed, each merchant tells the sheriff what they will pay to be let "
            "through. You may offer nothing. An honest merchant may offer a bribe too, to look "
            "guilty and be inspected."
        ),
        ruling(with_coins if rules.max_bribe else without_coins),
        ruling(
            Text(
                "You promise a card by naming its good. It may be on your stall or in your "
                "suitcase, or you may be bluffing and have none."
            )
        ),
        ruling(Text("Offers stay sealed until the last is in. Then everyone sees them all.")),
    )


def _bounty(rules: Rules) -> Section:
    return section(
        "bounty",
        Text("Bounties"),
        ruling(
            Text(
                "Before you make your offer, you may put a bounty on one other merchant's "
                "suitcase: up to {most}, if you have them. You pay it to the sheriff only if that "
                "suitcase is inspected, whatever is found. It is sealed, like an offer.",
                most=coins_text(rules.max_bribe),
            )
        ),
    )


def _gate() -> Section:
    return section(
        "gate",
        Text("At the gate"),
        Text(
            "All the suitcases now wait at the gate. The sheriff takes them in any order, and "
            "must in the end let each one pass or inspect it."
        ),
    )


def _haggle(rules: Rules) -> Section:
    return section(
        "haggle",
        Text("Haggling"),
        ruling(
            plural(
                "Before deciding, the sheriff may demand a deal of their own, within the limits of "
                "an offer. Each suitcase can get {count} demand.",
                "Before deciding, the sheriff may demand a deal of their own, within the limits of "
                "an offer. Each suitcase can get {count} demands.",
                rules.haggles,
            )
        ),
        ruling(
            Text(
                "That merchant answers at once. If they accept, the suitcase passes on those "
                "terms, and cannot be inspected. Or they make any offer, even the same one, in "
                "place of their last, and the sheriff chooses again."
            )
        ),
    )


def _passing(rules: Rules) -> Section:
    coins = Text(
        "Then you pay the coins of the deal, or all that you have left if that is less. No "
        "one pays a bounty on your suitcase."
    )
    return section(
        "pass",
        Text("If you pass"),
        Text(
            "Everything in your suitcase goes to your stall: legal goods face up, declared or not, "
            "and contraband face down. A sheriff who lets you pass takes your latest offer."
        ),
        coins if rules.max_bribe else None,
        Text(
            "If the deal names a card and your stall now has one, it goes to the sheriff's stall. "
            "If you have none, you owe nothing in its place, but everyone learns of your empty "
            "promise."
        ),
    )


def _inspection(rules: Rules) -> Section:
    bounties = Text(
        "First the sheriff collects each bounty on your suitcase, or as much of it as its giver "
        "still has."
    )
    return section(
        "inspection",
        Text("If you are inspected"),
        bounties if rules.max_bribe else None,
        Text(
            "Your offer is off, and everyone sees your cards. Those of the good that you declared "
            "go to your stall."
        ),
        Text("If you told the truth, the sheriff pays you the penalty of every card."),
        Text(
            "If you lied, all the other cards are seized and discarded, even legal ones. You pay "
            "the sheriff the penalty of each seized card."
        ),
    )


def _penalty() -> Section:
    return section(
        "penalty",
        Text("Paying a penalty"),
        Text(
            "Pay in coins while you have any. Pay the rest with cards, from your stall to theirs, "
            "each at its value: legal goods first, and then contraband. You get no change. If "
            "your stall runs out, the rest is forgiven."
        ),
        ruling(
            Text(
                "With the box you choose which cards to give. Here the cheapest go first, and "
                "equal ones in the alphabetical order of their names in the rules file."
            )
        ),
    )


def _next_round(rules: Rules) -> Section:
    return section(
        "next_round",
        Text("The next round"),
        Text(
            "When the gate is clear, the next player clockwise becomes sheriff. Unless the game is "
            "over, everyone draws until they hold {cards}, the new sheriff first.",
            cards=cards_text(rules.hand_size),
        ),
        Text("Whenever a card is needed from an empty deck, the discards become the new deck."),
        ruling(Text("If the discards are gone too, you draw nothing.")),
    )
