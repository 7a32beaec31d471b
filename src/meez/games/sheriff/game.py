"""Sheriff of Nottingham behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random
from typing import get_args

from meez.core.game import Game, GameEnded, Outcome, Step, narrate_ending
from meez.core.language import Text, plural
from meez.core.to_json import Json
from meez.games.sheriff import deal, events, moves, rounds, rules, scoring, view, words
from meez.games.sheriff.cards import build_rules
from meez.games.sheriff.deal import Deal
from meez.games.sheriff.events import Event
from meez.games.sheriff.imagine import imagine
from meez.games.sheriff.legal import legal_moves
from meez.games.sheriff.moves import Declare, Move, Sell
from meez.games.sheriff.options import FORMAT, PLAYER_COUNTS
from meez.games.sheriff.stages import stages
from meez.games.sheriff.state import State
from meez.games.sheriff.view import View
from meez.games.sheriff_common.suitcase import Load


class Sheriff(Game[State, Move, View, Event, Deal]):
    name = FORMAT.game
    title = Text("Sheriff of Nottingham")
    player_counts = PLAYER_COUNTS
    rules_format = FORMAT
    score_labels = scoring.SCORE_LABELS
    ending_labels = scoring.ENDING_LABELS
    tie_break_label = scoring.TIE_BREAK_LABEL
    view_type = View
    event_types = get_args(Event)

    def __init__(self, document: Json, players: int) -> None:
        super().__init__(document, players)
        self.rules = build_rules(self.as_played, players, self.card_names)

    def deal(self, rng: Random, first: int | None = None) -> Deal:
        return deal.new_deal(self.rules, rng, self.first_seat(rng, first))

    def begin(self, deal: Deal) -> rounds.Result:
        return rounds.begin(self.rules, deal)

    def to_move(self, state: State) -> tuple[int, ...]:
        return state.turn.to_move

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        return legal_moves(self.rules, state, seat)

    def apply(self, state: State, seat: int, move: Move) -> rounds.Result:
        return rules.apply(self.rules, state, seat, move)

    def stages(self, state: State, seat: int, move: Move) -> Sequence[tuple[int, State]]:
        return stages(self.rules, state, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        public = view.public_view(self.rules, state)
        return public if seat is None else self.seat_view(public, state, seat)

    def seat_view(self, public: View, state: State, seat: int) -> View:
        return view.with_secrets(self.rules, public, state, seat, secrets_of=(seat,))

    def open_view(self, state: State) -> View:
        public = view.public_view(self.rules, state)
        return view.with_secrets(self.rules, public, state, None, range(self.players))

    def seen(self, event: Event, seat: int | None) -> Event:
        return events.seen(event, seat)

    def imagine(self, view: View, seen_events: Sequence[Event], rng: Random) -> State:
        return imagine(self.rules, view, seen_events, rng)

    def score_parts(self, state: State) -> tuple[dict[str, int], ...]:
        return scoring.final_outcome(self.rules, state.players).parts

    def tie_break_figures(self, state: State) -> Sequence[int]:
        return scoring.tie_break_figures(state.players)

    def outcome(self, state: State) -> Outcome | None:
        over = state.turn.step == "over"
        return scoring.final_outcome(self.rules, state.players) if over else None

    def can_take_back(self, steps: Sequence[Step]) -> bool:
        first, *later = steps
        if isinstance(first.move, Sell):
            # Sales answer nothing, but the last one may set off a draw or the end.
            return all(
                isinstance(event, events.Sold | events.Skipped)
                for step in steps
                for event in step.events
            )
        return isinstance(first.move, Load | Declare) and not later

    def read_move(self, data: object) -> Move:
        return moves.read_move(data)

    def write_move(self, move: Move) -> Json:
        return moves.write_move(move)

    def read_deal(self, data: object) -> Deal:
        return deal.read_deal(self.rules, data)

    def narrate(self, event: Event, names: Sequence[str | Text]) -> Text | None:
        if isinstance(event, GameEnded):
            return narrate_ending(self, event, names)
        return words.narrate(self.rules, event, names)

    def describe_move(self, move: Move) -> Text:
        return words.describe_move(self.rules, move)

    def describe_length(self) -> Text:
        return plural("{count} round", "{count} rounds", self.rules.rounds)

    def caveat(self) -> Text | None:
        if self.rules.rounds % self.players == 0:
            return None
        return Text(
            "With {rounds} rounds and {players} players, some are sheriff more often than others.",
            rounds=self.rules.rounds,
            players=self.players,
        )
