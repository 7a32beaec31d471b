"""What a seated player does. Each function checks a request and gives the entries for it."""

from contextlib import suppress

from meez.core.errors import MeezError
from meez.core.game import game_over
from meez.tables.errors import ConflictError, LimitError
from meez.tables.model.entries import Entry, Moved, Said, TookBack
from meez.tables.model.match import Match
from meez.tables.model.names import clean_chat
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller

MOST_CHAT_LINES_A_MINUTE = 40


def move(table: Table, caller: Caller, decision: int, data: object) -> list[Entry]:
    seat = table.own_seat(caller)
    match = table.current_match()
    if seat in match.decisions and match.decisions[seat].number == decision:
        return [Moved(seat, table.game.write_move(table.game.read_move(data)))]
    earlier = match.answer_to(seat, decision)
    if earlier is None:
        check_turn(match, seat)
    else:
        with suppress(MeezError):
            sent = table.game.read_move(data)
            if table.game.write_move(sent) == table.game.write_move(earlier.step.move):
                return []
    raise ConflictError("old_decision", "That decision is no longer open. The game has moved on.")


def check_turn(match: Match, seat: int) -> None:
    if match.outcome:
        over = game_over()
        raise ConflictError(over.code, over.text.template)
    if seat not in match.decisions:
        raise ConflictError("not_your_turn", "It is not your turn to move.")


def take_back(table: Table, caller: Caller, decision: int) -> list[Entry]:
    seat = table.own_seat(caller)
    match = table.current_match()
    if match.answer_to(seat, decision) in match.withdrawn:
        return []
    moves = match.retractable(seat)
    if not moves or moves[0].decision != decision:
        raise ConflictError(
            "no_take_back",
            "That move can no longer be taken back: it showed something, or someone answered it.",
        )
    return [TookBack(seat, [logged.version for logged in moves])]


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
