"""Each tip is true for the table's own rules, and comes with the event that it explains."""

import pytest

from meez.core.language import LANGUAGES
from meez.games import new_game
from meez.games.sheriff_box import events
from meez.games.sheriff_box.board.tips import tips
from meez.games.sheriff_box.deal import Deal

CHEESE = ("cheese",)


def game(rules="classic", **options):
    return new_game("sheriff_box", 3, rules, options)


def told(event, **options):
    return {tip.key: str(tip.text) for tip in tips(game(**options)) if tip.explains(event)}


@pytest.mark.parametrize(
    ("event", "keys"),
    [
        (events.RoundBegan(1, 0), ["one_good"]),
        (events.RoundBegan(9, 2), ["last_round", "one_good"]),
        (events.Exchanged(1, (), 0, None), []),
        (events.Exchanged(1, CHEESE, 1, None), ["market"]),
        (events.SatOut(1), ["sat_out"]),
        (events.OffersCalled(1), ["sealed"]),
        (events.Offered(1, 0, None), []),
        (events.Offered(1, 2, None), ["bribe"]),
        (events.Offered(1, 0, "silk"), ["promise", "bribe"]),
        (events.BountyPut(1, 2, 3), ["bounty"]),
        (events.Demanded(1, 0, 4, None), ["accept"]),
        (events.Countered(1, 2, None), ["demands"]),
        (events.Passed(1, 0, "cheese", CHEESE, 0, 0, 0, None), ["kings"]),
        (events.Passed(1, 0, "cheese", (), 1, 0, 0, None), ["smuggled"]),
        (events.PromiseKept(1, 0, "silk"), []),
        (events.PromiseEmpty(1, 0, "silk"), ["empty_promise"]),
        (events.Inspected(1, 0, "cheese", CHEESE, (), 2), ["truth"]),
        (events.Inspected(1, 0, "cheese", CHEESE, (), 0), []),
        (events.Inspected(1, 0, "cheese", (), ("silk",), 4), ["lie"]),
        (events.Inspected(1, 0, "cheese", (), ("apple",), 2), ["misnamed", "lie"]),
        (events.PenaltyPaid(1, 0, 4, (), 0), []),
        (events.PenaltyPaid(1, 0, 0, CHEESE, 1), ["forgiven", "paid_in_goods"]),
        (events.Crowned("apple", (2, 1, 0), (0,), 20, (1,), 10), []),
        (events.Crowned("apple", (2, 2, 0), (0, 1), 15, (), 0), ["tied_kings"]),
    ],
)
def test_an_event_gets_the_tips_that_explain_it(event, keys):
    assert list(told(event)) == keys


def test_the_figures_are_the_tables_own():
    assert "3 demands" in told(events.Countered(1, 2, None), haggles=3)["demands"]
    assert "last_round" in told(events.RoundBegan(3, 2), least_rounds=1)


def test_a_rule_that_is_switched_off_has_no_tip():
    usual = {tip.key for tip in tips(game("royal"))}
    bare = {tip.key for tip in tips(game(haggles=0, max_bribe=0, max_exchange=0))}
    assert usual - bare == {"accept", "demands", "bounty", "market", "royal"}


def test_only_the_holder_of_a_royal_good_is_told_of_it():
    royal = game("royal")
    [tip] = [tip for tip in tips(royal) if tip.key == "royal"]
    gouda = royal.rules.all_cards.index("gouda")
    state, _ = royal.begin(Deal(0, (gouda, *[0] * 17)))
    assert [tip.holds(royal.view(state, seat)) for seat in (0, 1, None)] == [True, False, False]


def test_a_tip_is_one_line():
    for tip in tips(game("royal")):
        assert max(len(tip.text.tell(language)) for language in LANGUAGES) <= 100, tip.key
