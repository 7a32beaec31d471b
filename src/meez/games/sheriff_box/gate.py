"""Settling a suitcase: a pass or an inspection, and all that is paid for it."""

from meez.core.piles import clockwise, swapped, without
from meez.games.sheriff_box import refusals
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.deal import discard
from meez.games.sheriff_box.events import (
    Accepted,
    BountyPaid,
    Event,
    Inspected,
    Passed,
    PenaltyPaid,
    PromiseEmpty,
    PromiseKept,
)
from meez.games.sheriff_box.rounds import Result, Stages, end_round
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_box.state import Player, State, Terms, Trip, TripStep, Turn
from meez.games.sheriff_common.goods import Cards


def let_pass(rules: Rules, state: State, seat: int, stages: Stages) -> Result:
    settling = _Settling(rules, state, seat, stages)
    assert settling.trip.offer is not None
    return settling.let_pass(settling.trip.offer)


def accept(rules: Rules, state: State, seat: int, stages: Stages) -> Result:
    settling, terms = _Settling(rules, state, seat, stages), state.turn.demand
    assert terms is not None
    settling.trips[seat] = settling.trip = settling.trip._replace(offer=terms)
    settling.tell(Accepted(seat, *terms))
    return settling.let_pass(terms)


def inspect(rules: Rules, state: State, seat: int, stages: Stages) -> Result:
    return _Settling(rules, state, seat, stages).inspect()


def cards_owed(rules: Rules, payer: Player, owed: int) -> tuple[tuple[str, ...], int]:
    """The stall's cards that pay what coins could not, in order, and what is then forgiven."""
    given = []
    for pile in (payer.stall, payer.contraband):
        for card in sorted(pile, key=lambda kind: (rules.goods[kind].value, kind)):
            if owed > 0:
                given.append(card)
                owed -= rules.goods[card].value
    return tuple(given), max(owed, 0)


class _Settling:
    """A working copy of the state, for the length of one move."""

    __slots__ = (
        *("centre", "events", "players", "rules", "seat"),
        *("sheriff", "stages", "trip", "trips", "turn"),
    )

    def __init__(self, rules: Rules, state: State, seat: int, stages: Stages) -> None:
        if refusal := refusals.suitcase_refusal(state, seat):
            raise refusal
        self.rules, self.seat, self.stages = rules, seat, stages
        self.centre, self.turn, self.sheriff = state.centre, state.turn, state.turn.sheriff
        self.players, self.trips, self.trip = [*state.players], [*state.trips], state.trip(seat)
        self.events: list[Event] = []

    def let_pass(self, terms: Terms) -> Result:
        seat, sheriff, legal = self.seat, self.sheriff, self.rules.legal
        suitcase, good = self._take_suitcase("passed")
        hidden = tuple([card for card in suitcase if card not in legal])
        arrived = without(suitcase, hidden)
        self._stock(seat, arrived, hidden)
        paid = self._pay(seat, sheriff, terms.coins)
        self.tell(Passed(seat, sheriff, good, arrived, len(hidden), terms.coins, paid, hidden))
        if (card := terms.card) is not None:
            merchant = self.players[seat]
            if card in merchant.stall or card in merchant.contraband:
                self._hand_over(seat, sheriff, card)
                self.tell(PromiseKept(seat, sheriff, card))
            else:
                self.tell(PromiseEmpty(seat, sheriff, card))
        return self._result()

    def inspect(self) -> Result:
        rules, seat, sheriff = self.rules, self.seat, self.sheriff
        for giver in clockwise(sheriff, rules.players):
            trip = self.trips[giver]
            if trip and trip.bounty and trip.bounty.seat == seat:
                paid = self._pay(giver, sheriff, trip.bounty.coins)
                self.tell(BountyPaid(giver, sheriff, seat, trip.bounty.coins, paid))
        suitcase, good = self._take_suitcase("inspected")
        arrived = (good,) * suitcase.count(good)
        seized = without(suitcase, arrived)
        self._stock(seat, arrived, ())
        if seized:
            self.centre = discard(self.centre, seized)
        owed = penalty(rules, seized or arrived)
        self.tell(Inspected(seat, sheriff, good, arrived, seized, owed))
        if owed:
            self._pay_penalty(*((seat, sheriff) if seized else (sheriff, seat)), owed)
        return self._result()

    def tell(self, event: Event) -> None:
        """Each event is a stage of its own."""
        self.events.append(event)
        if self.stages is not None:
            self.stages.append((len(self.events), self._state(())))

    def _take_suitcase(self, step: TripStep) -> tuple[Cards, str]:
        _, set_aside, drawn, suitcase, good, bounty, offer, demands = self.trip
        self.trips[self.seat] = Trip(step, set_aside, drawn, (), good, bounty, offer, demands)
        assert good is not None
        return suitcase, good

    def _pay_penalty(self, payer: int, payee: int, owed: int) -> None:
        coins = self._pay(payer, payee, owed)
        cards: tuple[str, ...] = ()
        forgiven = 0
        if coins < owed:
            cards, forgiven = cards_owed(self.rules, self.players[payer], owed - coins)
        for card in cards:
            self._hand_over(payer, payee, card)
        self.tell(PenaltyPaid(payer, payee, coins, cards, forgiven))

    def _pay(self, payer: int, payee: int, amount: int) -> int:
        """All of it, or all that the payer has."""
        amount = min(amount, self.players[payer].coins)
        if amount:
            for seat, change in ((payer, -amount), (payee, amount)):
                hand, coins, stall, contraband = self.players[seat]
                self.players[seat] = Player(hand, coins + change, stall, contraband)
        return amount

    def _hand_over(self, giver: int, taker: int, card: str) -> None:
        legal, hidden = ((card,), ()) if card in self.rules.legal else ((), (card,))
        hand, coins, stall, contraband = self.players[giver]
        self.players[giver] = Player(
            hand, coins, without(stall, legal), without(contraband, hidden)
        )
        self._stock(taker, legal, hidden)

    def _stock(self, seat: int, legal: Cards, hidden: Cards) -> None:
        hand, coins, stall, contraband = self.players[seat]
        self.players[seat] = Player(
            hand,
            coins,
            swapped(stall, (), legal) if legal else stall,
            swapped(contraband, (), hidden) if hidden else contraband,
        )

    def _state(self, to_move: tuple[int, ...]) -> State:
        turn = Turn(self.turn.round, self.sheriff, "gate", to_move)
        return State(self.centre, tuple(self.players), tuple(self.trips), turn)

    def _result(self) -> Result:
        state = self._state((self.sheriff,))
        if self.stages:
            self.stages.pop()  # the last event leads to the state itself, or to the round's end
        for trip in self.trips:
            if trip and trip.step == "gate":
                return state, tuple(self.events)
        return end_round(self.rules, state, self.events, self.stages)
