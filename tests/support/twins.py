"""Pairs of games that differ only in what one observer may not know.

What is secret is taken from the rules pages, not from the engine's views, which are under test.
"""

from collections import Counter, defaultdict
from itertools import islice
from random import Random
from typing import NamedTuple

from meez.core.record import Record
from meez.core.to_json import to_json
from meez.games.taverns.imagine import known_piles


class Script(NamedTuple):
    deal: dict
    moves: list  # of (seat, move), as JSON


def random_record(game, length, rng, reached=lambda state: True):
    """An unfinished game, with formalities made at once as a table makes them."""
    deal = game.deal(rng)
    state, moves = game.start(deal), []
    while True:
        seats = game.to_move(state)
        formal = [seat for seat in seats if game.formality(state, seat)]
        if len(moves) >= length and not formal and reached(state):
            return Record.from_moves(game, deal, moves)
        seat = formal[0] if formal else rng.choice(seats)
        moves.append((seat, rng.choice(game.legal_moves(state, seat))))
        state, _ = game.apply(state, *moves[-1])


def script_of(record):
    game = record.game
    chosen = [
        (step.seat, game.write_move(step.move))
        for step, state in zip(record.steps, record.states, strict=False)
        if not game.formality(state, step.seat)
    ]
    return Script(to_json(record.deal), chosen)


def twin(record, observer, seed):
    makers = {"sheriff": _sheriff_twin, "sheriff_box": _box_twin, "taverns": _taverns_twin}
    return makers[record.game.name](record, observer, Random(seed))


def _take(pile, cards, kinds):
    """Out of a pile of cards' numbers, some of these kinds."""
    taken = []
    for kind in Counter(cards).elements():
        taken.append(next(card for card in pile if kinds[card] == kind))
        pile.remove(taken[-1])
    return taken


def _shuffle_unseen(kinds, seen, legal, rng):
    for sort in (True, False):  # a hand's or a pile's number of legal cards may be known
        unseen = [n for n, kind in enumerate(kinds) if n not in seen and (kind in legal) == sort]
        _shuffle_at(kinds, unseen, rng)


def _sheriff_twin(record, observer, rng):
    """Follow each card by its number, then shuffle the kinds of those the observer never saw."""
    script, deal = script_of(record), record.deal
    kinds = [card for pile in (*deal.hands, deal.deck) for card in pile]
    numbers = iter(range(len(kinds)))
    hands = [[next(numbers) for _ in hand] for hand in deal.hands]
    deck, bags = list(numbers), [[] for _ in hands]
    dealt = [hand.copy() for hand in hands], deck.copy()
    legal, seen, loads = record.game.rules.legal, set(), {}

    for index, (seat, move) in enumerate(script.moves):
        seen.update([] if observer is None else hands[observer])
        if move["type"] == "sell":  # the price may give the cards away
            seen.update(_take(bags[seat], move["cards"], kinds))
        elif move["type"] == "load":
            merchant = seat
            loads[index] = suitcase = _take(hands[seat], move["cards"], kinds)
        elif move["type"] == "inspect":
            seen.update(suitcase)
        elif move["type"] == "pass":
            seen.update(card for card in suitcase if kinds[card] in legal)
            bags[merchant] += [card for card in suitcase if kinds[card] not in legal]
        for event in record.steps[index].events:
            if type(event).__name__ == "Drew":
                hands[event.seat] += [deck.pop(0) for _ in range(event.size)]
    seen.update([] if observer is None else hands[observer])

    _shuffle_unseen(kinds, seen, legal, rng)
    moves = list(script.moves)
    for index, cards in loads.items():
        moves[index] = (
            moves[index][0],
            {"type": "load", "cards": Counter(kinds[n] for n in cards)},
        )
    hands = [[kinds[card] for card in hand] for hand in dealt[0]]
    return Script({**script.deal, "hands": hands, "deck": [kinds[n] for n in dealt[1]]}, moves)


