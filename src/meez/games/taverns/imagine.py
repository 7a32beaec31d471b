"""A random state that fits what a seat knows."""

from collections import Counter
from collections.abc import Sequence
from random import Random

from meez.core.piles import shuffled
from meez.games.taverns.cards import Cards, Piles, Rules
from meez.games.taverns.deal import faces, new_dice
from meez.games.taverns.events import Event, Hired, Returned
from meez.games.taverns.legal import legal_moves
from meez.games.taverns.moves import Buy, Hire
from meez.games.taverns.state import Pick, State, Stock
from meez.games.taverns.view import View


def imagine(rules: Rules, view: View, seen_events: Sequence[Event], rng: Random) -> State:
    served_before = tuple(
        len(tavern.served) - recent
        for tavern, recent in zip(view.taverns, view.served_this_round, strict=True)
    )
    piles = Piles(
        *[shuffled(top, rng) + bottom for top, bottom in known_piles(rules, view, seen_events)]
    )
    dice = faces(new_dice(rules, rng))
    stock = Stock(view.round, view.first, piles, dice, served_before, view.backwards)
    known = {pick.seat: pick for pick in view.picks}
    picks = tuple(known.get(seat) or _some_pick(rules, view, seat, rng) for seat in view.picked)
    return State(view.phase, view.to_move, picks, view.taverns, view.offer, stock)


def known_piles(
    rules: Rules, view: View, seen_events: Sequence[Event]
) -> list[tuple[Cards, Cards]]:
    """For each pile: the cards in unknown order, and under them those seen to go there."""
    returned: list[list[str]] = [[] for _ in rules.piles]
    for event in seen_events:
        if type(event) is Returned:
            for card in event.cards:
                returned[rules.pile_of(card)].append(card)
        elif type(event) is Hired and event.replace:
            returned[rules.pile_of(event.replace)].append(event.replace)
    bottoms = [
        tuple(cards[max(0, len(cards) - size) :])
        for cards, size in zip(returned, view.pile_sizes, strict=True)
    ]
    unplaced = _in_piles(rules, view)
    unplaced.subtract(sum(bottoms, ()))
    tops: list[list[str]] = [[] for _ in rules.piles]
    for card in unplaced.elements():
        tops[rules.pile_of(card)].append(card)
    return list(zip(map(tuple, tops), bottoms, strict=True))


def _in_piles(rules: Rules, view: View) -> Counter[str]:
    """Every card of the game that is nowhere in sight."""
    cards = Counter(sum(rules.piles, (rules.start_seated + rules.start_hand) * rules.players))
    cards.subtract(sum(view.offer, ()))
    for tavern, recent in zip(view.taverns, view.served_this_round, strict=True):
        gone = tavern.served
        if rules.served_guests == "deck":
            gone = gone[len(gone) - recent :]
        cards.subtract(tavern.seated + tavern.hand + tavern.fittings.cards + gone)
    return cards


def _some_pick(rules: Rules, view: View, seat: int, rng: Random) -> Pick:
    moves = legal_moves(rules, view.phase, view.taverns[seat], view.offer)
    move = rng.choice([move for move in moves if isinstance(move, Hire | Buy)])
    return Pick(seat, move.card, move.replace if isinstance(move, Hire) else None)
