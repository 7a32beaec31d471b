"""What `normal` and `hard` make of a given table and a given past."""

from random import Random

import pytest

from meez.bots import make_bot
from meez.games.sheriff_box import Accept, Demand, Exchange, Inspect, Load, Offer, Pass, events
from meez.games.sheriff_box.bots.hard.merchant_model import Suspect
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.spot import Spot
from meez.games.sheriff_box.bots.worth import Worth
from tests.games.sheriff.bots.decisions import decisions
from tests.games.sheriff_box.positions import APPLES, GAME, SILK, at_the_gate, packed, start
from tests.support.games import play

TRIES = 40
FOUR = ("apple", "apple", "mead", "silk")


def choices(name, state, seat, past=()):
    bot, view = make_bot(name, GAME), GAME.view(state, seat)
    return [bot.decide(view, past, (), Random(seed)) for seed in range(TRIES)]


def share(moves, kind):
    return sum(isinstance(move, kind) for move in moves) / len(moves)


def suitcase(seat=1, sheriff=2, false=0, bribe=0, inspected=False):
    """The events of three cards, declared as apples."""
    true = ("apple",) * (3 - false)
    verdict = events.Passed(seat, sheriff, "apple", true, false, bribe, bribe, None)
    if inspected:
        verdict = events.Inspected(seat, sheriff, "apple", true, ("silk",) * false, 6)
    began = [events.RoundBegan(1, sheriff), events.Declared(seat, "apple", 3, None)]
    return [*began, events.Offered(seat, bribe, None), verdict]


def last_round(state, *stalls):
    players = [own._replace(stall=stall) for own, stall in zip(state.players, stalls, strict=True)]
    return state._replace(players=tuple(players), turn=state.turn._replace(round=GAME.rules.rounds))


def haggled_out(state):
    """Seat 1 stands by its offer until the sheriff may demand no more."""
    stands = (1, Offer(*state.trip(1).offer))
    return play(GAME, state, *[(0, Demand(1, 30)), stands] * GAME.rules.haggles)


def lie_chance(state, past=()):
    return Suspect(Reading(Spot(GAME.rules, GAME.view(state, 0), past)), 1).lie


def test_a_card_is_worth_most_where_it_wins_a_crown():
    def worth(rival_has):
        state = last_round(start(), ("cheese",) * rival_has, ("cheese",) * 9, (), ())
        return Worth(GAME.rules, GAME.view(state, 1)).cards(1, ("cheese", "cheese"))

    assert worth(10) > 9
    assert worth(20) == pytest.approx(6, abs=1)


@pytest.mark.parametrize("name", ["normal", "hard"])
@pytest.mark.parametrize(("close", "lost"), [("bread", "cheese"), ("cheese", "bread")])
def test_a_merchant_ships_the_good_whose_race_is_close(name, close, lost):
    rival = tuple(sorted((close,) * 7 + (lost,) * 15))
    state = start(hand=("bread",) * 3 + ("cheese",) * 3)
    state = play(GAME, last_round(state, rival, (close,) * 6, rival, ()), (1, Exchange()))
    assert all(load.cards.count(close) == 3 for load in choices(name, state, 1))


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
def test_a_sheriff_remembers_an_empty_promise(name):
    state = at_the_gate(FOUR, (1, Offer(0, "crossbow")), contraband=("mead",))
    past = suitcase(false=1)
    trusting = choices(name, haggled_out(state), 0, [*past, events.PromiseKept(1, 2, "silk")])
    fooled = choices(name, haggled_out(state), 0, [*past, events.PromiseEmpty(1, 2, "silk")])
    assert share(fooled, Inspect) > share(trusting, Inspect) + 0.1


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_sheriff_opens_a_known_liar_s_suitcase_unless_well_paid(name):
    def verdicts(coins, false):
        state = haggled_out(at_the_gate(FOUR, (1, Offer(coins))))
        return choices(name, state, 0, suitcase(false=false) * 4)

    assert share(verdicts(0, false=2), Inspect) > 0.9
    assert share(verdicts(0, false=0), Pass) > 0.8
    assert share(verdicts(20, false=2), Pass) > 0.9


@pytest.mark.parametrize("name", ["normal", "hard"])
def test_a_merchant_smuggles_past_a_lax_sheriff_and_not_past_a_strict_one(name):
    state = play(GAME, start(), (1, Exchange()))

    def lies(inspected):
        loads = choices(name, state, 1, suitcase(2, 0, inspected=inspected) * 6)
        assert share(loads, Load) == 1
        return sum(load.cards != APPLES for load in loads) / TRIES

    assert lies(inspected=False) > 0.9
    assert lies(inspected=True) < 0.3


@pytest.mark.parametrize("name", ["easy", "normal", "hard"])
def test_only_a_liar_pays_and_only_a_fair_price(name):
    def accepts(cards, coins):
        state = play(GAME, at_the_gate(cards), (0, Demand(1, coins)))
        return share(choices(name, state, 1), Accept)

    assert (accepts(FOUR, 4), accepts(FOUR, 30), accepts(APPLES, 4)) == (1, 0, 0)


def test_hard_s_offers_and_bounties_do_not_depend_on_its_suitcase():
    bot, compared = make_bot("hard", GAME), 0
    for _, seat, view, past, _ in decisions(GAME, ["hard", "normal", "sly-greedy", "easy"], seed=1):
        own = view.players[seat]
        if own.trip and own.trip.step in ("offer", "gate"):
            moves = set()
            for card in (own.trip.good, "silk"):
                twin = own._replace(trip=own.trip._replace(suitcase=(card,) * own.trip.size))
                players = (*view.players[:seat], twin, *view.players[seat + 1 :])
                moves.add(bot.decide(view._replace(players=players), past, (), Random(compared)))
            assert len(moves - {Accept()}) <= 1
            compared += 1
    assert compared > 25


def test_hard_learns_what_a_merchant_s_bribe_means():
    state = at_the_gate(FOUR, (1, Offer(3)))
    nervous = (suitcase(false=1, bribe=3) + suitcase()) * 3
    baiting = (suitcase(false=1) + suitcase(bribe=3)) * 3
    assert lie_chance(state, nervous) > lie_chance(state, baiting) + 0.3


def test_hard_learns_what_a_bribe_does_to_a_sheriff():
    def bribes(opens_bribed):
        past = suitcase(2, 0, bribe=2, inspected=opens_bribed)
        past += suitcase(3, 0, inspected=not opens_bribed)
        offers = [
            move for move in choices("hard", packed(FOUR), 1, past * 4) if type(move) is Offer
        ]
        return sum(offer != Offer() for offer in offers) / len(offers)

    assert bribes(opens_bribed=False) > bribes(opens_bribed=True) + 0.5


def test_hard_counts_the_discards():
    state = at_the_gate(SILK)
    gone = state._replace(centre=state.centre._replace(discards=("apple",) * 45))
    assert lie_chance(state) < 0.7
    assert lie_chance(gone) == pytest.approx(1)


def test_hard_doubts_a_merchant_who_set_aside_the_good_that_they_declare():
    def having_set_aside(*cards):
        state = at_the_gate(FOUR)
        trips = (None, state.trip(1)._replace(set_aside=cards), *state.trips[2:])
        return lie_chance(state._replace(trips=trips))

    assert having_set_aside("apple", "bread") > having_set_aside("bread", "cheese") + 0.05
