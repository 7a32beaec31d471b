"""What clients send, parsed once into typed values."""

import time
from abc import abstractmethod
from collections.abc import Sequence
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field

from meez.core.game import MOST_PLAYERS
from meez.core.language import Language
from meez.tables.errors import InputError
from meez.tables.model.entries import Entry
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller
from meez.tables.requests import host, player, seat_requests, seats
from meez.web.http.limits import MOST_OTHER_TOKENS

MOST_MORE_MOVES = 30
MOST_PLAN_STEPS = 8

Count = Annotated[int, Field(ge=0, le=2**31 - 1)]
Word = Annotated[str, Field(max_length=200)]
Key = Annotated[str, Field(min_length=1, max_length=200)]
Typed = Annotated[str, Field(max_length=2000)]  # cleaned, and measured again, by the table
Options = Annotated[dict[str, Any], Field(max_length=500)]


class Body(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")


class TableSettings(Body):
    first: Count | None = Field(
        None, description="The first player's seat; null to draw it at random."
    )
    timer: int = Field(0, ge=0, le=86_400, description="Seconds for a decision; 0 for no timer.")
    hints: bool = True
    stand_ins: bool = Field(True, description="Whether a bot plays for someone who has left.")
    host_starts: bool = Field(False, description="Whether a full table waits for the host's start.")
    rotate_first: bool = Field(
        False, description="Whether, with no `first`, each later game begins one seat further on."
    )

    def given_settings(self) -> dict[str, Any]:
        given = self.model_fields_set & TableSettings.model_fields.keys()
        return {name: getattr(self, name) for name in given}


class NewTable(TableSettings):
    game: Word = Field(description="A name from `GET /api/games`.")
    players: Count
    rules: Word | None = Field(None, description="A preset.")
    variant: dict[str, Any] | None = Field(
        None, description="Complete rules, as in a record, that were made from that preset."
    )
    options: Options | None = None
    bots: list[Word] | None = Field(
        None, max_length=MOST_PLAYERS, description="They take the last seats."
    )


class NewToken(Body):
    key: Key | None = Field(None, description="Your own random secret, which makes a resend safe.")


class NewSeat(NewToken):
    name: Typed
    seat: Count | None = None
    choose: bool = Field(
        False, description="In a game, give only this name's own seat, or else the `seat` named."
    )


class NewSeatRequest(NewToken):
    name: Typed = Field(description="Whose seat is yours.")


class MoveBody(Body):
    decision: Count
    move: dict[str, Any]


class QrText(Body):
    text: str = Field(min_length=1, max_length=500)


class Hello(Body):
    type: Literal["hello"]
    token: Word | None = None
    others: list[Word] = Field([], max_length=MOST_OTHER_TOKENS)
    lang: Language | None = None
    after: Count | None = None
    patches: bool = False


class BaseAction(Body):
    @abstractmethod
    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        """What this adds to the table's log. Raises a refusal."""


class PlanStep(Body):
    after: dict[Word, Word | Count] = Field(max_length=8, description="Some fields of an event.")
    move: dict[str, Any]
    next: list["PlanStep"] = Field([], max_length=MOST_PLAN_STEPS)

    def size(self) -> int:
        return 1 + sum(step.size() for step in self.next)


class WithPlan(Body):
    plan: list[PlanStep] = Field(default_factory=list, max_length=MOST_PLAN_STEPS)

    def steps(self) -> list[dict[str, Any]]:
        if sum(step.size() for step in self.plan) > MOST_PLAN_STEPS:
            raise InputError("long_plan", "A plan has at most {most} steps.", most=MOST_PLAN_STEPS)
        return [step.model_dump() for step in self.plan]


class Move(MoveBody, WithPlan, BaseAction):
    type: Literal["move"]
    more: list[dict[str, Any]] = Field(
        default_factory=list,
        max_length=MOST_MORE_MOVES,
        description="Moves that follow at once, as one tap.",
    )

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return player.move(table, caller, self.decision, self.move, self.more, self.steps())


class SetPlan(WithPlan, BaseAction):
    type: Literal["plan"]
    version: Count

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return player.set_plan(table, caller, self.version, self.steps())


class TakeBack(WithPlan, BaseAction):
    type: Literal["take_back"]
    decision: Count
    move: dict[str, Any] | None = Field(None, description="One to make in its place.")

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return player.take_back(table, caller, self.decision, self.move, self.steps())


class Chat(BaseAction):
    type: Literal["chat"]
    text: Typed | None = None
    phrase: str | None = Field(None, pattern=r"^[a-z0-9_.-]{1,40}$")
    key: Key | None = None

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return player.say(table, caller, self.text, self.phrase, self.key, time.time())


class Rename(BaseAction):
    type: Literal["rename"]
    name: Typed

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return seats.rename(table, caller, self.name)


class Leave(BaseAction):
    type: Literal["leave"]

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return seats.leave(table, caller)


class Configure(TableSettings, BaseAction):
    type: Literal["configure"]
    game: Word | None = None
    players: Count | None = None
    rules: Word | None = None
    options: Options | None = None

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        choice = host.RulesChoice(self.game, self.players, self.rules, self.options)
        return host.configure(table, caller, choice, self.given_settings())


class AddBot(BaseAction):
    type: Literal["add_bot"]
    bot: Word
    seat: Count | None = None

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return seats.add_bot(table, caller, self.bot, self.seat)


class FreeSeat(BaseAction):
    type: Literal["free_seat"]
    seat: Count

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return seats.free_seat(table, caller, self.seat)


class AnswerRequest(BaseAction):
    type: Literal["answer_request"]
    request: Count
    approve: bool

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return seat_requests.answer(table, caller, self.request, self.approve)


class Start(BaseAction):
    type: Literal["start"]

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return host.start(table, caller)


class Pause(BaseAction):
    type: Literal["pause"]
    paused: bool

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return host.configure(table, caller, host.RulesChoice(), {"paused": self.paused})


class Again(BaseAction):
    type: Literal["again"]
    game: Word | None = None
    rules: Word | None = None
    start: bool = True

    def entries(self, table: Table, caller: Caller) -> Sequence[Entry]:
        return host.again(table, caller, host.RulesChoice(self.game, preset=self.rules), self.start)


Action = Annotated[
    Move
    | SetPlan
    | TakeBack
    | Chat
    | Rename
    | Leave
    | Configure
    | AddBot
    | FreeSeat
    | AnswerRequest
    | Start
    | Pause
    | Again,
    Field(discriminator="type"),
]
