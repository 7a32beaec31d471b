"""What happens between phases: the set-up, the roll, income, the end of a round, the end."""

from operator import add

from meez.core.game import GameEnded
from meez.core.piles import clockwise, in_order
from meez.games.taverns.cards import GUESTS, Cards, Piles, Rules, new_piles
from meez.games.taverns.deal import Deal, dice_ran_out, faces
from meez.games.taverns.events import (
    Event,
    IncomePaid,
    OfferDealt,
    PhaseBegan,
    Returned,
    RoundBegan,
    new_guest_arrived,
    new_rolled,
)
from meez.games.taverns.scoring import final_outcome, is_last_round
from meez.games.taverns.state import (
    Fittings,
    Phase,
    State,
    Stock,
    Tavern,
    new_state,
    new_stock,
    new_tavern,
    new_tray,
)

Result = tuple[State, tuple[Event, ...]]

_NEXT_PHASE: dict[Phase, PhaseBegan] = {
    "roll": PhaseBegan("hire"),
    "hire": PhaseBegan("serve"),
    "serve": PhaseBegan("improve"),
}


def begin(rules: Rules, deal: Deal) -> Result:
    green_dice = sum(rules.guests[card].green for card in rules.start_seated)
    fittings = Fittings(
        (), rules.chairs, rules.waiters, 0, rules.white_dice, rules.waiters, green_dice
    )
    no_dice = new_tray(((), (), 0, 0))
    tavern = new_tavern(
        (rules.starting_coins, 0, rules.start_seated, rules.start_hand, (), no_dice, fittings)
    )
    offer, piles = _deal_offer(rules, list(deal.piles))
    stock = new_stock((1, deal.first, piles, faces(deal.dice), (0,) * rules.players))
    return _roll(rules, [tavern] * rules.players, offer, stock, [OfferDealt(offer)])


def next_phase(
    rules: Rules, state: State, taverns: tuple[Tavern, ...], events: list[Event]
) -> Result:
    if state.phase == "improve":
        return _end_round(rules, state, events)
    began = _NEXT_PHASE[state.phase]
    events.append(began)
    if began.phase == "serve":
        taverns = _pay_income(taverns, events)
    everyone = clockwise(0, rules.players)
    return new_state((began.phase, everyone, (), taverns, state.offer, state.stock)), tuple(events)


def _pay_income(before: tuple[Tavern, ...], events: list[Event]) -> tuple[Tavern, ...]:
    taverns = list(before)
    for seat, tavern in enumerate(before):
        if income := tavern.fittings.income:
            taverns[seat] = Tavern(tavern.coins + income, *tavern[1:])
            events.append(IncomePaid(seat, income))
    return tuple(taverns)


def _end_round(rules: Rules, state: State, events: list[Event]) -> Result:
    number, first, before, dice, served_before = state.stock
    if is_last_round(rules, state.taverns, number):
        return _end_game(rules, state, events)
    taverns = list(state.taverns)
    order = clockwise(first, rules.players)

    piles = list(map(add, before, state.offer))
    returned: Cards = sum(state.offer, ())
    if rules.served_guests == "deck":
        for seat in order:
            for card in taverns[seat].served[served_before[seat] :]:
                piles[rules.guests[card].pile] += (card,)
                returned += (card,)
    events.append(Returned(returned))

    arrivals = 0
    for seat in order:
        coins, points, seated, hand, served, tray, fittings = taverns[seat]
        if len(seated) < fittings.chairs and arrivals < len(piles[GUESTS]):
            card = piles[GUESTS][arrivals]
            arrivals += 1
            seated += (card,)
            taverns[seat] = new_tavern((coins, points, seated, hand, served, tray, fittings))
            events.append(new_guest_arrived((seat, card)))
    piles[GUESTS] = piles[GUESTS][arrivals:]

    offer, rest = _deal_offer(rules, piles)
    events.append(OfferDealt(offer))
    served_before = tuple([len(tavern.served) for tavern in taverns])
    if not rest.guests:
        stock = new_stock((number, first, rest, dice, served_before))
        return _end_game(rules, new_state(("over", (), (), tuple(taverns), offer, stock)), events)
    stock = new_stock((number + 1, (first + 1) % rules.players, rest, dice, served_before))
    return _roll(rules, taverns, offer, stock, events)


def _deal_offer(rules: Rules, piles: list[Cards]) -> tuple[Piles, Piles]:
    """The offer, and what is left of the piles."""
    guests, specials, staff, equipment, upgrades = piles
    ordinary, special, each = (
        rules.guest_offer * rules.players,
        rules.special_offer,
        rules.card_offer,
    )
    return (
        new_piles(
            (guests[:ordinary], specials[:special], staff[:each], equipment[:each], upgrades[:each])
        ),
        new_piles(
            (guests[ordinary:], specials[special:], staff[each:], equipment[each:], upgrades[each:])
        ),
    )


def _roll(
    rules: Rules, taverns: list[Tavern], offer: Piles, stock: Stock, events: list[Event]
) -> Result:
    events.append(RoundBegan(stock.round, stock.first))
    for seat, dice in enumerate(stock.dice):
        coins, points, seated, hand, served, last_tray, fittings = taverns[seat]
        white_end = last_tray.rolled + fittings.white_dice
        rolled = white_end + min(fittings.green_dice, rules.max_green_dice)
        if rolled > len(dice):
            raise dice_ran_out(seat)
        white = in_order(dice[last_tray.rolled : white_end])
        green = in_order(dice[white_end:rolled])
        tray = new_tray((white, green, fittings.gold_dice, rolled))
        taverns[seat] = new_tavern((coins, points, seated, hand, served, tray, fittings))
        events.append(new_rolled((seat, white, green, fittings.gold_dice)))
    everyone = clockwise(0, rules.players)
    return new_state(("roll", everyone, (), tuple(taverns), offer, stock)), tuple(events)


def _end_game(rules: Rules, state: State, events: list[Event]) -> Result:
    outcome = final_outcome(rules, state.taverns, state.stock.round)
    events.append(GameEnded(outcome.scores, outcome.winners, outcome.ending))
    return state._replace(phase="over", to_move=()), tuple(events)
