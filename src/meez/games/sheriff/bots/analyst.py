"""What the review needs of this game: quick play, moves to try, likely states and a forecast."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from random import Random

from meez.core.bot import Forecast
from meez.core.caches import remembered
from meez.core.piles import replaced, shuffled
from meez.games.sheriff.bots.declarations import likely_declaration
from meez.games.sheriff.bots.history import Frequency, History
from meez.games.sheriff.bots.normal import NormalBot
from meez.games.sheriff.bots.packing import sell_all
from meez.games.sheriff.bots.review_forecast import ReviewForecast
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.events import Event
from meez.games.sheriff.game import Sheriff
from meez.games.sheriff.moves import Declare, Move
from meez.games.sheriff.state import State
from meez.games.sheriff.view import View
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import Load
from meez.games.sheriff_common.turns import turns_left

_NOTHING_SEEN = Frequency()
_USUAL_LIE = (0.65, 0.35)  # the chances of no contraband card in a suitcase, and of one
_OPENING_ROUNDS = 2  # in which something may be known of a rival's hand
_REDEALS = 8  # of the hands, for each guess at the bags


class SheriffAnalyst:
    playout_steps = 115_000

    def __init__(self, game: Sheriff) -> None:
        self._game, self._rules, self._normal = game, game.rules, NormalBot(game)

    def quick_move(self, state: State, seat: int, rng: Random) -> Move:
        """The move of a `normal` bot that has no memory."""
        centre, players, turn = state
        hand, bag, holdings = players[seat]
        if turn.step == "market":
            return sell_all(self._rules, hand, bag)
        if turn.step == "declare":
            return self._normal.declare(turn.suitcase, holdings.coins, rng)
        turns = turns_left(self._rules, centre.round, centre.sheriff, turn.merchant or 0)
        if turn.step == "load":
            return self._normal.load(hand, turns, _NOTHING_SEEN, rng)
        return self._normal.judge(turn.declared, turn.bribe, turns, _NOTHING_SEEN, rng)

    def alternatives(
        self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random
    ) -> Sequence[Move]:
        rules, me = self._rules, view.players[view.seat or 0]
        if view.step == "judge":
            return moves
        if view.step == "market":
            return [sell_all(rules, me.hand or (), me.bag or ())]
        history = History(rules, events)
        if view.suitcase:
            return [Declare(likely_declaration(rules, view.suitcase, history.unseen(view), rng))]
        from meez.games.sheriff.bots.hard.shipping import Shipper  # it brings in NumPy

        plans = sorted(Shipper(rules, view, history).plans(), reverse=True)
        return [Load(plan.cards) for plan in plans[:2]]

    def guess(self, view: View, events: Sequence[Event], rng: Random) -> State:
        return next(self.guesses(view, events, rng))

    def guesses(self, view: View, events: Sequence[Event], rng: Random) -> Iterator[State]:
        seen = tuple(events)
        while True:
            state = self._game.imagine(view, seen, rng)
            yield self._likely(state, view, seen, rng)
            for _ in range(_REDEALS if view.round > _OPENING_ROUNDS else 0):
                yield self._likely(_redealt(state, view, rng), view, seen, rng)

    def round(self, state: State) -> int:
        return state.centre.round

    def forecast(self, state: State) -> Forecast:
        return self._forecast.of(state)

    @cached_property
    def _forecast(self) -> ReviewForecast:
        return ReviewForecast(self._game, self)

    def _likely(self, state: State, view: View, events: tuple[Event, ...], rng: Random) -> State:
        """`imagine` packs a suitcase at random, so that nearly every one is a lie."""
        if view.suitcase or not view.suitcase_size:
            return state
        rules, merchant = self._rules, view.merchant or 0
        if view.step == "declare":
            held = state.players[merchant].hand + state.turn.suitcase
            wanted = sorted(held, key=rules.contraband.__contains__)[: view.suitcase_size]
            return _repacked(state, merchant, wanted, rng)
        chances: Sequence[float] = _USUAL_LIE
        misnamed = 0.0
        if view.seat is not None:  # the chart does not wait for `hard` to be ready
            chances, misnamed = _contents(rules, view, events)
        (hidden,) = rng.choices(range(len(chances)), chances)
        wanted = list(shuffled(view.declared, rng)[hidden:])
        if rng.random() < misnamed:
            wanted = rng.choices(sorted(rules.legal), k=len(wanted))
        within_reach = state.turn.suitcase + state.players[merchant].hand + state.centre.deck
        wanted += [card for card in within_reach if card in rules.contraband][:hidden]
        return _repacked(state, merchant, wanted, rng)


@remembered(most=1)
def _contents(rules: Rules, view: View, events: tuple[Event, ...]) -> tuple[list[float], float]:
    from meez.games.sheriff.bots.hard.judging import contents  # it brings in NumPy

    history = History(rules, events)
    return contents(rules, view, history, history.unseen(view))


def _redealt(state: State, view: View, rng: Random) -> State:
    """The state with the deck and the hands that the view does not show shuffled together."""
    centre, players, turn = state
    unseen = [seat for seat, own in enumerate(view.players) if own.hand is None]
    suitcase = () if view.suitcase else turn.suitcase
    hands = [players[seat].hand for seat in unseen]
    cards = iter(shuffled(sum(hands, centre.deck + suitcase), rng))
    for seat in unseen:
        hand = tuple(sorted(islice(cards, len(players[seat].hand))))
        players = replaced(players, seat, players[seat]._replace(hand=hand))
    if suitcase:
        turn = turn._replace(suitcase=tuple(sorted(islice(cards, len(suitcase)))))
    return State(centre._replace(deck=tuple(cards)), players, turn)


def _repacked(state: State, merchant: int, wanted: Sequence[str], rng: Random) -> State:
    """The state with these cards in the suitcase, as far as the hand and the deck have them."""
    centre, players, turn = state
    held = list(shuffled(players[merchant].hand + turn.suitcase, rng))
    deck = list(centre.deck)
    packed: Cards = ()
    for card in wanted:
        if pile := held if card in held else deck if card in deck else None:
            pile.remove(card)
            packed += (card,)
    while len(packed) < len(turn.suitcase):
        packed += (held.pop(),)
    kept = len(players[merchant].hand)
    owner = players[merchant]._replace(hand=tuple(sorted(held[:kept])))
    return State(
        centre._replace(deck=shuffled(deck + held[kept:], rng)),
        replaced(players, merchant, owner),
        turn._replace(suitcase=tuple(sorted(packed))),
    )
