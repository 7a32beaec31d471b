from random import Random

import pytest

import meez
from meez.games.sheriff import Inspect, Pass, Sell, imagine
from tests.games.sheriff.visits import visit
from tests.support.games import RECORDS


def guesses(game, deal, moves, seat, count=40):
    record = meez.Record.from_moves(game, deal, moves)
    view, rng = game.view(record.states[-1], seat), Random(0)
    return [game.imagine(view, record.seen(seat), rng) for _ in range(count)]


def dealt(game, hand):
    """A deal with seat 0 as sheriff and this hand for seat 1."""
    deal = game.deal(Random(1), first=0)
    deck = [*deal.deck, *deal.hands[1]]
    for card in hand:
        deck.remove(card)
    return deal._replace(hands=(deal.hands[0], hand, *deal.hands[2:]), deck=tuple(deck))


HAND = ("apple", "bread", "cheese", "pelt", "pepper", "straw")


def test_an_opening_hand_keeps_its_three_contraband():
    game = meez.new_game("sheriff", 3)
    states = guesses(game, dealt(game, HAND), visit(1, "pelt straw", "apple apple", Pass()), seat=0)
    for hand, bag, _ in (state.players[1] for state in states):
        assert (sum(card in game.rules.contraband for card in hand), len(bag)) == (1, 2)
    assert len({state.players[1].bag for state in states}) > 3


def test_what_a_sale_paid_gives_its_cards_away():
    game = meez.new_game("sheriff", 3, options={"black_market": "bag_and_hand"})
    states = guesses(game, dealt(game, HAND), [(1, Sell(["pepper", "straw"]))], seat=0)
    assert {state.centre.gone for state in states} == {("pepper", "straw"), ("pelt", "silk")}


def test_contraband_seen_to_join_the_sheriffs_bag_is_there():
    game = meez.new_game("sheriff", 3, options={"seized_contraband": "penalty"})
    states = guesses(game, dealt(game, HAND), visit(1, "pepper", "apple", Inspect()), seat=2)
    assert {state.players[0].bag for state in states} == {("pepper",)}


@pytest.mark.parametrize("path", sorted(RECORDS.glob("whole/sheriff*")), ids=lambda path: path.stem)
def test_a_whole_history_is_never_given_up_on(path, monkeypatch):
    monkeypatch.delattr(imagine._Guess, "forget_the_past")
    record, rng = meez.read_record(path), Random(0)
    for number, state in enumerate(record.states):
        view = record.game.view(state, 0)
        assert record.game.view(record.game.imagine(view, record.seen(0, number), rng), 0) == view
