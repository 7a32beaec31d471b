"""What the whole table knows while a suitcase is at the gate: now, or at an earlier one."""

from collections.abc import Sequence
from typing import NamedTuple

from meez.core.piles import without
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.events import (
    BonusWon,
    Drew,
    Event,
    Inspected,
    Loaded,
    Passed,
    RoundBegan,
    Sold,
)
from meez.games.sheriff.rules import unscored
from meez.games.sheriff.scoring import seized_worth, worth
from meez.games.sheriff.view import View

Sight = tuple[int, int]  # a suitcase's size, and its contraband


class Standing(NamedTuple):
    round: int
    sheriff: int
    merchant: int
    held: int  # the merchant's cards, those in the suitcase included
    deck_size: int
    scores: tuple[int, ...]  # on the score board
    coins: tuple[int, ...]
    bags: tuple[int, ...]
    sights: tuple[Sight | None, ...]  # of each seat's last suitcase


class PastLoad(NamedTuple):
    standing: Standing
    sight: Sight
    price: int | None  # of its contraband, once an inspection or a sale has shown it


def standing_now(view: View, history: History) -> Standing:
    merchant, players = view.merchant or 0, view.players
    return Standing(
        view.round,
        view.sheriff,
        merchant,
        players[merchant].hand_size + view.suitcase_size,
        view.deck_size,
        tuple([player.board_score for player in players]),
        tuple([player.coins for player in players]),
        tuple([player.bag_size for player in players]),
        tuple(map(history.last_sight, range(len(players)))),
    )


def past_loads(rules: Rules, events: Sequence[Event], merchant: int) -> tuple[PastLoad, ...]:
    """The merchant's suitcases so far. A bot has no memory, so it counts from the events."""
    tally, loads, standing = _Tally(rules), list[PastLoad](), None
    for event in events:
        if type(event) is Loaded and event.seat == merchant:
            standing = tally.standing(merchant)
        tally.add(event)
        if type(event) is Sold and event.seat == merchant and loads:
            if loads[-1].price is None and event.size == loads[-1].sight[1]:
                loads[-1] = loads[-1]._replace(price=event.coins)
        elif (type(event) is Passed or type(event) is Inspected) and event.seat == merchant:
            seized = event.seized if type(event) is Inspected else None
            price = None if seized is None else sum([rules.goods[card].price for card in seized])
            sight = tally.sights[merchant]
            if standing and sight and standing.held >= sight[0]:
                loads.append(PastLoad(standing, sight, price))
    return tuple(loads)


class _Tally:
    def __init__(self, rules: Rules) -> None:
        self._rules, seats = rules, rules.players
        self._round, self._sheriff, self._deck = 1, 0, len(rules.all_cards)
        self._points, self._hands, self._bags = [0] * seats, [0] * seats, [0] * seats
        self._coins = [rules.starting_coins] * seats
        self.sights: list[Sight | None] = [None] * seats

    def standing(self, merchant: int) -> Standing:
        scores = [
            points + coins // self._rules.coins_per_point
            for points, coins in zip(self._points, self._coins, strict=True)
        ]
        return Standing(
            self._round,
            self._sheriff,
            merchant,
            self._hands[merchant],
            self._deck,
            tuple(scores),
            tuple(self._coins),
            tuple(self._bags),
            tuple(self.sights),
        )

    def add(self, event: Event) -> None:
        rules = self._rules
        if type(event) is Drew:
            self._hands[event.seat] += event.size
            self._deck -= event.size
        elif type(event) is RoundBegan:
            self._round, self._sheriff = event
            self._coins = [coins + rules.merchant_income for coins in self._coins]
            self._coins[event.sheriff] += rules.sheriff_income - rules.merchant_income
        elif type(event) is Sold:
            self._coins[event.seat] += event.coins
            self._hands[event.seat] -= event.from_hand
            self._bags[event.seat] -= event.size - event.from_hand
        elif type(event) is Passed:
            self._arrive(event, event.bagged)
            self._bags[event.seat] += event.bagged
            self._pay(event.seat, event.sheriff, event.bribe, 0)
        elif type(event) is Inspected:
            self._inspected(event)
        elif type(event) is BonusWon:
            self._points[event.seat] += rules.bonuses[event.bonus].points

    def _inspected(self, event: Inspected) -> None:
        rules, (seat, sheriff, _, _, seized, fine, debt) = self._rules, event
        self._arrive(event, sum(map(rules.contraband.__contains__, seized)))
        self._pay(*((seat, sheriff) if seized else (sheriff, seat)), fine, debt)
        aside = unscored(rules, seized)
        self._points[sheriff] += seized_worth(rules, without(seized, aside))
        self._bags[sheriff] += len(aside) * (rules.seized_contraband == "penalty")

    def _arrive(self, event: Passed | Inspected, hidden: int) -> None:
        self._hands[event.seat] -= len(event.declared)
        self._points[event.seat] += worth(self._rules, event.arrived)
        self.sights[event.seat] = len(event.declared), hidden

    def _pay(self, payer: int, payee: int, amount: int, debt: int) -> None:
        self._coins[payer] += debt - amount
        self._points[payer] -= debt
        self._coins[payee] += amount
