"""What happens between moves: the set-up, the next merchant, the next round, the end."""

from functools import cache

from meez.core.game import GameEnded
from meez.core.piles import clockwise
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.deal import Deal
from meez.games.sheriff.events import Drew, Event, RoundBegan, Skipped
from meez.games.sheriff.scoring import final_outcome
from meez.games.sheriff.state import Centre, Holdings, Player, State, Turn

Result = tuple[State, tuple[Event, ...]]


@cache
def market(sellers: tuple[int, ...]) -> Turn:
    return Turn("market", sellers)


@cache
def _at_the_gate(seat: int) -> Turn:
    return Turn("load", (seat,), seat)


def begin(rules: Rules, deal: Deal) -> Result:
    holdings = Holdings(rules.starting_coins, 0, (), (), ())
    players = tuple([Player(tuple(sorted(hand)), (), holdings) for hand in deal.hands])
    events: list[Event] = [Drew(seat, len(own.hand), own.hand) for seat, own in enumerate(players)]
    return _begin_round(rules, Centre(0, deal.first, deal.deck, deal.bonuses, ()), players, events)


def call_merchant(
    rules: Rules, centre: Centre, players: tuple[Player, ...], after: int, events: list[Event]
) -> Result:
    """Bring the next merchant with cards to the gate, or end the round if none is left."""
    seat = (after + 1) % rules.players
    while seat != centre.sheriff:
        if players[seat].hand:
            return State(centre, players, _at_the_gate(seat)), tuple(events)
        events.append(Skipped(seat))
        seat = (seat + 1) % rules.players
    if centre.round < rules.rounds:
        return _begin_round(rules, centre, players, events)
    outcome = final_outcome(rules, players)
    events.append(GameEnded(outcome.scores, outcome.winners, outcome.ending))
    return State(centre, players, Turn("over", ())), tuple(events)


def _begin_round(
    rules: Rules, centre: Centre, before: tuple[Player, ...], events: list[Event]
) -> Result:
    """Hand on the sheriff's office, refill hands, pay income and open the market."""
    rounds_played, sheriff, deck, bonuses, gone = centre
    if rounds_played:
        sheriff = (sheriff + 1) % rules.players
    players = list(before)
    sellers = []
    drawn = 0
    for seat in clockwise(sheriff, rules.players):
        hand, bag, (coins, debt, warehouse, seized, won) = players[seat]
        if rounds_played and len(hand) < rules.hand_size:
            cards = tuple(sorted(deck[drawn : drawn + rules.hand_size - len(hand)]))
            if cards:
                drawn += len(cards)
                hand = tuple(sorted(hand + cards))
                events.append(Drew(seat, len(cards), cards))
        coins += rules.sheriff_income if seat == sheriff else rules.merchant_income
        players[seat] = Player(hand, bag, Holdings(coins, debt, warehouse, seized, won))
        if seat != sheriff and (bag or rules.black_market == "bag_and_hand"):
            sellers.append(seat)
    centre = Centre(rounds_played + 1, sheriff, deck[drawn:], bonuses, gone)
    events.append(RoundBegan(rounds_played + 1, sheriff))
    if sellers:
        return State(centre, tuple(players), market(tuple(sorted(sellers)))), tuple(events)
    return call_merchant(rules, centre, tuple(players), sheriff, events)
