"""The five piles in cardboard."""

from collections import Counter

from meez.core.components import Figure, Piece, Pile
from meez.core.language import Text
from meez.games.taverns.card_notes import card_gives, guest_pays, with_green_dice
from meez.games.taverns.cards import STAFF, Piles
from meez.games.taverns.game import Taverns

# Each pile's title, and the picture and colour of its back.
_PILES = (
    (Text("Guests"), "mug", "#9a5b13"),
    (Text("Special guests"), "star", "#256b40"),
    (Text("Staff"), "waiter", "#a8381b"),
    (Text("Equipment"), "cashbox", "#6b3a96"),
    (Text("Upgrades"), "chair", "#1f6485"),
)
_GAINS = {
    "coins": (Text("Coins"), "coin"),
    "points": (Text("Points"), "star"),
    "gold": (Text("Gold dice"), "die-gold"),
    "white": (Text("White dice"), "die-white"),
    "green": (Text("Green dice"), "die-green"),
    "chairs": (Text("Chairs"), "chair"),
    "income": (Text("Income"), "coin"),
    "end_points": (Text("At the end"), "pennant"),
    "point_per_guests": (Text("Guests for a point"), "mug"),
}


def card_piles(game: Taverns) -> list[Pile]:
    """A starting guest has the back of the pile that it may come to join."""
    rules, piles = game.rules, []
    starting = ((True, rules.start_seated), (False, rules.start_hand))
    for pile, (title, picture, colour) in enumerate(_PILES):
        face = _guest if pile < STAFF else _tavern_card
        extra = [
            _starting_guest(game, card, count * game.players, seated)
            for seated, cards in starting
            for card, count in Counter(cards).items()
            if rules.pile_of(card) == pile
        ]
        dealt = [face(game, card, count) for card, count in Counter(rules.piles[pile]).items()]
        count = sum(piece.copies for piece in extra)
        note = Text("Starting guests among them: {count}", count=count) if count else None
        piles.append(Pile(title, extra + dealt, picture=picture, colour=colour, note=note))
    return piles


def _gains(card: object) -> list[Figure]:
    return [
        Figure(label, getattr(card, key), picture)
        for key, (label, picture) in _GAINS.items()
        if getattr(card, key, 0)
    ]


def _guest(game: Taverns, card: str, copies: int) -> Piece:
    guest = game.rules.guests[card]
    figures = game.document["guests"][guest.kind]
    text = Text(
        "Serve with exactly {target}, and get {pay}.", target=guest.target, pay=guest_pays(figures)
    )
    return Piece(
        guest.name,
        copies,
        with_green_dice(text, figures),
        card=guest.kind,
        corner=Figure(Text("Target"), guest.target),
        figures=_gains(guest),
        cost=[
            Figure(Text("Green number"), guest.number, f"green-{guest.number}"),
            Figure(Text("Price"), guest.price, "coin"),
        ],
    )


def _starting_guest(game: Taverns, card: str, copies: int, seated: bool) -> Piece:
    piece = _guest(game, card, copies)
    if not seated:
        return piece._replace(label=Text("Starting guest: in hand"))
    if game.rules.guests[card].green:
        piece = piece._replace(text=Text("{note} At set-up: from round 1.", note=piece.text))
    return piece._replace(label=Text("Starting guest: at the table"))


def _tavern_card(game: Taverns, key: str, copies: int) -> Piece:
    card = game.rules.cards[key]
    return Piece(
        card.name,
        copies,
        Text(
            "Gives {effects}. One player may own {limit} at most.",
            effects=card_gives(game.document[Piles._fields[card.pile]][key]),
            limit=card.limit,
        ),
        card=key,
        figures=_gains(card),
        cost=[Figure(Text("Price"), card.price, "coin")],
    )
