"""Checks of a game's optional parts. Those of a part that is left out are skipped."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator
from random import Random
from typing import Any, TypeVar

import pytest

from meez.bots import bot_names, make_bot
from meez.bots.review import review
from meez.conformance.base import Checks, viewers
from meez.conformance.random_play import sample_states
from meez.core.board import all_chapters
from meez.core.bot import Bots
from meez.core.components import BOARD_ROWS, BOARD_WIDTH, MOST_SPACES, Piece, Pile, Track
from meez.core.language import LANGUAGES
from meez.core.record import Record
from meez.core.score_pad import Held
from meez.core.spec import GameSpec
from meez.games import new_game
from meez.games.registry import installed
from meez.web.http.json_io import encode
from meez.web.views.lessons import lesson_frames
from meez.web.views.replays import replay_frames

T = TypeVar("T")


class PartChecks(Checks):
    @property
    def _spec(self) -> GameSpec[Any]:
        return installed(self.game).spec

    def test_every_bot_makes_legal_moves(self, usual: Record) -> None:
        if self._spec.bots:  # a part that fails to load would otherwise count as left out
            assert isinstance(self._spec.bots(), Bots)
        for name in bot_names(usual.game):
            bot = make_bot(name, usual.game)
            for view, events, moves in _decisions(usual, 6):
                assert bot.decide(view, events, moves, Random(0)) in moves, name

    def test_a_hint_is_a_legal_move_with_a_reason(self, usual: Record) -> None:
        coach = _loaded(self._spec.coach, "coach")(usual.game)
        for view, events, moves in _decisions(usual, 6):
            move, reason = coach.hint(view, events, moves, Random(0))
            assert move in moves
            self.check_words(reason)

    def test_a_game_can_be_reviewed(self, usual: Record) -> None:
        _loaded(self._spec.analyst, "analyst")
        moves = [(step.seat, step.move) for step in usual.steps]
        found = review(usual.game, usual.deal, moves, steps=20_000)
        assert found.chances[-1].index == len(moves)

    def test_statistics_are_for_each_seat(self, record: Record) -> None:
        game, statistics = record.game, _loaded(self._spec.statistics, "statistics")
        _, cards, counts = statistics.observe(record)
        assert {len(cards), len(counts)} <= {0, game.players}
        assert {card for own in cards for card in own} <= set(game.card_names)
        self.check_words(statistics.taking, *statistics.card_labels(game).values())
        for title, note, measures, _ in statistics.measures:
            self.check_words(title, note, *(measure.label for measure in measures.values()))

    def test_no_spelling_of_a_move_starts_another(self, usual: Record) -> None:
        encoding = _loaded(self._spec.encoding, "encoding")(usual.game)
        assert len(encoding.seat_actions) in (0, usual.game.players)
        assert set(encoding.seat_actions) <= set(encoding.actions)
        for view, _, moves in _decisions(usual, 20):
            spellings = set(map(encoding.spell, moves))
            assert len(spellings) == len(moves)
            assert not spellings & {own[:end] for own in spellings for end in range(len(own))}
            assert {action for own in spellings for action in own} <= set(encoding.actions)
            assert set(encoding.describe(view)) <= set(encoding.features)

    def test_the_encoding_stays_within_its_bounds(self, record: Record) -> None:
        game = record.game
        encoding = _loaded(self._spec.encoding, "encoding")(game)
        bounds, most_chosen = encoding.feature_bounds, encoding.most_chosen
        if not (bounds or most_chosen):
            pytest.skip("The game's encoding has no bounds.")
        assert set(bounds) <= set(encoding.features)
        assert set(most_chosen) <= set(encoding.actions)
        for _, state in sample_states(record, 12):
            for seat in range(game.players):
                values = encoding.describe(game.view(state, seat))
                for name, (least, most) in bounds.items():
                    assert least <= values[name] <= most, name
        for step in record.steps:
            for name, count in Counter(encoding.spell(step.move)[:-1]).items():
                assert count <= most_chosen.get(name, count), name

    def test_the_rulebook_can_be_told(self, record: Record) -> None:
        sections = _loaded(self._spec.rulebook, "rulebook")(record.game)
        assert len({section.key for section in sections}) == len(sections) > 0
        self.check_words(*sections)

    def test_the_score_pad_scores_a_little_of_everything(self, record: Record) -> None:
        game = record.game
        pad = _loaded(self._spec.score_pad, "score pad")(game)
        piles = {key: tuple(cards) for key, _, cards in pad.holdings if cards is not None}
        held = Held({key: 1 for key, _, cards in pad.holdings if cards is None}, piles)
        assert len(held.numbers) + len(piles) == len(pad.holdings), "two holdings share a key"
        assert {card for pile in piles.values() for card in pile} <= {*game.card_names}
        self.check_words([pad.holdings, pad.doubts(held), pad.table_doubts([held] * game.players)])
        outcome = game.outcome(pad.final_state([held] * game.players))
        assert outcome is not None, "the game is not over in `final_state`"
        assert len(outcome.scores) == game.players

    def test_the_components_can_be_printed(self, record: Record) -> None:
        game = record.game
        components = _loaded(self._spec.components, "components")(game)
        self.check_words(components)
        piles = components.piles or ()
        pieces = [piece for pile in piles for piece in pile.pieces]
        assert {pile.shape for pile in piles} <= {"card", "token", "board"}
        for piece in pieces:
            assert piece.copies >= 0, piece.name
            assert piece.card in (None, *game.card_names), f"{piece.card} is no card of the rules"
            assert piece.seat in viewers(game), f"{piece.name} is for a seat that no one has"
            width = sum(area.width for area in piece.areas)
            assert width <= BOARD_WIDTH * BOARD_ROWS, f"{piece.name} has too many areas"
        for track in components.tracks:
            assert 0 < len(track.spaces) <= MOST_SPACES, f"{track.title} has no or too many spaces"
        coloured: list[Pile | Piece | Track] = [*piles, *pieces, *components.tracks]
        for colour in filter(None, (part.colour for part in coloured)):
            assert re.fullmatch("#[0-9a-fA-F]{6}", colour), f"{colour} is not #rrggbb"

    def test_the_board_presents_every_readers_view(self, record: Record) -> None:
        game, board = record.game, _loaded(self._spec.board, "board")
        for _, state in sample_states(record, 6):
            for view in (game.open_view(state), *(game.view(state, own) for own in viewers(game))):
                for language in LANGUAGES:
                    assert isinstance(json.loads(encode(board.present(game, view, language))), dict)
        assert all(board.pause_after(event) >= 0 for event in record.seen(None))
        tips = board.tips(game)
        assert len({tip.key for tip in tips}) == len(tips), "a tip's key is used twice"
        for tip in tips:
            self.check_words(tip.text)
            for event in filter(tip.explains, record.seen(None)):
                assert not tip.own or hasattr(event, "seat"), f"{tip.key} is for an event's seat"
            for _, state in sample_states(record, 6):
                assert all(
                    tip.holds(game.view(state, seat)) in (True, False)
                    for seat in range(game.players)
                )

    def test_a_table_can_show_a_whole_game(self, usual: Record) -> None:
        frames = json.loads(encode(replay_frames(usual, "fa")))["frames"]
        assert [frame["status"] for frame in frames] == ["playing"] * len(usual.steps) + ["over"]

    def test_the_lesson_plays(self) -> None:
        lesson = _loaded(self._spec.lesson, "lesson")
        assert self._spec.board, "a lesson needs a board"
        chapters = all_chapters(lesson)
        assert len({chapter.key for chapter in chapters}) == len(chapters), "a key is used twice"
        assert not any(chapter.lesson.chapters for chapter in lesson.chapters), "nested chapters"
        for key, title, script in chapters:
            told = json.loads(lesson_frames(self.game, "en", key))
            assert len(told["steps"]) == len(script.steps) > 0, key
            self.check_words(title, *script.names)
            game = new_game(self.game, len(script.names), script.rules, script.options)
            book = self._spec.rulebook()(game) if self._spec.rulebook else ()
            for step in script.steps:
                self.check_words(*filter(None, (step.text, step.ruling)))
                unknown = set(step.teaches) - {section.key for section in book}
                assert not unknown, f"the chapter {key} teaches {unknown}: no such section"


def _loaded(load: Callable[[], T] | None, name: str) -> T:
    if load is None:
        pytest.skip(f"The game has no {name}.")
    return load()


def _decisions(record: Record, count: int) -> Iterator[tuple[Any, list[Any], Any]]:
    """What a bot is given, at some of the game's moves."""
    game = record.game
    for number, state in sample_states(record, count)[:-1]:
        seat = record.steps[number].seat
        yield game.view(state, seat), record.seen(seat, number), game.legal_moves(state, seat)
