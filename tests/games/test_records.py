"""Whole games and illegal moves from an independent referee."""

import pytest

import meez
from tests.support.games import RECORDS, sample

BROKEN_RULES = {
    "sheriff-after-the-end": "game_over",
    "sheriff-bribe-beyond-coins": "bribe_beyond_coins",
    "sheriff-bribe-is-off": "no_bribes",
    "sheriff-bribe-too-high": "bribe_out_of_range",
    "sheriff-card-not-in-hand": "not_in_hand",
    "sheriff-declares-contraband": "not_a_legal_good",
    "sheriff-declares-for-another": "not_your_turn",
    "sheriff-empty-suitcase": "empty_suitcase",
    "sheriff-false-count": "false_count",
    "sheriff-loads-early": "not_your_turn",
    "sheriff-merchant-passes": "not_the_sheriff",
    "sheriff-negative-bribe": "negative_count",
    "sheriff-negative-count": "negative_count",
    "sheriff-passes-before-declaration": "not_the_sheriff",
    "sheriff-sells-from-hand": "not_in_bag",
    "sheriff-sells-legal-goods": "not_contraband",
    "sheriff-sells-twice": "market_closed",
    "sheriff-sheriff-sells": "sheriff_cannot_sell",
    "sheriff-six-cards": "suitcase_too_full",
    "sheriff_box-accepts-no-demand": "no_demand",
    "sheriff_box-bounty-of-nothing": "bounty_out_of_range",
    "sheriff_box-bounty-on-self": "bounty_on_self",
    "sheriff_box-bounty-while-haggling": "no_bounty_now",
    "sheriff_box-card-not-in-hand": "not_in_hand",
    "sheriff_box-declares-bread-for-three": "not_in_the_game",
    "sheriff_box-declares-royal-good": "not_a_legal_good",
    "sheriff_box-demand-beyond-coins": "bribe_beyond_coins",
    "sheriff_box-empty-suitcase": "empty_suitcase",
    "sheriff_box-exchanges-six": "exchange_too_large",
    "sheriff_box-exchanges-twice": "wrong_step",
    "sheriff_box-inspects-after-passing": "no_suitcase",
    "sheriff_box-inspects-before-offers": "offers_not_in",
    "sheriff_box-inspects-while-haggling": "demand_open",
    "sheriff_box-loads-before-market": "wrong_step",
    "sheriff_box-offer-beyond-coins": "bribe_beyond_coins",
    "sheriff_box-offer-too-high": "bribe_out_of_range",
    "sheriff_box-promises-bread-for-three": "not_in_the_game",
    "sheriff_box-second-bounty": "second_bounty",
    "sheriff_box-sheriff-exchanges": "not_a_merchant",
    "sheriff_box-third-demand": "no_more_demands",
    "taverns-after-the-end": "game_over",
    "taverns-buys-while-serving": "wrong_phase",
    "taverns-card-limit": "card_limit",
    "taverns-card-not-offered": "not_offered",
    "taverns-card-too-dear": "too_few_coins",
    "taverns-die-not-rolled": "die_not_rolled",
    "taverns-done-while-rolling": "wrong_phase",
    "taverns-gold-above-six": "wrong_sum",
    "taverns-gold-as-zero": "wrong_sum",
    "taverns-gold-die-twice": "gold_die_missing",
    "taverns-green-die-twice": "no_green_die",
    "taverns-guest-not-offered": "not_offered",
    "taverns-guest-too-dear": "too_few_coins",
    "taverns-hire-with-no-chair": "must_replace",
    "taverns-moves-after-done": "already_done",
    "taverns-moves-after-picking": "already_picked",
    "taverns-needless-replace": "needless_replace",
    "taverns-ninth-card": "too_many_cards",
    "taverns-no-green-match": "no_green_die",
    "taverns-replaces-a-stranger": "not_seated",
    "taverns-reroll-while-hiring": "wrong_phase",
    "taverns-seat-with-no-chair": "no_empty_chair",
    "taverns-seats-a-stranger": "not_in_hand",
    "taverns-second-reroll": "already_rerolled",
    "taverns-serves-from-hand": "not_seated",
    "taverns-sixth-staff": "too_many_staff",
    "taverns-sum-too-high": "wrong_sum",
    "taverns-white-die-twice": "white_die_missing",
}


@pytest.mark.parametrize("path", sorted(RECORDS.glob("whole/*")), ids=lambda path: path.stem)
def test_a_whole_game_replays_to_its_stated_result(path):
    stated, outcome = sample(f"whole/{path.stem}"), meez.read_record(path).outcome
    assert (list(outcome.scores), list(outcome.winners)) == (stated["scores"], stated["winners"])


@pytest.mark.parametrize("path", sorted(RECORDS.glob("illegal/*")), ids=lambda path: path.stem)
def test_an_illegal_last_move_is_refused_for_the_rule_that_it_breaks(path):
    with pytest.raises(meez.ReplayError) as refused:
        meez.read_record(path)
    error, moves = refused.value, sample(f"illegal/{path.stem}")["moves"]
    assert (error.code, error.move) == (BROKEN_RULES[path.stem], len(moves))
    assert len(error.good_part.steps) == len(moves) - 1
    assert error.tell("fa") != error.tell("en")
