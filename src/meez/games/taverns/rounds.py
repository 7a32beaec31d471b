"""What happens between phases: the set-up, the roll, income, the end of a round, the end."""

from collections.abc import Sequence
from operator import add

from meez.core.game import GameEnded
from meez.core.piles import clockwise
from meez.games.taverns.cards import GUESTS, Cards, Piles, Rules
from meez.games.taverns.deal import Deal, dice_ran_out, faces
from meez.games.taverns.events import (
    Event,
    GuestArrived,
    IncomePaid,
    OfferDealt,
    PhaseBegan,
    Returned,
    Rolled,
    RoundBegan,
)
from meez.games.taverns.scoring import final_outcome, is_last_round
from meez.games.taverns.state import Fittings, Phase, State, Stock, Tavern, Tray

Result = tuple[State, tuple[Event, ...]]

_NEXT_PHASE: dict[Phase, PhaseBegan] = {
    "roll": PhaseBegan("hire"),
    "hire": PhaseBegan("serve"),
    "serve": PhaseBegan("improve"),
}


def begin(rules: Rules, deal: Deal) -> Result:
    green_dice = sum(rules.guests[card].green for card in rules.start_seated)
    tavern = Tavern(
        coins=rules.starting_coins,
        points=0,
        seated=rules.start_seated,
        hand=rules.start_hand,
        served=(),
        dice=Tray(white=(), green=(), gold=0, rolled=0),
        fittings=Fittings(
            cards=(),
            chairs=rules.chairs,
            staff=rules.waiters,
            income=0,
            white_dice=rules.white_dice,
            gold_dice=rules.waiters,
            green_dice=green_dice,
        ),
    )
    offer, piles = _deal_offer(rules, deal.piles, 0)
    stock = Stock(1, deal.first, piles, faces(deal.dice), (0,) * rules.players)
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
    stock = state.stock
    if rules.pick_order == "back_and_forth":
        # Whoever was last to hire is first to buy.
        stock = stock._replace(backwards=began.phase != "hire")
    return State(began.phase, everyone, (), taverns, state.offer, stock), tuple(events)


def _pay_income(before: tuple[Tavern, ...], events: list[Event]) -> tuple[Tavern, ...]:
    taverns = list(before)
    for seat, tavern in enumerate(before):
        if income := tavern.fittings.income:
            taverns[seat] = Tavern(tavern.coins + income, *tavern[1:])
            events.append(IncomePaid(seat, income))
    return tuple(taverns)


def _end_round(rules: Rules, state: State, events: list[Event]) -> Result:
    number, first, before, dice, served_before, _ = state.stock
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
            taverns[seat] = Tavern(coins, points, seated, hand, served, tray, fittings)
            events.append(GuestArrived(seat, card))

    offer, rest = _deal_offer(rules, piles, arrivals)
    events.append(OfferDealt(offer))
    served_before = tuple([len(tavern.served) for tavern in taverns])
    if not rest.guests:
        stock = Stock(number, first, rest, dice, served_before)
        return _end_game(rules, State("over", (), (), tuple(taverns), offer, stock), events)
    stock = Stock(number + 1, (first + 1) % rules.players, rest, dice, served_before)
    return _roll(rules, taverns, offer, stock, events)


def _deal_offer(rules: Rules, piles: Sequence[Cards], arrivals: int) -> tuple[Piles, Piles]:
    """The offer and what is left of the piles, once the top `arrivals` guests have taken chairs."""
    guests, specials, staff, equipment, upgrades = piles
    end = arrivals + rules.guest_offer * rules.players
    special, each = rules.special_offer, rules.card_offer
    offer = Piles(
        guests[arrivals:end],
        specials[:special],
        staff[:each],
        equipment[:each],
        upgrades[:each],
    )
    rest = Piles(guests[end:], specials[special:], staff[each:], equipment[each:], upgrades[each:])
    return offer, rest


def _roll(
    rules: Rules, taverns: list[Tavern], offer: Piles, stock: Stock, events: list[Event]
) -> Result:
    events.append(RoundBegan(stock.round, stock.first))
    for seat, dice in enumerate(stock.dice):
        coins, points, seated, hand, served, (_, _, _, start), fittings = taverns[seat]
        _, _, _, _, white_dice, gold, green_dice = fittings
        white_end = start + white_dice
        end = white_end + min(green_dice, rules.max_green_dice)
        if end > len(dice):
            raise dice_ran_out(seat)
        white, green = tuple(sorted(dice[start:white_end])), tuple(sorted(dice[white_end:end]))
        tray = Tray(white, green, gold, end)
        taverns[seat] = Tavern(coins, points, seated, hand, served, tray, fittings)
        events.append(Rolled(seat, white, green, gold))
    everyone = clockwise(0, rules.players)
    return State("roll", everyone, (), tuple(taverns), offer, stock), tuple(events)


def _end_game(rules: Rules, state: State, events: list[Event]) -> Result:
    outcome = final_outcome(rules, state.taverns, state.stock.round)
    events.append(GameEnded(outcome.scores, outcome.winners, outcome.ending))
    return state._replace(phase="over", to_move=()), tuple(events)
