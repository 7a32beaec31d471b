"""What each guest and tavern card costs and does, for the rulebook."""

from collections.abc import Callable, Mapping

from meez.core.amounts import coins_text, points_text
from meez.core.language import Text, plural
from meez.core.rulebook import CardNote, Paragraph, Section
from meez.core.to_json import Json
from meez.games.taverns.game import Taverns


def _green_dice(count: int) -> Text:
    return plural("{count} more green die", "{count} more green dice", count)


_EFFECTS: Mapping[str, Callable[[int], Text]] = {
    "gold": lambda count: plural("{count} more gold die", "{count} more gold dice", count),
    "white": lambda count: plural("{count} more white die", "{count} more white dice", count),
    "green": _green_dice,
    "chairs": lambda count: plural("{count} more chair", "{count} more chairs", count),
    "income": lambda count: Text(
        "{coins} at the start of each serve phase", coins=coins_text(count)
    ),
    "points": lambda count: Text("{points} at once", points=points_text(count)),
    "end_points": lambda count: Text("{points} in the final score only", points=points_text(count)),
    "point_per_guests": lambda count: plural(
        "1 point in the final score for each guest that you served",
        "1 point in the final score for each {count} guests that you served",
        count,
    ),
}


def card_sections(game: Taverns) -> list[Section]:
    def notes(cards: Json, describe: Callable[[Json], Text]) -> tuple[CardNote, ...]:
        return tuple(
            CardNote(key, game.card_names[key], describe(card)) for key, card in cards.items()
        )

    document = game.document
    ordinary = {key: guest for key, guest in document["guests"].items() if not guest.get("green")}
    special = {key: guest for key, guest in document["guests"].items() if guest.get("green")}
    reading = Text(
        "The number in a guest's corner is the target. Under the name is what the guest pays. "
        "The tag below shows the green die and the coins that hire the guest."
    )
    ours = Text(
        "The Persian description gives only three example cards and the range of the guests' "
        "numbers. We chose the other figures, and added income, points for guests served and "
        "cards with several effects."
    )
    sections = [
        Section(
            "guests",
            Text("Guests"),
            (Paragraph(reading), Paragraph(ours, ruling=True)),
            notes(ordinary, _guest),
        ),
        Section("specials", Text("Special guests"), (), notes(special, _guest)),
        Section("staff", Text("Staff"), (), notes(document["staff"], _tavern_card)),
        Section("equipment", Text("Equipment"), (), notes(document["equipment"], _tavern_card)),
        Section("upgrades", Text("Upgrades"), (), notes(document["upgrades"], _tavern_card)),
    ]
    return [section for section in sections if section.cards]


def guest_pays(guest: Json) -> object:
    pay = [
        word(guest[key])
        for key, word in (("coins", coins_text), ("points", points_text))
        if guest.get(key)
    ]
    return pay or Text("nothing")


def _guest(guest: Json) -> Text:
    note = Text(
        "Serve with dice that add up to {target}, and get {pay}. Hire for {price} and a green die "
        "that shows the number on the card's tag.",
        target=guest["target"],
        pay=guest_pays(guest),
        price=coins_text(guest["price"]),
    )
    return with_green_dice(note, guest)


def with_green_dice(note: Text, guest: Json) -> Text:
    if not guest.get("green"):
        return note
    return Text(
        "{note} On taking a chair, gives you {dice} for good, from the next round.",
        note=note,
        dice=_green_dice(guest["green"]),
    )


def card_gives(card: Json) -> object:
    return [word(card[key]) for key, word in _EFFECTS.items() if card.get(key)] or Text("nothing")


def _tavern_card(card: Json) -> Text:
    return Text(
        "Gives {effects}. Costs {price}. One player may own {limit} at most.",
        effects=card_gives(card),
        price=coins_text(card["price"]),
        limit=card["limit"],
    )
