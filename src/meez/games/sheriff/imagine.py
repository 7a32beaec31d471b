"""A random state that fits what a seat knows.

Each card that went face down to another player is a slot: the set of kinds that it could be.
Walking the events narrows the slots. Then the cards that the seat has not seen fill them.
"""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from meez.core.piles import shuffled, without
from meez.games.sheriff.cards import OPENING_HANDS, Rules
from meez.games.sheriff.events import Drew, Event, Inspected, Passed, RoundBegan, Sold
from meez.games.sheriff.state import Centre, Holdings, Player, State, Turn
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import Cards

Slot = frozenset[str]

# The first guesses vary most. Later ones spend the narrowest slots first, which seldom fails.
_FREE_GUESSES = 3
_GUESSES = 300
_TRIES_FOR_A_SALE = 12


class _DeadEndError(Exception):
    """An earlier random choice turned out not to fit."""


def imagine(rules: Rules, view: View, seen_events: Sequence[Event], rng: Random) -> State:
    for attempt in range(_GUESSES if seen_events else 0):
        guess = _Guess(rules, view, rng, careful=attempt >= _FREE_GUESSES)
        try:
            guess.follow(seen_events)
            return guess.state()
        except _DeadEndError:
            continue
    # The events are missing or partial, so the view is all that there is to fit.
    guess = _Guess(rules, view, rng, careful=True)
    guess.forget_the_past()
    return guess.state()


