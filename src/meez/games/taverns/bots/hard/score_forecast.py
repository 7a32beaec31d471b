"""What a tavern can still score, by its fittings, its coins and the rounds left.

It solves a one-player game backwards from the last round. In that game each round is one of a
fixed sample, drawn from the rules' own cards; the player hires and serves the best guests that
coins, dice and chairs allow, and may then buy cards for their points.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from math import ceil
from random import Random
from statistics import fmean
from typing import NamedTuple, TypeVar

import numpy as np

from meez.core.caches import Owner, remembered
from meez.games.taverns.bots.hard.dice_odds import Floats, Indices
from meez.games.taverns.cards import FACES, Guest, Rules, TavernCard
from meez.games.taverns.state import Fittings

T = TypeVar("T")

MOST_ROUNDS = 9  # a longer game is planned as one of this length
_PURSES = 48
_SAMPLE_ROUNDS = 64
_MOST_IN_REACH = 6
_TAKEN_BY_A_RIVAL = 0.15  # the chance that a given rival gets to a given card first
_PIPS_OF_A_WHITE_DIE = 3.0, 4.8  # in a poor round and in a good one, after the reroll
_PIPS_OF_A_GOLD_DIE = 5.8
_POINT_CARD_CHANCE = 0.6


class _Market(NamedTuple):
    """All that the forecast reads of the rules, so that games with equal rules share one."""

    players: int
    guests: tuple[Guest, ...]
    specials: tuple[Guest, ...]
    cards: tuple[TavernCard, ...]
    guest_offer: int
    special_offer: int
    card_offer: int
    max_green_dice: int


def forecast_for(rules: Rules) -> "ScoreForecast":
    return _shared_forecast(
        _Market(
            rules.players,
            tuple([rules.guests[card] for card in rules.piles.guests]),
            tuple([rules.guests[card] for card in rules.piles.specials]),
            tuple(rules.cards.values()) if rules.max_cards else (),
            rules.guest_offer * rules.players,
            rules.special_offer,
            rules.card_offer,
            rules.max_green_dice,
        )
    )


class ScoreForecast(Owner):
    def __init__(self, market: _Market) -> None:
        self._market = market
        guests = market.guests + market.specials
        typical = fmean([max(guest.price, guest.coins) for guest in guests] or [1])
        # A table has a column for each purse of so many coins, whatever the scale of the prices.
        self.coins_a_purse = max(1, ceil(typical / 8))
        rng = Random(0)  # the sample belongs to the rules, and is the same in every game
        choices = [
            (number, *choice)
            for number in range(_SAMPLE_ROUNDS)
            for choice in _choices(market, rng)
        ]
        self._choices = np.array(choices).T
        self._point_cards = list(self._cards_for_points())

    def points_to_come(self, fittings: Fittings) -> Floats:
        """By the rounds left and the purse: the points that the tavern can expect to add."""
        green = min(fittings.green_dice, self._market.max_green_dice)
        return self._solved(
            fittings.chairs, fittings.white_dice, fittings.gold_dice, green, fittings.income
        )

    def pace(self, fittings: Fittings) -> float:
        """The points of an ordinary round."""
        return max(float(self.points_to_come(fittings)[4, _PURSES // 4]) / 4, 0.25)

    def points_for_a_coin(self, fittings: Fittings, coins: int) -> Floats:
        """By the rounds left: what each of the next few coins adds."""
        table, step = self.points_to_come(fittings), _PURSES // 6
        purse = min(int(self.purse(coins)), _PURSES - 1 - step)
        return (table[:, purse + step] - table[:, purse]) / (step * self.coins_a_purse)

    def purse(self, coins: Indices | int) -> Indices:
        purses: Indices = np.minimum(np.maximum(coins, 0) // self.coins_a_purse, _PURSES - 1)
        return purses

    @remembered(most=3000)  # of 4 kB each
    def _solved(self, chairs: int, white: int, gold: int, green: int, income: int) -> Floats:
        number, dice, guests, pips, price, pay, points = self._choices
        poor, good = _PIPS_OF_A_WHITE_DIE
        luck = poor + (good - poor) * number / _SAMPLE_ROUNDS
        possible = (dice <= green) & (guests <= min(chairs, white + gold))
        possible &= pips <= white * luck + gold * _PIPS_OF_A_GOLD_DIE
        starts = np.searchsorted(number[possible], np.arange(_SAMPLE_ROUNDS))
        spare = np.arange(_PURSES) * self.coins_a_purse - price[possible, None]
        purses = self.purse(spare + pay[possible, None] + income + self.coins_a_purse // 2)
        gains = np.where(spare >= 0, points[possible, None], -np.inf)
        table = np.zeros((MOST_ROUNDS + 1, _PURSES))
        for left in range(MOST_ROUNDS):
            totals = self._after_shopping(table[left]).take(purses) + gains
            table[left + 1] = np.maximum.reduceat(totals, starts).sum(axis=0) / _SAMPLE_ROUNDS
        return table

    def _after_shopping(self, by_purse: Floats) -> Floats:
        for chance, points, price in self._point_cards:
            bought = by_purse[: _PURSES - price] + points
            by_purse = by_purse.copy()
            by_purse[price:] += chance * np.maximum(bought - by_purse[price:], 0)
        return by_purse

    def _cards_for_points(self) -> Iterator[tuple[float, int, int]]:
        """The chance of getting each such card in a round, its points and its price in purses."""
        market = self._market
        for card in market.cards:
            points, price = card.points + card.end_points, ceil(card.price / self.coins_a_purse)
            if points and card.limit and card.copies and price < _PURSES:
                pile = sum(other.copies for other in market.cards if other.pile == card.pile)
                offered = min(1, market.card_offer * card.copies / pile)
                yield offered * _left_by_rivals(market) * _POINT_CARD_CHANCE, points, price


_shared_forecast = lru_cache(maxsize=4)(ScoreForecast)


def _left_by_rivals(market: _Market) -> float:
    return 1 - _TAKEN_BY_A_RIVAL * (market.players - 1)


def _choices(market: _Market, rng: Random) -> Iterator[tuple[int, ...]]:
    """One sample round. For each set of guests: green dice, guests, pips, price, pay and points."""
    offer = _draw(market.guests, market.guest_offer, rng)
    offer += _draw(market.specials, market.special_offer, rng)
    offer = [guest for guest in offer if rng.random() < _left_by_rivals(market)][-_MOST_IN_REACH:]
    dice_for: dict[frozenset[int], int] = {frozenset(): 0}
    for die in range(market.max_green_dice):
        faces = _draw(FACES, 1, rng) + _draw(FACES, 1, rng)  # the roll and the reroll
        for hired in list(dice_for):
            for at, guest in enumerate(offer):
                if guest.number in faces:
                    dice_for.setdefault(hired | {at}, die + 1)
    walk_ins = [[], *[[guest] for guest in _draw(market.guests, 1, rng)]]
    for hired, dice in dice_for.items():
        for free in walk_ins:
            guests = [offer[at] for at in hired] + free
            yield (
                dice,
                len(guests),
                sum(guest.target for guest in guests),
                sum(offer[at].price for at in hired),
                sum(guest.coins for guest in guests),
                sum(guest.points for guest in guests),
            )


def _draw(pile: Sequence[T], count: int, rng: Random) -> list[T]:
    # `random` is the one method whose results Python promises to keep.
    return [pile[int(rng.random() * len(pile))] for _ in range(min(count, len(pile)))]
