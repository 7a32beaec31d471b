"""A game's record: one JSON object that replays with no generator and no other file."""

import json
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from os import PathLike
from pathlib import Path
from typing import Any

from meez.core.errors import MeezError, RecordError
from meez.core.files import parse_json
from meez.core.game import AnyGame, Outcome, Step
from meez.core.language import Text
from meez.core.to_json import Json, to_json
from meez.core.user_input import brief, fold

FORMAT = "meez-record"
VERSION = 1
MOST_RECORD_BYTES = 4_000_000
LONGEST_PLAYER_NAME = 100

_KINDS = {
    int: Text("a whole number"),
    str: Text("text"),
    list: Text("a list"),
    dict: Text("an object"),
}


@dataclass(frozen=True, eq=False)
class Record:
    """A game, or its beginning, that has been replayed and found legal.

    `states[n]` is the state after `n` moves, and `steps[n]` the move that was made in it.
    """

    game: AnyGame
    deal: Any = field(repr=False)
    names: tuple[str, ...] | None
    opening: tuple[Any, ...] = field(repr=False)
    steps: tuple[Step, ...] = field(repr=False)
    states: tuple[Any, ...] = field(repr=False)

    @classmethod
    def from_moves(
        cls,
        game: AnyGame,
        deal: Any,
        moves: Iterable[tuple[int, Any]],
        names: Sequence[str] | None = None,
    ) -> "Record":
        """Replay `(seat, move)` pairs. Raises `ReplayError` at the first that is refused."""
        state, opening = game.begin(deal)
        steps: list[Step] = []
        states = [state]

        def so_far() -> Record:
            named = None if names is None else tuple(names)
            return cls(game, deal, named, opening, tuple(steps), tuple(states))

        try:
            for seat, move in moves:
                state, events = game.apply(state, seat, move)
                steps.append(Step(seat, move, events))
                states.append(state)
        except MeezError as cause:
            raise ReplayError(cause, so_far()) from cause
        return so_far()

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome(self.states[-1])

    def seen(self, seat: int | None, moves: int | None = None) -> list[Any]:
        """The events that a seat saw in the first `moves` moves, or in all of them."""
        events = [*self.opening, *(event for step in self.steps[:moves] for event in step.events)]
        return [self.game.seen(event, seat) for event in events]

    def to_json(self) -> Json:
        game, outcome = self.game, self.outcome
        return {
            "format": FORMAT,
            "version": VERSION,
            "game": game.name,
            "players": game.players,
            **({"names": list(self.names)} if self.names else {}),
            "rules": game.document,
            "deal": to_json(self.deal),
            "moves": [
                {"seat": step.seat, "move": game.write_move(step.move)} for step in self.steps
            ],
            **(
                {"scores": list(outcome.scores), "winners": list(outcome.winners)}
                if outcome
                else {}
            ),
        }

    def save(self, path: str | PathLike[str]) -> None:
        text = json.dumps(self.to_json(), ensure_ascii=False)
        Path(path).write_text(f"{text}\n", encoding="utf-8")


class ReplayError(RecordError):
    """Move number `move`, counted from 1, was refused. `good_part` is the game up to there."""

    def __init__(self, cause: MeezError, good_part: Record) -> None:
        self.move = len(good_part.steps) + 1
        self.good_part = good_part
        self.code = cause.code
        self.text = Text("Move {move} is refused. {reason}", move=self.move, reason=cause.text)
        self.args = (cause, good_part)


def replay_record(content: bytes | str, game_class: Callable[[object], type[AnyGame]]) -> Record:
    """Read a record's JSON, replay it, and check the result that it states."""
    data = parse_json(content, MOST_RECORD_BYTES)
    _check_format(data)
    kind = game_class(_part(data, "game", str))
    game = kind(kind.rules_format.check(_part(data, "rules", dict)), _part(data, "players", int))
    deal = game.read_deal(_part(data, "deal", dict))
    moves = (_read_entry(game, entry) for entry in _part(data, "moves", list))
    record = Record.from_moves(game, deal, moves, _read_names(data, game.players))
    _check_result(data, record.outcome)
    return record


def _check_format(data: Json) -> None:
    if fold(brief(data.get("format"))) != FORMAT:
        raise RecordError(
            "not_a_record", 'This is not a game record: its "format" is not "meez-record".'
        )
    version = _part(data, "version", int)
    if version > VERSION:
        raise RecordError(
            "newer_record",
            "This record has version {version}, and this Meez reads up to version {known}. "
            "Update Meez to open it.",
            version=brief(version),
            known=VERSION,
        )
    if version < 1:
        raise RecordError("bad_record", "A record's version is 1 or more.")


def _part(data: Json, key: str, kind: type) -> Any:
    if key not in data:
        raise RecordError("bad_record", "The record lacks “{key}”.", key=key)
    return _of_kind(data[key], key, kind)


def _of_kind(value: object, key: str, kind: type) -> Any:
    if type(value) is not kind:
        raise RecordError(
            "bad_record",
            "The record's “{key}” must be {expected}, not {value}.",
            key=key,
            expected=_KINDS[kind],
            value=brief(json.dumps(value, ensure_ascii=False)),
        )
    return value


def _read_entry(game: AnyGame, given: object) -> tuple[int, Any]:
    entry = _of_kind(given, "moves", dict)
    seat = _part(entry, "seat", int)
    if not 0 <= seat < game.players:
        raise RecordError("no_such_seat", "This game has no seat {seat}.", seat=brief(seat))
    return seat, game.read_move(_part(entry, "move", dict))


def _read_names(data: Json, players: int) -> list[str] | None:
    if data.get("names") is None:
        return None
    names: list[str] = _part(data, "names", list)
    if len(names) != players or not all(
        isinstance(name, str) and len(name) <= LONGEST_PLAYER_NAME for name in names
    ):
        raise RecordError(
            "bad_record",
            "The record must have one name for each player, of at most {most} letters.",
            most=LONGEST_PLAYER_NAME,
        )
    return names


def _check_result(data: Json, outcome: Outcome | None) -> None:
    for key in ("scores", "winners"):
        if data.get(key) is None:
            continue
        stated = [_of_kind(number, key, int) for number in _part(data, key, list)]
        if outcome is None:
            raise RecordError(
                "wrong_result", "The record states a result, but its moves do not end the game."
            )
        actual = list(getattr(outcome, key))
        if (sorted(stated) if key == "winners" else stated) != actual:
            raise RecordError(
                "wrong_result",
                "The record states the {key} {stated}, but its moves give {actual}.",
                key=key,
                stated=brief(str(stated)),
                actual=str(actual),
            )
