"""Taverns of Tiefenthal behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random
from typing import get_args

from meez.core.amounts import points_text
from meez.core.game import Game, GameEnded, Outcome, Step, narrate_ending
from meez.core.language import Text
from meez.core.to_json import Json
from meez.games.taverns import deal, events, legal, moves, rounds, rules, scoring, view, words
from meez.games.taverns.cards import MOST_PLAYERS, build_rules
from meez.games.taverns.deal import Deal
from meez.games.taverns.events import Event
from meez.games.taverns.imagine import imagine
from meez.games.taverns.moves import Move
from meez.games.taverns.options import FORMAT
from meez.games.taverns.stages import stages
from meez.games.taverns.state import State
from meez.games.taverns.view import View


class Taverns(Game[State, Move, View, Event, Deal]):
    name = FORMAT.game
    title = Text("Taverns of Tiefenthal")
    player_counts = range(2, MOST_PLAYERS + 1)
    rules_format = FORMAT
    score_labels = scoring.SCORE_LABELS
    ending_labels = scoring.ENDING_LABELS
    tie_break_label = scoring.TIE_BREAK_LABEL
    view_type = View
    event_types = get_args(Event)

    def __init__(self, document: Json, players: int) -> None:
        super().__init__(document, players)
        self.rules = build_rules(document, players, self.card_names)

    def deal(self, rng: Random, first: int | None = None) -> Deal:
        return deal.new_deal(self.rules, rng, self.first_seat(rng, first))

    def begin(self, deal: Deal) -> rounds.Result:
        return rounds.begin(self.rules, deal)

    def to_move(self, state: State) -> tuple[int, ...]:
        return state.to_move

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        if seat not in state.to_move:
            return ()
        return legal.MOVES_IN[state.phase](self.rules, state.taverns[seat], state.offer)

    def apply(self, state: State, seat: int, move: Move) -> rounds.Result:
        return rules.apply(self.rules, state, seat, move)

    def view(self, state: State, seat: int | None) -> View:
        public = view.public_view(self.rules, state)
        return public if seat is None else self.seat_view(public, state, seat)

    def seat_view(self, public: View, state: State, seat: int) -> View:
        return view.with_secrets(public, state, seat, secrets_of=(seat,))

    def open_view(self, state: State) -> View:
        public = view.public_view(self.rules, state)
        return view.with_secrets(public, state, None, secrets_of=range(self.players))

    def seen(self, event: Event, seat: int | None) -> Event:
        return events.seen(event, seat)

    def imagine(self, view: View, seen_events: Sequence[Event], rng: Random) -> State:
        return imagine(self.rules, view, seen_events, rng)

    def score_parts(self, state: State) -> tuple[dict[str, int], ...]:
        return tuple([scoring.score_parts(self.rules, tavern) for tavern in state.taverns])

    def tie_break_figures(self, state: State) -> Sequence[int]:
        return scoring.tie_break_figures(state.taverns)

    def outcome(self, state: State) -> Outcome | None:
        if state.to_move:
            return None
        return scoring.final_outcome(self.rules, state.taverns, state.stock.round)

    def can_take_back(self, steps: Sequence[Step]) -> bool:
        first = steps[0]
        new_phase = False
        for step in steps:
            if new_phase and step.seat != first.seat:
                return False
            for event in step.events:
                # Another player's reroll is their own affair; everything else new is shared.
                own_affair = step is not first and isinstance(event, events.Rerolled)
                if events.brings_news(event) and not own_affair:
                    return False
                new_phase |= isinstance(event, events.PhaseBegan)
        return True

    def stages(self, state: State, seat: int, move: Move) -> Sequence[tuple[int, State]]:
        return stages(self.rules, state, *self.apply(state, seat, move))

    def formality(self, state: State, seat: int) -> Move | None:
        if state.phase != "roll" and len(self.legal_moves(state, seat)) == 1:
            return legal.DONE
        return None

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

    def describe_length(self) -> Text:
        return points_text(self.rules.target_points)

    def describe_move(self, move: Move) -> Text:
        return words.describe_move(self.rules, move)