class _Guess:
    def __init__(self, rules: Rules, view: View, rng: Random, careful: bool) -> None:
        self.rules, self.view, self.rng, self.careful = rules, view, rng, careful
        self.anything = frozenset(rules.goods)
        strangers = [seat for seat, player in enumerate(view.players) if player.hand is None]
        self.hands: dict[int, list[Slot]] = {seat: [] for seat in strangers}
        self.bags: dict[int, list[Slot]] = {seat: [] for seat in strangers}
        self.gone: list[Slot] = []
        self.unseen = Counter({kind: good.copies for kind, good in rules.goods.items()})
        self.unseen.subtract(view.suitcase or ())
        for own in view.players:
            self.unseen.subtract(own.warehouse + own.seized)
            if own.hand is not None:
                self.unseen.subtract(own.hand + (own.bag or ()))

    def follow(self, events: Sequence[Event]) -> None:
        opening = OPENING_HANDS.get(self.rules.opening_hand)
        for event in events:
            if isinstance(event, RoundBegan):
                opening = None
            elif isinstance(event, Drew) and event.seat in self.hands:
                self._draw(event, opening)
            elif isinstance(event, Sold) and event.size:
                self._sell(event)
            elif isinstance(event, Passed) and event.seat in self.hands:
                hand = self.hands[event.seat]
                self._take(hand, _exactly(event.arrived))
                self.bags[event.seat] += self._take(hand, [self.rules.contraband] * event.bagged)
            elif isinstance(event, Inspected):
                self._inspect(event)
        self._match_the_view()

    def forget_the_past(self) -> None:
        contraband = self.rules.contraband
        for seat in self.hands:
            player = self.view.players[seat]
            self.hands[seat] = [self.anything] * self._cards_held(seat)
            self.bags[seat] = _exactly(player.bag) if player.bag else [contraband] * player.bag_size
        placed = sum(map(len, [*self.hands.values(), *self.bags.values()]))
        self.gone = [contraband] * (self.unseen.total() - placed - self.view.deck_size)

    def state(self) -> State:
        view = self.view
        gone, *piles = self._fill([self.gone, *self.hands.values(), *self.bags.values()])
        hands = dict(zip(self.hands, piles, strict=False))
        bags = dict(zip(self.bags, piles[len(hands) :], strict=True))
        suitcase = view.suitcase or ()
        if view.merchant in hands:
            suitcase = tuple(sorted(self.rng.sample(hands[view.merchant], view.suitcase_size)))
            hands[view.merchant] = without(hands[view.merchant], suitcase)
        players = tuple(
            Player(
                hands.get(seat, own.hand or ()),
                bags.get(seat, own.bag or ()),
                Holdings(own.coins, own.debt, own.warehouse, own.seized, own.bonuses),
            )
            for seat, own in enumerate(view.players)
        )
        deck = shuffled(self.unseen.elements(), self.rng)
        return State(
            Centre(view.round, view.sheriff, deck, view.bonuses, gone),
            players,
            Turn(view.step, view.to_move, view.merchant, suitcase, view.declared, view.bribe),
        )

    def _cards_held(self, seat: int) -> int:
        view = self.view
        return view.players[seat].hand_size + (view.suitcase_size if seat == view.merchant else 0)

    def _match_the_view(self) -> None:
        for seat, bag in self.bags.items():
            player = self.view.players[seat]
            if (len(self.hands[seat]), len(bag)) != (self._cards_held(seat), player.bag_size):
                raise _DeadEndError
            if player.bag is not None:  # bags are shown at the end
                self.bags[seat] = self._take(bag, _exactly(player.bag))

    def _draw(self, event: Drew, opening: tuple[int, int] | None) -> None:
        hand = self.hands[event.seat]
        if opening:
            hand += [self.rules.legal] * opening[0] + [self.rules.contraband] * opening[1]
        else:
            hand += [self.anything] * event.size

    def _inspect(self, event: Inspected) -> None:
        if event.seat in self.hands:
            self._take(self.hands[event.seat], _exactly(event.arrived + event.seized))
        contraband = _exactly(card for card in event.seized if card in self.rules.contraband)
        if self.rules.seized_contraband == "discard":
            self.gone += contraband
        elif self.rules.seized_contraband == "penalty" and event.sheriff in self.bags:
            self.bags[event.sheriff] += contraband

    def _sell(self, event: Sold) -> None:
        if event.cards is not None:
            self.gone += _exactly(event.cards)
            return
        hand, bag = self.hands[event.seat], self.bags[event.seat]
        for _ in range(_TRIES_FOR_A_SALE):
            cards = self._cards_worth(event.size, event.coins)
            from_hand, from_bag = cards[: event.from_hand], cards[event.from_hand :]
            hand_left, bag_left = hand.copy(), bag.copy()
            try:
                self._take(hand_left, _exactly(from_hand))
                self._take(bag_left, _exactly(from_bag))
            except _DeadEndError:
                continue
            # Of one kind the bag's cards go first, so it has none left of what the hand sold.
            bag_left = [slot.difference(from_hand) for slot in bag_left]
            if all(bag_left):
                hand[:], bag[:] = hand_left, bag_left
                self.gone += _exactly(cards)
                return
        raise _DeadEndError

    def _cards_worth(self, size: int, coins: int) -> Cards:
        """Some contraband, in random order, that the black market would pay this much for."""
        kinds = shuffled(sorted(self.rules.contraband), self.rng)
        dead_ends: set[tuple[int, int, int]] = set()
        sold = Counter(kind for slot in self.gone for kind in slot)

        def search(index: int, size: int, coins: int) -> Cards | None:
            if index == len(kinds):
                return None if size or coins else ()
            if (index, size, coins) not in dead_ends:
                kind, price = kinds[index], self.rules.goods[kinds[index]].price
                most = min(size, coins // price, self.unseen[kind] - sold[kind])
                for count in shuffled(range(most + 1), self.rng):
                    rest = search(index + 1, size - count, coins - count * price)
                    if rest is not None:
                        return (kind,) * count + rest
                dead_ends.add((index, size, coins))
            return None

        cards = search(0, size, coins)
        if cards is None:
            raise _DeadEndError
        return shuffled(cards, self.rng)

    def _take(self, pile: list[Slot], wanted: list[Slot]) -> list[Slot]:
        """Remove a slot that could be each wanted card, and return what those must then be."""
        taken = []
        for kinds in wanted:
            fitting = [slot for slot in pile if not slot.isdisjoint(kinds)]
            if not fitting:
                raise _DeadEndError
            slot = min(fitting, key=len) if self.careful else self.rng.choice(fitting)
            pile.remove(slot)
            taken.append(slot & kinds)
        return taken

    def _fill(self, piles: list[list[Slot]]) -> list[Cards]:
        """Draw an unseen card for each slot, the narrowest slots first."""
        filled: list[list[str]] = [[] for _ in piles]
        slots = [(index, slot) for index, pile in enumerate(piles) for slot in pile]
        for index, slot in sorted(slots, key=lambda entry: len(entry[1])):
            kinds = [kind for kind, left in self.unseen.items() if left > 0 and kind in slot]
            if not kinds:
                raise _DeadEndError
            (card,) = self.rng.choices(kinds, [self.unseen[kind] for kind in kinds])
            filled[index].append(card)
            self.unseen[card] -= 1
        return [tuple(sorted(cards)) for cards in filled]


def _exactly(cards: Iterable[str]) -> list[Slot]:
    return [frozenset((card,)) for card in cards]
