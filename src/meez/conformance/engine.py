"""Checks of the `Game` class."""

import json
import pickle
from itertools import islice
from random import Random

import pytest

from meez.conformance.base import Checks, viewers
from meez.conformance.random_play import refusal, sample_states
from meez.core.errors import RecordError, UnreadableMoveError
from meez.core.game import MOST_LEGAL_MOVES, GameEnded
from meez.core.record import Record
from meez.core.to_json import event_to_json, to_json
from meez.games import parse_record
from meez.games.registry import labels_of

_NONSENSE: tuple[object, ...] = (None, 7, "text", [], {}, {"type": "nonsense"}, {"type": []})


class EngineChecks(Checks):
    def test_cards_coins_and_dice_are_conserved(self, record: Record) -> None:
        for number, state in sample_states(record, 40):
            history = [*record.opening, *(e for step in record.steps[:number] for e in step.events)]
            self.check_conserved(record.game, record.states[0], state, history)

    def test_every_listed_move_applies_and_no_other_does(self, record: Record) -> None:
        game, rng = record.game, Random(1)
        for _, state in sample_states(record, 25):
            for seat in range(game.players):
                moves = game.legal_moves(state, seat)
                listed = set(moves)
                assert len(listed) == len(moves) <= MOST_LEGAL_MOVES
                assert bool(moves) == (seat in game.to_move(state))
                others = [self.any_move(record, state, seat, rng) for _ in range(40)]
                for move in [*rng.sample(moves, min(60, len(moves))), *others]:
                    assert (refusal(game, state, seat, move) is None) == (move in listed), move

    def test_a_move_survives_its_json(self, record: Record) -> None:
        game = record.game
        for step in record.steps:
            assert game.read_move(json.loads(json.dumps(game.write_move(step.move)))) == step.move

    def test_nonsense_is_no_move_and_no_deal(self, usual: Record) -> None:
        deal = to_json(usual.deal)
        for data in _NONSENSE:
            with pytest.raises(UnreadableMoveError):
                usual.game.read_move(data)
            with pytest.raises(RecordError):
                usual.game.read_deal(data)
        for key in deal:
            with pytest.raises(RecordError):
                usual.game.read_deal({**deal, key: {"type": "nonsense"}})

    def test_the_game_ends_with_scores_that_add_up(self, record: Record) -> None:
        game, outcome = record.game, record.outcome
        assert outcome is not None
        assert all(game.outcome(state) is None for state in record.states[:-1])
        assert outcome.scores == tuple(sum(parts.values()) for parts in outcome.parts)
        assert outcome.parts == game.score_parts(record.states[-1])
        assert {outcome.scores[seat] for seat in outcome.winners} == {max(outcome.scores)}
        assert outcome.parts[0].keys() == game.score_labels.keys()
        assert outcome.ending in game.ending_labels
        ended = GameEnded(outcome.scores, outcome.winners, outcome.ending)
        assert record.steps[-1].events[-1] == ended

    def test_a_record_replays(self, record: Record) -> None:
        assert parse_record(json.dumps(record.to_json())).states == record.states

    def test_states_are_immutable_values_that_can_cross_to_another_process(
        self, record: Record
    ) -> None:
        game, state = record.game, record.states[len(record.steps) // 2]
        seat = game.to_move(state)[0]
        copy_of_game, copy, moves = pickle.loads(
            pickle.dumps((game, state, game.legal_moves(state, seat)))
        )
        assert hash(copy) == hash(state)
        assert copy_of_game.legal_moves(copy, seat) == moves

    def test_states_that_differ_only_in_secrets_give_equal_views_and_moves(
        self, record: Record
    ) -> None:
        game, rng = record.game, Random(2)
        for number, state in sample_states(record, 8):
            for seat in viewers(game):
                view = game.view(state, seat)
                other = game.imagine(view, record.seen(seat, number), rng)
                assert game.view(other, seat) == view
                if seat is not None:
                    assert game.seat_view(game.view(state, None), state, seat) == view
                    assert game.legal_moves(other, seat) == game.legal_moves(state, seat)

    def test_what_is_hidden_cannot_be_told_from_a_view(self, record: Record) -> None:
        game, rng = record.game, Random(3)
        view = game.view(record.states[0], 0)
        guesses = [game.imagine(view, record.seen(0, 0), rng) for _ in range(20)]
        assert len({str(self.hidden_from(0, guess)) for guess in guesses}) >= self.distinct_guesses

    def test_events_do_not_give_a_secret_move_away(self, usual: Record) -> None:
        game, compared = usual.game, 0
        for state, step in zip(usual.states, usual.steps, strict=False):
            moves = islice(game.legal_moves(state, step.seat), 20)
            results = [game.apply(state, step.seat, m) for m in moves if self.is_secret(state, m)]
            for seat in {*viewers(game)} - {step.seat}:
                seen_with: dict[object, object] = {}
                for after, events in results:
                    view, seen = game.view(after, seat), [game.seen(own, seat) for own in events]
                    compared += view in seen_with
                    assert seen_with.setdefault(view, seen) == seen
        assert compared, "No two secret moves gave the others the same view."

    def test_an_imagined_state_holds_every_card(self, record: Record) -> None:
        game, rng = record.game, Random(3)
        for number, state in sample_states(record, 6):
            history = record.seen(0, number)
            for events in (history, []):
                other = game.imagine(game.view(state, 0), events, rng)
                self.check_conserved(game, record.states[0], other, history)

    def test_a_move_that_may_be_taken_back_leaves_the_later_moves_legal(
        self, record: Record
    ) -> None:
        game, steps, allowed = record.game, record.steps, 0
        for number, (mover, _, _) in enumerate(steps):
            for end in range(number + 1, min(number + 5, len(steps)) + 1):
                later = steps[number + 1 : end]
                moved_again = mover in [step.seat for step in later]
                if not moved_again and game.can_take_back(steps[number:end]):
                    allowed += 1
                    state = record.states[number]
                    for seat, move, events in later:
                        state, again = game.apply(state, seat, move)
                        assert again[:1] == events[:1]
                    assert mover in game.to_move(state)
        if not allowed:
            assert not (self.has_take_backs and game.players > 1), "No move could be taken back."
            pytest.skip("No move could be taken back.")

    def test_views_events_and_moves_can_be_sent_and_told(self, record: Record) -> None:
        game, events = record.game, record.seen(0)
        views = [game.view(state, 0) for _, state in sample_states(record, 5)]
        assert {(type(view), view.seat) for view in views} == {(game.view_type, 0)}
        assert set(map(type, {*events})) <= set(game.event_types)
        json.dumps([*map(to_json, views), *map(event_to_json, events)])
        names = [f"P{seat}" for seat in range(game.players)]
        lines = [game.narrate(event, names) for event in events]
        self.check_words(lines, [game.describe_move(s.move) for s in record.steps], game.caveat())

    def test_the_game_and_its_presets_can_be_named(self, usual: Record) -> None:
        game, rules_format = usual.game, usual.game.rules_format
        self.check_words(*labels_of(type(game)), game.describe_length())
        assert rules_format.parse(rules_format.to_toml(game.document)) == game.document
