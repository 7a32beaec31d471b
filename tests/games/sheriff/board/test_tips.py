"""Each tip is true for the table's own rules, and comes with the event that it explains."""

import pytest

from meez.core.language import LANGUAGES
from meez.games import new_game
from meez.games.sheriff import Sheriff
from meez.games.sheriff.board.tips import tips
from meez.games.sheriff.events import BonusWon, Declared, Inspected, Passed, RoundBegan, Sold

CHEESE = ("cheese",)


def inspected(seized=(), debt=0):
    return Inspected(1, 0, CHEESE, () if seized else CHEESE, seized, 0 if seized else 1, debt)


def told(event, rules="fair", **options):
    game = new_game("sheriff", 3, rules, options)
    return {tip.key: str(tip.text) for tip in tips(game) if tip.explains(event)}


@pytest.mark.parametrize(
    ("event", "keys"),
    [
        (inspected(), ["fine"]),
        (inspected(debt=1), ["debt", "fine"]),
        (inspected(("apple",)), ["misnamed"]),
        (inspected(("silk",)), ["seized_reward"]),
        (Passed(1, 0, CHEESE, CHEESE, 0, 0, None), []),
        (Passed(1, 0, CHEESE, (), 1, 0, None), ["bag"]),
        (Sold(1, 0, 0, 0, None), []),
        (Sold(1, 1, 0, 40, None), ["coins"]),
        (Declared(1, CHEESE, 0), []),
        (BonusWon(1, "cheese_2"), ["bonus"]),
        (RoundBegan(1, 0), ["income"]),
        (RoundBegan(2, 1), ["income", "market"]),
        (RoundBegan(6, 2), ["last_round", "income", "market"]),
    ],
)
def test_an_event_gets_the_tips_that_explain_it(event, keys):
    assert list(told(event)) == keys


def test_the_figures_are_the_tables_own():
    assert "7 coins for each card" in told(inspected(), fine_per_card=7)["fine"]
    assert "9 coins for the sheriff" in told(RoundBegan(1, 0), sheriff_income=9)["income"]
    assert "scores 1 point" in told(inspected(("silk",)))["seized_reward"]
    assert "scores its value" in told(inspected(("silk",)), "classic")["seized_reward"]


def test_other_rules_get_other_tips():
    assert told(inspected(), fine_per_card=0) == {}
    assert list(told(inspected(("silk",)), "bluff")) == ["seized_discard", "liar_fine"]
    assert list(told(inspected(("silk",)), seized_contraband="penalty")) == ["seized_penalty"]
    assert list(told(Declared(1, CHEESE, 2), "bribes")) == ["bribe"]


@pytest.mark.parametrize("preset", Sheriff.rules_format.presets)
def test_a_tip_is_one_line(preset):
    for tip in tips(new_game("sheriff", 3, preset)):
        assert max(len(tip.text.tell(language)) for language in LANGUAGES) <= 100, tip.key
