"""What must hold of every game, preset and player count. Each game's `ledger` knows its parts."""

import json
import pickle
from importlib import import_module
from random import Random

import pytest

import meez
from meez.core.game import MOST_LEGAL_MOVES
from meez.core.language import LANGUAGES
from meez.core.to_json import event_to_json, to_json
from meez.games.registry import BUILT_IN, game_class
from tests.support.games import random_record, refusal


def ledger(name):
    return import_module(f"tests.games.{name}.ledger")


def rule_sets():
    for name in BUILT_IN:
        kind = game_class(name)
        for players in kind.player_counts:
            for preset in kind.rules_format.presets:
                yield pytest.param((name, players, preset), id=f"{name}-{players}-{preset}")
        for index, options in enumerate(ledger(name).VARIANTS):
            yield pytest.param((name, 4, "classic", options), id=f"{name}-variant-{index}")


@pytest.fixture(scope="module", params=list(rule_sets()))
def record(request):
    return random_record(meez.new_game(*request.param), seed=str(request.param))


def positions(record, count):
    """Some of the game's states, the first and the last among them, with their move numbers."""
    last = len(record.steps)
    numbers = {0, last, *Random(0).sample(range(last), min(count, last))}
    return [(number, record.states[number]) for number in sorted(numbers)]


def viewers(game):
    return [None, *range(game.players)]


def test_cards_coins_and_dice_are_conserved(record):
    game = record.game
    for number, state in positions(record, 40):
        history = [*record.opening, *(e for step in record.steps[:number] for e in step.events)]
        ledger(game.name).check_conserved(game, record.states[0], state, history)


def test_every_listed_move_applies_and_no_other_does(record):
    game, rng = record.game, Random(1)
    for _, state in positions(record, 25):
        for seat in range(game.players):
            moves = game.legal_moves(state, seat)
            listed = set(moves)
            assert len(listed) == len(moves) <= MOST_LEGAL_MOVES
            assert bool(moves) == (seat in game.to_move(state))
            others = [ledger(game.name).any_move(game, state, seat, rng) for _ in range(40)]
            for move in [*rng.sample(moves, min(60, len(moves))), *others]:
                assert (refusal(game, state, seat, move) is None) == (move in listed), move


def test_a_move_survives_its_json(record):
    game = record.game
    for step in record.steps:
        assert game.read_move(json.loads(json.dumps(game.write_move(step.move)))) == step.move


def test_the_game_ends_with_scores_that_add_up(record):
    game, outcome = record.game, record.outcome
    assert all(game.outcome(state) is None for state in record.states[:-1])
    assert outcome.scores == tuple(sum(parts.values()) for parts in outcome.parts)
    assert {outcome.scores[seat] for seat in outcome.winners} == {max(outcome.scores)}
    assert outcome.parts[0].keys() == game.score_labels.keys()
    assert record.steps[-1].events[-1] == (outcome.scores, outcome.winners, outcome.ending)


def test_a_record_replays(record):
    assert meez.parse_record(json.dumps(record.to_json())).states == record.states


def test_states_are_immutable_values_that_can_cross_to_another_process(record):
    game, state = record.game, record.states[len(record.steps) // 2]
    seat = game.to_move(state)[0]
    copy_of_game, copy, moves = pickle.loads(
        pickle.dumps((game, state, game.legal_moves(state, seat)))
    )
    assert hash(copy) == hash(state)
    assert copy_of_game.legal_moves(copy, seat) == moves


def test_states_that_differ_only_in_secrets_give_equal_views_and_moves(record):
    game, rng = record.game, Random(2)
    for number, state in positions(record, 8):
        for seat in viewers(game):
            view = game.view(state, seat)
            other = game.imagine(view, record.seen(seat, number), rng)
            assert game.view(other, seat) == view
            if seat is not None:
                assert game.legal_moves(other, seat) == game.legal_moves(state, seat)


def test_an_imagined_state_varies_and_holds_every_card(record):
    game, rng = record.game, Random(3)
    checks = ledger(game.name)
    for number, state in positions(record, 6):
        history = record.seen(0, number)
        for events in (history, []):
            other = game.imagine(game.view(state, 0), events, rng)
            checks.check_conserved(game, record.states[0], other, history)
    view = game.view(record.states[0], 0)
    guesses = [game.imagine(view, record.seen(0, 0), rng) for _ in range(5)]
    assert len({str(checks.hidden_from(0, guess)) for guess in guesses}) == 5


def test_a_move_that_may_be_taken_back_leaves_the_later_moves_legal(record):
    game, allowed = record.game, 0
    for number, (mover, _, _) in enumerate(record.steps):
        for end in range(number + 1, min(number + 5, len(record.steps)) + 1):
            later = record.steps[number + 1 : end]
            if mover not in [step.seat for step in later] and game.can_take_back(
                record.steps[number:end]
            ):
                allowed += 1
                state = record.states[number]
                for seat, move, events in later:
                    state, again = game.apply(state, seat, move)
                    assert again[0] == events[0]
                assert mover in game.to_move(state)
    assert allowed


def test_views_events_and_moves_can_be_sent_and_told(record):
    game = record.game
    names = [f"P{seat}" for seat in range(game.players)]
    assert json.dumps([to_json(game.view(state, 0)) for _, state in positions(record, 5)])
    assert json.dumps([event_to_json(event) for event in record.seen(0)])
    texts = [game.narrate(event, names) for event in record.seen(0)]
    texts += [game.describe_move(step.move) for step in record.steps]
    for text in filter(None, texts):
        assert len({text.tell(language) for language in LANGUAGES}) == len(LANGUAGES)
