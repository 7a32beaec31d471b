"""Checks of what a table does with a game: take-backs, and moves shown in stages."""

import json
from collections.abc import Iterator
from random import Random

import pytest

from meez.conformance.base import Checks, viewers
from meez.core.record import Record
from meez.core.to_json import to_json
from meez.games.registry import installed
from meez.tables.model.entries import Moved, Started, TookBack
from meez.tables.model.reducer import apply_with_formalities
from meez.tables.model.table import Table
from meez.tables.model.take_backs import retractable
from meez.tables.model.unstored import unstored_table

_MOST_MOVES = 120
_MOST_TAKE_BACKS = 40  # each replays the game


class TableChecks(Checks):
    def test_after_a_take_back_the_same_moves_lead_to_the_same_position(
        self, record: Record
    ) -> None:
        game = record.game
        offers = [
            (table, seat, moves)
            for table in _random_tables(record)
            for seat in range(game.players)
            if (moves := retractable(table.current_match(), seat))
        ]
        if not offers:
            assert not (self.has_take_backs and game.players > 1), "No move could be taken back."
            pytest.skip("No move could be taken back.")
        # Those that reach furthest back have the most that can go wrong.
        offers.sort(key=lambda offer: offer[2][0].version - offer[0].version)
        for table, seat, moves in offers[:_MOST_TAKE_BACKS]:
            took_back = TookBack(seat, [logged.version for logged in moves])
            again, _ = apply_with_formalities(table, [took_back], 0)
            for logged in moves:
                if logged.by != "table":
                    assert seat in again.current_match().decisions
                    moved = Moved(seat, game.write_move(logged.step.move))
                    again, _ = apply_with_formalities(again, [moved], 0)
            assert _position(again) == _position(table)

    def test_a_move_s_stages_are_in_order_and_can_be_shown(self, record: Record) -> None:
        game, board = record.game, installed(self.game).board
        for before, (seat, move, events) in zip(record.states, record.steps, strict=False):
            stages = game.stages(before, seat, move)
            counts = [shown for shown, _ in stages]
            assert counts == sorted({*counts} & {*range(1, len(events))})
            for _, state in stages:
                for view in (
                    game.open_view(state),
                    *(game.view(state, at) for at in viewers(game)),
                ):
                    json.dumps(to_json(view))
                    if board.offered:
                        board.require().present(game, view, "en")


def _random_tables(record: Record) -> Iterator[Table]:
    """The seats take turns in any order, and some make several moves for one tap."""
    game, rng = record.game, Random(4)
    lobby = unstored_table(game, [f"P{seat}" for seat in range(game.players)])
    table, _ = apply_with_formalities(lobby, [Started(to_json(record.deal))], 0)
    for _ in range(_MOST_MOVES):
        match = table.current_match()
        if match.outcome:
            return
        seat = rng.choice(list(match.decisions))
        move = game.write_move(rng.choice(game.legal_moves(match.state, seat)))
        moved = Moved(seat, move, continues=rng.random() < 0.2)
        table, _ = apply_with_formalities(table, [moved], 0)
        yield table


def _position(table: Table) -> object:
    game, state = table.game, table.current_match().state
    return game.to_move(state), game.open_view(state), game.score_parts(state)