def _box_twin(record, observer, rng):
    """As for the other Sheriff. What is sealed in the present phase changes too."""
    rules, (deal, moves), last = record.game.rules, script_of(record), record.states[-1].turn
    deck = list(rules.all_cards)  # these games are too short to use it up
    kinds = [deck.pop(number % len(deck)) for number in deal["draws"][: len(deck)]]
    kinds += deck
    sealed = {
        index
        for index, (seat, _) in enumerate(moves)
        if record.states[index].turn[:3] == last[:3]
        and last.phase in ("pack", "offers")
        and seat != observer
    }
    seen, chosen = _follow_box_cards(record, observer, kinds, sealed)
    _shuffle_unseen(kinds, seen, rules.legal, rng)
    for index, cards in chosen.items():
        seat, move = moves[index]
        moves[index] = seat, {**move, "cards": Counter(kinds[card] for card in cards)}
    for index in sealed - chosen.keys():
        seat, move, _ = record.steps[index]
        others = record.game.legal_moves(record.states[index], seat)
        other = rng.choice([one for one in others if type(one) is type(move)])
        moves[index] = seat, record.game.write_move(other)
    deck, draws = list(rules.all_cards), []
    for kind in kinds[: len(deal["draws"])]:
        draws.append(deck.index(kind))
        deck.remove(kind)
    return Script({**deal, "draws": draws + deal["draws"][len(draws) :]}, moves)


def _follow_box_cards(record, observer, kinds, sealed):
    """The cards that the observer has seen, and those of each exchange and load, as drawn."""
    legal, numbers = record.game.rules.legal, iter(range(len(kinds)))
    hands, suitcases, stalls = (defaultdict(list) for _ in range(3))
    seen, chosen = set(), {}

    def draw(seat, count):
        hands[seat] += islice(numbers, count)
        seen.update(hands[observer])

    for index, (seat, move, events) in enumerate([(None, None, record.opening), *record.steps], -1):
        if hasattr(move, "cards"):
            chosen[index] = suitcases[seat] = _take(hands[seat], move.cards, kinds)
        if type(move).__name__ == "Exchange":
            seen.update([] if index in sealed else chosen[index])
            draw(seat, len(move.cards))
        for event in events:
            name = type(event).__name__
            if name == "Drew":
                draw(event.seat, event.size)
            elif name == "Inspected":
                seen.update(suitcases[event.seat])
            elif name == "Passed":
                seen.update(card for card in suitcases[event.seat] if kinds[card] in legal)
                stalls[event.seat] += suitcases[event.seat]
            elif name.startswith("Promise") or (name == "PenaltyPaid" and event.cards):
                seen.update(stalls[event.seat])  # it tells something of them
    return seen, chosen


def _shuffle_at(items, places, rng):
    shuffled = rng.sample([items[place] for place in places], len(places))
    for place, item in zip(places, shuffled, strict=True):
        items[place] = item


def _taverns_twin(record, observer, rng):
    """Shuffle what is still in the piles, roll other dice to come, and change sealed picks."""
    game, state = record.game, record.states[-1]
    deal, moves = script_of(record)
    piles = known_piles(game.rules, game.open_view(state), record.seen(None))
    for name, (undealt, _) in zip(state.offer._fields, piles, strict=True):
        _shuffle_at(deal[name], range(-len(undealt), 0), rng)
    deal["dice"] = [
        dice[: own.dice.rolled] + "".join(rng.choices("123456", k=len(dice) - own.dice.rolled))
        for dice, own in zip(deal["dice"], state.taverns, strict=True)
    ]
    for seat in {pick.seat for pick in state.picks} - {observer}:
        step = max(index for index, step in enumerate(record.steps) if step.seat == seat)
        legal = map(game.write_move, game.legal_moves(record.states[step], seat))
        last = max(index for index, (mover, _) in enumerate(moves) if mover == seat)
        others = [m for m in legal if m["type"] in ("hire", "buy") and m != moves[last][1]]
        if others:
            moves[last] = (seat, rng.choice(others))
    return Script(deal, moves)
