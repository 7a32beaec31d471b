"""What a seated player does. Each function checks a request and gives the entries for it."""

from collections.abc import Sequence
from contextlib import suppress

from meez.core.errors import MeezError
from meez.core.game import AnyGame, game_over
from meez.core.to_json import Json
from meez.tables.errors import ConflictError, LimitError
from meez.tables.model.entries import Entry, Moved, Planned, Said, TookBack
from meez.tables.model.match import Match
from meez.tables.model.names import clean_chat
from meez.tables.model.reducer import apply_with_formalities
from meez.tables.model.table import Table
from meez.tables.model.take_backs import retractable
from meez.tables.model.tokens import Caller

MOST_CHAT_LINES_A_MINUTE = 40


def move(
    table: Table,
    caller: Caller,
    decision: int,
    data: object,
    more: Sequence[object] = (),
    plan: Sequence[Json] = (),
) -> list[Entry]:
    seat = table.own_seat(caller)
    match = table.current_match()
    if seat in match.decisions and match.decisions[seat].number == decision:
        return _tap(table, seat, [data, *more], plan)
    earlier = match.answer_to(seat, decision)
    if earlier is None:
        check_turn(match, seat)
    else:
        with suppress(MeezError):
            sent = table.game.read_move(data)
            if table.game.write_move(sent) == table.game.write_move(earlier.step.move):
                return []
    raise ConflictError("old_decision", "That decision is no longer open. The game has moved on.")


def _tap(table: Table, seat: int, moves: Sequence[object], plan: Sequence[Json]) -> list[Entry]:
    """All of these moves are made, or none. The plan follows the last."""
    game = table.game
    written = [game.write_move(game.read_move(data)) for data in moves]
    made: list[Entry] = []
    for index, one in enumerate(written[:-1]):
        table, entries = apply_with_formalities(table, [Moved(seat, one, "player", index > 0)], 0)
        made += entries
        check_turn(table.current_match(), seat)
    return [*made, Moved(seat, written[-1], "player", len(moves) > 1, _read_plan(game, plan))]


def set_plan(table: Table, caller: Caller, version: int, plan: Sequence[Json]) -> list[Entry]:
    """`version` is the one that the player had in view. Their next decision may have come since."""
    seat = table.own_seat(caller)
    match = table.current_match()
    moved = any(logged.step.seat == seat for logged in match.moves_after(version))
    if moved or seat in match.decisions or match.outcome:
        raise ConflictError(
            "plan_too_late", "It is too late to line that up. The game has moved on."
        )
    steps = _read_plan(table.game, plan)
    held = match.plans[seat].steps if seat in match.plans else []
    return [] if steps == held else [Planned(seat, steps)]


def _read_plan(game: AnyGame, plan: Sequence[Json]) -> list[Json]:
    return [
        {
            "after": step["after"],
            "move": game.write_move(game.read_move(step["move"])),
            "next": _read_plan(game, step.get("next", ())),
        }
        for step in plan
    ]


def check_turn(match: Match, seat: int) -> None:
    if match.outcome:
        over = game_over()
        raise ConflictError(over.code, over.text.template)
    if seat not in match.decisions:
        raise ConflictError("not_your_turn", "It is not your turn to move.")


def take_back(
    table: Table, caller: Caller, decision: int, instead: object = None, plan: Sequence[Json] = ()
) -> list[Entry]:
    """A move `instead` is made in the same change, so that a lost link cannot leave neither."""
    seat = table.own_seat(caller)
    match = table.current_match()
    if match.answer_to(seat, decision) in match.withdrawn:
        return []
    moves = retractable(match, seat)
    if not moves or moves[0].decision != decision:
        raise ConflictError(
            "no_take_back",
            "That move can no longer be taken back: it showed something, or someone answered it.",
        )
    took_back = TookBack(seat, [logged.version for logged in moves])
    if instead is None:
        return [took_back]
    return [took_back, *_tap(table, seat, [instead], plan)]


def say(
    table: Table, caller: Caller, text: str | None, phrase: str | None, key: str | None, now: float
) -> list[Entry]:
    seat = table.own_seat(caller)
    own = [line for line in table.chat if line.digest == caller.bearer]
    if key is not None and any(line.key == key for line in own):
        return []
    if sum(line.at > now - 60 for line in own) >= MOST_CHAT_LINES_A_MINUTE:
        raise LimitError("too_much_chat", "That is a lot of messages. Wait a moment.")
    return [Said(seat, None if phrase else clean_chat(text or ""), phrase, key)]
