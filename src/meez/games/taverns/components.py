"""Taverns in cardboard."""

from heapq import nlargest

from meez.core.components import BOARD_ROWS, BOARD_WIDTH, Area, Components, Piece, Pile
from meez.core.counters import RUNNING_OUT, coin_pieces
from meez.core.language import Text, plural
from meez.core.rulebook import Section, section
from meez.core.tracks import lap_tokens, round_marker, round_track, score_markers, score_track
from meez.games.taverns.cards import STAFF, Rules
from meez.games.taverns.game import Taverns
from meez.games.taverns.limits import Limits
from meez.games.taverns.printed_cards import card_piles
from meez.games.taverns.rulebook import rulebook

_WINE, _OAK = "#6d2231", "#7a4a2a"


def components(game: Taverns) -> Components:
    rules, players = game.rules, game.players
    limits = Limits(rules)
    target = Text("Reaching {target} ends the game with that round.", target=rules.target_points)
    highest = max(limits.score, rules.target_points)
    ending = Text("The game ends with round {rounds} at the latest.", rounds=rules.max_rounds)
    coins = coin_pieces(_ample_coins(rules, limits), players)
    return Components(
        piles=[
            *card_piles(game),
            Pile(Text("Waiters and tables"), _starting_cards(rules), picture="table", colour=_OAK),
            Pile(Text("Turn order"), _order_cards(rules), picture="pennant", colour=_WINE),
            Pile(Text("Tavern boards"), _boards(rules, limits.chairs), "board", "signboard", _WINE),
            Pile(Text("Coins"), coins, "token", two_sided=True),
            *_pick_tokens(rules),
            score_markers(players),
            lap_tokens(0, highest, players),
            round_marker("hourglass"),
        ],
        tracks=[
            score_track(0, highest, target, rules.target_points)._replace(colour=_WINE),
            round_track(rules.max_rounds, ending, "hourglass")._replace(colour=_OAK),
        ],
        bring=_to_bring(rules, limits),
        rulebook=_rulebook(game),
    )


def _ample_coins(rules: Rules, limits: Limits) -> int:
    """For one player. A point takes about a round, and most takings are soon spent."""
    rounds = min(rules.max_rounds, rules.target_points)
    takings = (limits.coins - rules.starting_coins) * rounds // rules.max_rounds
    return rules.starting_coins + takings // 3


def _starting_cards(rules: Rules) -> list[Piece]:
    waiter = Text("Gives 1 gold die. Counts as staff, but not among your tavern cards.")
    table = Text(
        "Has {chairs}. Does not count among your tavern cards.",
        chairs=plural("{count} chair", "{count} chairs", rules.chairs),
    )
    return [
        Piece(Text("Waiter"), rules.waiters * rules.players, waiter, picture="waiter"),
        Piece(Text("Starting table"), rules.players, table, picture="table"),
    ]


def _order_cards(rules: Rules) -> list[Piece]:
    first = Text("Roll, hire, serve, improve. After the round, hand this card to the next player.")
    backwards = Text(
        "While this card is face up, picks are settled from the last player. Turn it over each "
        "time picks are settled. It is face down as hiring starts, and face up as buying starts."
    )
    return [
        Piece(Text("First player"), 1, first, picture="pennant"),
        Piece(Text("Backwards"), int(rules.pick_order != "turn"), backwards, picture="seal"),
    ]


def _boards(rules: Rules, most_chairs: int) -> list[Piece]:
    """A tavern with more chairs than one sheet holds has a second."""
    extra = Text("Only once your cards give you this many chairs.")
    chairs = [
        Area(Text("Chair {number}", number=at), extra if at > rules.chairs else None, "chair")
        for at in range(1, most_chairs + 1)
    ]
    each = BOARD_WIDTH * BOARD_ROWS
    return [
        Piece(Text("Tavern {number}", number=seat + 1), seat=seat, areas=chairs[at : at + each])
        for seat in range(rules.players)
        for at in range(0, most_chairs, each)
    ]


def _pick_tokens(rules: Rules) -> list[Pile]:
    rows = [rules.guest_offer * rules.players + rules.special_offer, 3 * rules.card_offer]
    numbers = [Text("{value}", value=number) for number in range(1, max(rows) + 1)]
    own = [Piece(number, seat=seat) for seat in range(rules.players) for number in numbers]
    offer = [Piece(number) for number in numbers]
    return [
        Pile(Text("Pick tokens"), own, "token", "seal", _WINE),
        Pile(Text("Numbers for the offer"), offer, "token", "tick", _OAK, two_sided=True),
    ]


def _most_gold(rules: Rules, limits: Limits) -> int:
    """Unlike `limits.gold`, this minds the limit on staff, so that no one buys dice in vain."""
    staff: list[int] = []
    others: list[int] = []
    for key, card in rules.cards.items():
        (staff if card.pile == STAFF else others).extend([card.gold] * limits.owned[key])
    hired = nlargest(rules.max_staff - rules.waiters, staff)
    return rules.waiters + sum(nlargest(rules.max_cards, hired + others))


def _to_bring(rules: Rules, limits: Limits) -> list[Text]:
    white, green, gold = limits.white, rules.max_green_dice, _most_gold(rules, limits)
    players = rules.players
    dice = [
        (white, Text("{count} white dice: up to {each} each", count=white * players, each=white)),
        (green, Text("{count} green dice: up to {each} each", count=green * players, each=green)),
        (
            gold,
            Text(
                "{count} gold dice: up to {each} each. No face matters, so buttons will do",
                count=gold * players,
                each=gold,
            ),
        ),
    ]
    wanted = [text for each, text in dice if each]
    if _needs_tally(rules):
        wanted.append(Text("A pencil and paper, to count the guests that each player serves"))
    return wanted


def _needs_tally(rules: Rules) -> bool:
    counted = any(card.point_per_guests and card.copies for card in rules.cards.values())
    return counted and rules.served_guests == "deck"


def _rulebook(game: Taverns) -> list[Section]:
    goal, *rest = rulebook(game, printed=True)
    return [goal, _at_the_table(game.rules), *rest]


def _at_the_table(rules: Rules) -> Section:
    served = (
        Text("Count on paper the guests that each player serves, since a card may reward them.")
        if _needs_tally(rules)
        else Text("Keep the guests that you have served beside your board, so they can be counted.")
    )
    return section(
        "printed",
        Text("The printed pieces"),
        Text(
            "Each player takes the board, the score marker and the pick tokens of one colour, "
            "their waiters and table, and one set of the cards marked “Starting guest”. Shuffle "
            "the other guests, the special guests, the staff, the equipment and the upgrades "
            "into five face-down piles."
        ),
        Text(
            "The coins are the bank. Score markers start on 0, and the round marker on 1. Seated "
            "guests lie on the chairs of your board. Take a die from the supply when you win it, "
            "so that the dice before you are those that you own."
        ),
        served if _needs_tally(rules) or rules.served_guests == "discard" else None,
        RUNNING_OUT,
    )
