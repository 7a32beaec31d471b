"""Why a tavern may not make a move, or None if it may. All that these read is in a view."""

from meez.core.errors import IllegalMoveError
from meez.core.game import game_over
from meez.core.language import Name
from meez.games.taverns.cards import STAFF, Dice, Guest, Piles, Rules
from meez.games.taverns.moves import Buy, Done, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.state import State, Tavern, Tray

Refusal = IllegalMoveError | None


def has_empty_chair(tavern: Tavern) -> bool:
    return len(tavern.seated) < tavern.fittings.chairs


def reroll_refusal(dice: Tray, move: Reroll) -> Refusal:
    if (
        _missing_face(move.white, dice.white) is None
        and _missing_face(move.green, dice.green) is None
    ):
        return None
    return IllegalMoveError("die_not_rolled", "Only dice that were rolled can be rerolled.")


def seat_refusal(rules: Rules, tavern: Tavern, card: str) -> Refusal:
    if card not in tavern.hand:
        return IllegalMoveError(
            "not_in_hand", "{card} is not in the hand.", card=_name(rules, card)
        )
    if not has_empty_chair(tavern):
        return IllegalMoveError("no_empty_chair", "A guest from the hand needs an empty chair.")
    return None


def hire_refusal(rules: Rules, tavern: Tavern, offer: Piles, card: str) -> Refusal:
    if card not in offer.guests and card not in offer.specials:
        return _not_offered(rules, card)
    guest = rules.guests[card]
    return offered_guest_refusal(guest, guest.number in tavern.dice.green, tavern.coins)


def offered_guest_refusal(guest: Guest, has_die: bool, coins: int) -> Refusal:
    if not has_die:
        return IllegalMoveError(
            "no_green_die",
            "Hiring {card} takes an unused green die that shows {number}.",
            card=guest.name,
            number=guest.number,
        )
    return _too_dear(guest.name, guest.price, coins) if guest.price > coins else None


def replace_refusal(rules: Rules, tavern: Tavern, leaver: str | None) -> Refusal:
    if has_empty_chair(tavern):
        if leaver is None:
            return None
        return IllegalMoveError(
            "needless_replace", "No guest can be replaced while a chair is empty."
        )
    if leaver is None:
        return IllegalMoveError(
            "must_replace", "Every chair is taken, so a seated guest must be replaced."
        )
    return None if leaver in tavern.seated else _not_seated(rules, leaver)


def serve_refusal(rules: Rules, tavern: Tavern, move: Serve) -> Refusal:
    if move.card not in tavern.seated:
        return _not_seated(rules, move.card)
    guest, dice = rules.guests[move.card], tavern.dice
    if (face := _missing_face(move.white, dice.white)) is not None:
        return IllegalMoveError(
            "white_die_missing",
            "Too few unused white dice show {face}. A die serves once a round.",
            face=face,
        )
    if move.gold not in range(dice.gold + 1):
        return IllegalMoveError(
            "gold_die_missing",
            "There are too few unused gold dice. A die serves once a round.",
        )
    least, most = white_share(guest.target, move.gold)
    if least <= sum(move.white) <= most:
        return None
    return IllegalMoveError(
        "wrong_sum",
        "The dice for {card} must add up to exactly {target}. A gold die counts from 1 to 6.",
        card=guest.name,
        target=guest.target,
    )


def white_share(target: int, gold: int) -> tuple[int, int]:
    """The least and the most that white dice may add up to, beside this many gold dice."""
    return target - 6 * gold, target - gold


def buy_refusal(rules: Rules, tavern: Tavern, offer: Piles, key: str) -> Refusal:
    card = rules.cards.get(key)
    if card is None or key not in offer[card.pile]:
        return _not_offered(rules, key)
    return offered_card_refusal(rules, key, buying_obstacle(rules, tavern, key), tavern.coins)


def offered_card_refusal(rules: Rules, key: str, obstacle: str | None, coins: int) -> Refusal:
    card = rules.cards[key]
    match obstacle:
        case None:
            return None
        case "price":
            return _too_dear(card.name, card.price, coins)
        case "max_cards":
            return IllegalMoveError(
                "too_many_cards", "A tavern may have at most {most} cards.", most=rules.max_cards
            )
        case "max_staff":
            return IllegalMoveError(
                "too_many_staff",
                "A tavern may have at most {most} staff, waiters included.",
                most=rules.max_staff,
            )
    return IllegalMoveError(
        "card_limit", "A tavern may have at most {most} of {card}.", most=card.limit, card=card.name
    )


def buying_obstacle(rules: Rules, tavern: Tavern, key: str) -> str | None:
    """The figure of the rules that keeps the tavern from buying an offered card."""
    card, fittings = rules.cards[key], tavern.fittings
    owned = fittings.cards
    if len(owned) >= rules.max_cards:
        return "max_cards"
    if card.pile == STAFF and fittings.staff >= rules.max_staff:
        return "max_staff"
    if owned.count(key) >= card.limit:
        return "limit"
    return "price" if card.price > tavern.coins else None


def out_of_turn(state: State, seat: int, move: Move) -> IllegalMoveError:
    """Why the seat has no open decision that this kind of move answers."""
    if state.phase == "over":
        return game_over()
    if any(pick.seat == seat for pick in state.picks):
        return IllegalMoveError(
            "already_picked", "A player who has picked waits until the picks are settled."
        )
    if seat not in state.to_move:
        if state.phase == "roll":
            return IllegalMoveError("already_rerolled", "A player rerolls only once a round.")
        return IllegalMoveError("already_done", "Saying “done” is final for the phase.")
    return _wrong_phase(move)


def _wrong_phase(move: Move) -> IllegalMoveError:
    match move:
        case Reroll():
            return IllegalMoveError("wrong_phase", "Dice are rerolled only in the roll phase.")
        case Seat() | Hire():
            return IllegalMoveError(
                "wrong_phase", "Guests are hired and seated only in the hire phase."
            )
        case Serve():
            return IllegalMoveError("wrong_phase", "Guests are served only in the serve phase.")
        case Buy():
            return IllegalMoveError("wrong_phase", "Cards are bought only in the improve phase.")
        case Done():
            return IllegalMoveError(
                "wrong_phase", "The roll phase ends with a reroll, of some dice or of none."
            )
    return IllegalMoveError("unknown_move", "That is no move of this game.")


def _missing_face(wanted: Dice, unused: Dice) -> int | None:
    for face in wanted:
        if wanted.count(face) > unused.count(face):
            return face
    return None


def _not_offered(rules: Rules, card: str) -> IllegalMoveError:
    return IllegalMoveError("not_offered", "{card} is not on offer.", card=_name(rules, card))


def _not_seated(rules: Rules, card: str) -> IllegalMoveError:
    return IllegalMoveError(
        "not_seated", "{card} is not seated in this tavern.", card=_name(rules, card)
    )


def _too_dear(name: Name, price: int, coins: int) -> IllegalMoveError:
    return IllegalMoveError(
        "too_few_coins",
        "{card} costs {price}, and the tavern's coins are {coins}.",
        card=name,
        price=price,
        coins=coins,
    )


def _name(rules: Rules, card: str) -> Name | str:
    known = rules.guests.get(card) or rules.cards.get(card)
    return known.name if known else card
