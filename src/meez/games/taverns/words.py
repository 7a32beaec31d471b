"""Events and moves in words."""

from collections.abc import Sequence
from functools import lru_cache

from meez.core.amounts import coins_phrase, coins_text, points_text
from meez.core.language import Name, Phrase, Text, plural
from meez.games.taverns import events
from meez.games.taverns.cards import Dice, Rules
from meez.games.taverns.moves import Buy, Hire, Move, Reroll, Seat, Serve

Names = Sequence[str | Text]

PHASE_LABELS = {
    "roll": Text("Roll"),
    "hire": Text("Hire"),
    "serve": Text("Serve"),
    "improve": Text("Improve"),
}


def card_name(rules: Rules, card: str) -> Name:
    return (rules.guests.get(card) or rules.cards[card]).name


def narrate(rules: Rules, event: events.Event, names: Names) -> Text | None:
    match event:
        case events.RoundBegan(number, first):
            return Text("Round {round}. {name} is first player.", round=number, name=names[first])
        case events.PhaseBegan(phase):
            return Text("New phase: {phase}.", phase=PHASE_LABELS[phase])
        case events.Rolled(seat, white, green, gold):
            return Text("{name} rolls {dice}.", name=names[seat], dice=_dice(white, green, gold))
        case events.Rerolled(seat, (), ()):
            return Text("{name} keeps the roll.", name=names[seat])
        case events.Rerolled(seat, old_white, old_green, new_white, new_green):
            return Text(
                "{name} rerolls {old}, and gets {new}.",
                name=names[seat],
                old=_dice(old_white, old_green),
                new=_dice(new_white, new_green),
            )
        case events.IncomePaid(seat, coins):
            return Text(
                "{name} takes an income of {coins}.", name=names[seat], coins=coins_phrase(coins)
            )
        case events.Finished(seat):
            return Text("{name} is done.", name=names[seat])
        case events.Picked(seat, None):
            return Text("{name} has picked a card.", name=names[seat])
        case events.OfferDealt() | events.Returned():
            return None
    return _about_a_card(rules, event, names)


def _about_a_card(rules: Rules, event: events.Event, names: Names) -> Text | None:
    def who_and_what(seat: int, card: str) -> dict[str, object]:
        return {"name": names[seat], "card": card_name(rules, card)}

    match event:
        case events.Seated(seat, card):
            return Text("{name} seats the {card} from the hand.", **who_and_what(seat, card))
        case events.GuestArrived(seat, card):
            return Text(
                "A new guest sits down in {name}'s tavern: {card}.", **who_and_what(seat, card)
            )
        case events.Picked(seat, str(card)):
            return Text("{name} picks the {card}.", **who_and_what(seat, card))
        case events.PickLapsed(seat, card, taken_by):
            return Text(
                "{name} wanted the {card}, but {other} had priority.",
                other=names[taken_by],
                **who_and_what(seat, card),
            )
        case events.Hired(seat, card, None):
            price = coins_phrase(rules.guests[card].price)
            return Text(
                "{name} hires the {card} for {price}.", price=price, **who_and_what(seat, card)
            )
        case events.Hired(seat, card, str(leaver)):
            return Text(
                "{name} hires the {card} for {price}, in place of the {leaver}.",
                price=coins_phrase(rules.guests[card].price),
                leaver=card_name(rules, leaver),
                **who_and_what(seat, card),
            )
        case events.Bought(seat, card):
            price = coins_phrase(rules.cards[card].price)
            return Text(
                "{name} buys the {card} for {price}.", price=price, **who_and_what(seat, card)
            )
        case events.Served(seat, card, white, gold):
            return Text(
                "{name} serves the {card} with {dice}, and earns {pay}.",
                dice=_dice(white, (), gold),
                pay=_pay(rules.guests[card].coins, rules.guests[card].points),
                **who_and_what(seat, card),
            )
    return None


def describe_move(rules: Rules, move: Move) -> Text:
    match move:
        case Reroll((), ()):
            return Text("Keep the roll")
        case Reroll(white, green):
            return Text("Reroll {dice}", dice=_dice(white, green))
        case Seat(card):
            return Text("Seat the {card}", card=card_name(rules, card))
        case Hire(card, None):
            return Text("Hire the {card}", card=card_name(rules, card))
        case Hire(card, str(leaver)):
            return Text(
                "Hire the {card} in place of the {leaver}",
                card=card_name(rules, card),
                leaver=card_name(rules, leaver),
            )
        case Serve(card, white, gold):
            return Text(
                "Serve the {card} with {dice}",
                card=card_name(rules, card),
                dice=_dice(white, (), gold),
            )
        case Buy(card):
            return Text("Buy the {card}", card=card_name(rules, card))
    return Text("Finish the phase")


@lru_cache(maxsize=2048)
def _dice(white: Dice, green: Dice, gold: int = 0) -> Phrase:
    told = [Text("white ({faces})", faces=white)] if white else []
    if green:
        told.append(Text("green ({faces})", faces=green))
    if gold:
        told.append(plural("{count} gold die", "{count} gold dice", gold))
    return Phrase(told or Text("no dice"))


@lru_cache(maxsize=512)
def _pay(coins: int, points: int) -> Phrase:
    told = [coins_text(coins)] if coins or not points else []
    return Phrase([*told, points_text(points)] if points else told)
