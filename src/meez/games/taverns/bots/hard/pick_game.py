"""One sealed pick as a game of its own, in which every seat knows what the others want.

A seat that wants two contested cards can be sure of only the one that it picks first. If that
choice could be foreseen, a rival would always get the other. So the answer is a mix of picks.
"""

from collections import Counter
from collections.abc import Mapping, Sequence

from meez.core.piles import replaced
from meez.games.taverns.cards import Cards

# What it is worth to a seat to end the phase with each set of cards, the empty set among them.
Wants = Mapping[Cards, float]
Mix = dict[str, float]  # the chance of each pick

_AS_USUAL = 0.1  # more would gain against `normal`, and make the picks easier to foresee
_MOST_PICKS_WEIGHED = 5
_TRIES_TO_SETTLE, _TRIES_COUNTED = 6, 30
_SURE_CARD = 0.001  # a card in hand is a little better than one that should be left over
_RAREST = 0.1  # a pick that was tried less often was only a step on the way


def pick_mixes(
    wants: Sequence[Wants], offer: Cards, usual: Cards = (), back_and_forth: bool = False
) -> list[Mix]:
    """For seats in their order that each want some card: picks that no one can gain much against.

    It is fictitious play: the seats take turns to try the pick that would have done best so far.
    Each also allows for rivals who give it less thought, and make their `usual` picks.
    """
    game = _PickGame(wants, offer, back_and_forth)
    picks = [seat.choices[0] for seat in game.seats]
    if len(picks) == 1:
        return [{picks[0]: 1.0}]
    totals = [dict.fromkeys(seat.choices, 0.0) for seat in game.seats]
    others = usual or tuple(picks)
    against_usual = [
        {card: game.leads(replaced(others, at, card))[at] for card in total}
        for at, total in enumerate(totals)
    ]
    tried = [Counter[str]() for _ in wants]
    for number in range(-_TRIES_TO_SETTLE, _TRIES_COUNTED):
        for at, total in enumerate(totals):
            for card in total:
                picks[at] = card
                total[card] += (1 - _AS_USUAL) * game.leads(tuple(picks))[at]
                total[card] += _AS_USUAL * against_usual[at][card]
            picks[at] = max(total, key=lambda card: round(total[card], 9))
            tried[at][picks[at]] += number >= 0
    return list(map(_mix, tried))


def _mix(tried: Counter[str]) -> Mix:
    """The likeliest pick first."""
    kept = {card: count for card, count in tried.most_common() if count >= _RAREST * _TRIES_COUNTED}
    return {card: count / sum(kept.values()) for card, count in kept.items()}


class _Copies:
    """Cards as bits, one for each copy on offer, so that one `&` tells if a set can be had."""

    def __init__(self, offer: Cards) -> None:
        self.all = (1 << len(offer)) - 1
        self.of = dict.fromkeys(offer, 0)
        for at, card in enumerate(offer):
            self.of[card] |= 1 << at

    def bits(self, cards: Cards) -> int:
        bits = 0
        for card in cards:
            free = self.of[card] & ~bits
            bits |= free & -free
        return bits

    def without(self, bits: int, card: str) -> int:
        """The last copy goes, since a set asks for the first ones."""
        return bits ^ (1 << (bits & self.of[card]).bit_length() - 1)


class _Seat:
    def __init__(self, wants: Wants, copies: _Copies, pull: Mapping[str, float]) -> None:
        self._copies, self._nothing = copies, wants[()]
        ranked = sorted(wants, key=lambda cards: (-wants[cards], len(cards)))
        alone = {cards[0]: wants[cards] - wants[()] for cards in wants if len(cards) == 1}
        # Within a set, the card goes first that is worth most and that the rivals want most.
        self._urgent = sorted(
            {card for cards in wants for card in cards},
            key=lambda card: (-max(alone.get(card, 0), 1e-6) * (0.1 + pull.get(card, 0)), card),
        )
        self._open = {Cards(): [(copies.bits(cards), wants[cards]) for cards in ranked]}
        wanted = ranked[: ranked.index(())]
        choices = dict.fromkeys(c for cards in wanted for c in self._urgent if c in cards)
        self.choices = list(choices)[:_MOST_PICKS_WEIGHED]

    def aim(self, taken: Cards, left: int) -> tuple[str | None, float]:
        """The next card of the best set that can still be had, and that set's worth."""
        for needed, worth in self._sets_with(taken):
            if needed & left == needed:
                of = self._copies.of
                return next(c for c in self._urgent if of[c] & needed) if needed else None, worth
        return None, self._nothing

    def _sets_with(self, taken: Cards) -> list[tuple[int, float]]:
        if taken not in self._open:
            copies, card = self._copies, taken[-1]
            self._open[taken] = [
                (copies.without(needed, card), worth)
                for needed, worth in self._sets_with(taken[:-1])
                if needed & copies.of[card]
            ]
        return self._open[taken]


class _PickGame:
    def __init__(self, wants: Sequence[Wants], offer: Cards, back_and_forth: bool) -> None:
        self._copies, self._step = _Copies(offer), -1 if back_and_forth else 1
        self.seats = [
            _Seat(own, self._copies, _pull([*wants[:at], *wants[at + 1 :]]))
            for at, own in enumerate(wants)
        ]
        self._leads: dict[Cards, list[float]] = {}

    def leads(self, picks: Cards) -> list[float]:
        """Each seat's worth at the end of the phase, less the mean of its rivals'."""
        if picks not in self._leads:
            worths = self._played_out(picks)
            rivals, total = max(len(worths) - 1, 1), sum(worths)
            self._leads[picks] = [own - (total - own) / rivals for own in worths]
        return self._leads[picks]

    def _played_out(self, picks: Cards) -> list[float]:
        """After these picks, the seats take what they want in turn, and no pick lapses."""
        copies, left = self._copies, self._copies.all
        taken, worths = [Cards()] * len(picks), [0.0] * len(picks)
        for at, pick in enumerate(picks):
            if left & copies.of[pick]:
                taken[at], left = (pick,), copies.without(left, pick)
                worths[at] = _SURE_CARD
        picking = list(range(len(picks)))
        while picking:
            in_order, picking = picking[:: self._step], []
            for at in in_order:
                card, worth = self.seats[at].aim(taken[at], left)
                if card:
                    taken[at], left = (*taken[at], card), copies.without(left, card)
                    picking.append(at)
                else:
                    worths[at] += worth
        return worths


def _pull(rivals: Sequence[Wants]) -> dict[str, float]:
    """How much these rivals want each card: each adds 1 for its favourite."""
    pull: dict[str, float] = {}
    for wants in rivals:
        gains = {cards[0]: wants[cards] - wants[()] for cards in wants if len(cards) == 1}
        most = max(gains.values(), default=0)
        for card, gain in gains.items():
            if gain > 0:
                pull[card] = pull.get(card, 0) + (gain / most) ** 2
    return pull
