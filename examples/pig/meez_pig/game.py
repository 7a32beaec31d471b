"""The rules. Roll as often as you dare, then hold; a 1 loses the turn's points."""

from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import ClassVar, Literal, NamedTuple

from meez import IllegalMoveError
from meez.plugin import (
    Game,
    GameEnded,
    Json,
    Number,
    Outcome,
    Preset,
    RulesFormat,
    Text,
    bad_deal_part,
    deal_parts,
    decide_outcome,
    game_over,
    move_parts,
    narrate_ending,
)

Move = Literal["roll", "hold"]
FACES = range(1, 7)


class Deal(NamedTuple):
    """All of the game's chance."""

    first: int
    dice: tuple[int, ...]  # every roll, in order


class State(NamedTuple):
    turn: int
    scores: tuple[int, ...]
    at_stake: int
    dice: tuple[int, ...]  # the rolls to come: the game's one secret


class View(NamedTuple):
    seat: int | None
    turn: int
    scores: tuple[int, ...]
    at_stake: int
    rolls_left: int


class Rolled(NamedTuple):
    seat: int
    face: int


class Busted(NamedTuple):
    seat: int


class Held(NamedTuple):
    seat: int
    points: int


Event = Rolled | Busted | Held | GameEnded


class Pig(Game[State, Move, View, Event, Deal]):
    name = "pig"
    title = Text("Pig")
    player_counts = range(2, 9)
    rules_format = RulesFormat(
        game=name,
        folder=Path(__file__).parent,
        presets={
            "standard": Preset(Text("Standard"), Text("A race to 100 points.")),
            "short": Preset(Text("Short"), Text("A race to 30 points.")),
        },
        default_preset="standard",
        options={
            "target": Number(10, 200, label=Text("Points that win")),
            "rolls": Number(10, 2000, label=Text("Most rolls in a game")),
        },
    )
    score_labels: ClassVar = {"held": Text("Points held")}
    ending_labels: ClassVar = {
        "target": Text("The target is reached."),
        "rolls": Text("The last roll is made."),
    }
    view_type = View
    event_types = (Rolled, Busted, Held, GameEnded)

    def __init__(self, document: Json, players: int) -> None:
        super().__init__(document, players)
        self.target: int = document["options"]["target"]
        self.rolls: int = document["options"]["rolls"]

    def deal(self, rng: Random, first: int | None = None) -> Deal:
        return Deal(self.first_seat(rng, first), tuple(rng.choices(FACES, k=self.rolls)))

    def begin(self, deal: Deal) -> tuple[State, tuple[Event, ...]]:
        return State(deal.first, (0,) * self.players, 0, deal.dice), ()

    def to_move(self, state: State) -> tuple[int, ...]:
        over = max(state.scores) >= self.target or not (state.dice or state.at_stake)
        return () if over else (state.turn,)

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        moves: tuple[Move, ...] = ("roll", "hold")
        return tuple(move for move in moves if not self._refusal(state, seat, move))

    def _refusal(self, state: State, seat: int, move: Move) -> IllegalMoveError | None:
        if not self.to_move(state):
            return game_over()
        if seat != state.turn:
            return IllegalMoveError("not_your_turn", "It is not your turn to move.")
        if move == "hold":
            return None if state.at_stake else IllegalMoveError("roll_first", "Roll first.")
        if move == "roll":
            return None if state.dice else IllegalMoveError("no_rolls", "No rolls are left.")
        return IllegalMoveError("unknown_move", "That is no move of this game.")

    def apply(self, state: State, seat: int, move: Move) -> tuple[State, tuple[Event, ...]]:
        if refusal := self._refusal(state, seat, move):
            raise refusal
        _, scores, at_stake, dice = state
        following = (seat + 1) % self.players
        events: tuple[Event, ...]
        if move == "hold":
            scores = (*scores[:seat], scores[seat] + at_stake, *scores[seat + 1 :])
            state, events = State(following, scores, 0, dice), (Held(seat, at_stake),)
        elif dice[0] == 1:
            state, events = State(following, scores, 0, dice[1:]), (Rolled(seat, 1), Busted(seat))
        else:
            state = State(seat, scores, at_stake + dice[0], dice[1:])
            events = (Rolled(seat, dice[0]),)
        if outcome := self.outcome(state):
            events += (GameEnded(outcome.scores, outcome.winners, outcome.ending),)
        return state, events

    def view(self, state: State, seat: int | None) -> View:
        return View(seat, state.turn, state.scores, state.at_stake, len(state.dice))

    def open_view(self, state: State) -> View:
        return self.view(state, None)

    def seen(self, event: Event, seat: int | None) -> Event:
        return event  # everything happens in the open

    def imagine(self, view: View, seen_events: Sequence[Event], rng: Random) -> State:
        dice = tuple(rng.choices(FACES, k=view.rolls_left))
        return State(view.turn, view.scores, view.at_stake, dice)

    def score_parts(self, state: State) -> tuple[dict[str, int], ...]:
        return tuple({"held": score} for score in state.scores)

    def outcome(self, state: State) -> Outcome | None:
        if self.to_move(state):
            return None
        ending = "target" if max(state.scores) >= self.target else "rolls"
        return decide_outcome(self.score_parts(state), state.scores, ending)

    def read_move(self, data: object) -> Move:
        kind, _ = move_parts(data, {"roll": (), "hold": ()})
        return "roll" if kind == "roll" else "hold"

    def write_move(self, move: Move) -> Json:
        return {"type": move}

    def read_deal(self, data: object) -> Deal:
        first, parts = deal_parts(data, self.players)
        dice = parts.get("dice")
        if not isinstance(dice, list) or len(dice) != self.rolls:
            raise bad_deal_part("dice")
        if not all(type(face) is int and face in FACES for face in dice):
            raise bad_deal_part("dice")
        return Deal(first, tuple(dice))

    def narrate(self, event: Event, names: Sequence[str | Text]) -> Text | None:
        match event:
            case Rolled(seat, face):
                return Text("{name} rolls a {face}.", name=names[seat], face=face)
            case Busted(seat):
                return Text("{name} scores nothing this turn.", name=names[seat])
            case Held(seat, points):
                return Text("{name} holds, and scores {points}.", name=names[seat], points=points)
        return narrate_ending(self, event, names)

    def describe_move(self, move: Move) -> Text:
        return Text("Roll the die") if move == "roll" else Text("Hold")
