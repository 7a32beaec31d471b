"""The boxed Sheriff of Nottingham behind the `Game` protocol."""

from collections.abc import Sequence
from random import Random
from typing import get_args

from meez.core.game import Game, GameEnded, Outcome, Step, narrate_ending
from meez.core.language import Text, plural
from meez.core.to_json import Json
from meez.games.sheriff_box import deal, events, moves, rounds, rules, scoring, view, words
from meez.games.sheriff_box.cards import build_rules
from meez.games.sheriff_box.deal import Deal
from meez.games.sheriff_box.events import Event
from meez.games.sheriff_box.imagine import imagine
from meez.games.sheriff_box.legal import legal_moves
from meez.games.sheriff_box.moves import Exchange, Move
from meez.games.sheriff_box.options import FORMAT, PLAYER_COUNTS
from meez.games.sheriff_box.state import State
from meez.games.sheriff_box.view import View


class SheriffBox(Game[State, Move, View, Event, Deal]):
    name = FORMAT.game
    title = Text("Sheriff of Nottingham, as in the box")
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
        return Deal(self.first_seat(rng, first), deal.new_draws(self.rules.most_draws, rng))

    def begin(self, deal: Deal) -> rounds.Result:
        return rounds.begin(self.rules, deal)

    def to_move(self, state: State) -> tuple[int, ...]:
        return state.turn.to_move

    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        return legal_moves(self.rules, state, seat)

    def apply(self, state: State, seat: int, move: Move) -> rounds.Result:
        return rules.apply(self.rules, state, seat, move)

    def stages(self, state: State, seat: int, move: Move) -> Sequence[tuple[int, State]]:
        found: list[tuple[int, State]] = []
        rules.apply(self.rules, state, seat, move, found)
        return found

    def view(self, state: State, seat: int | None) -> View:
        return view.view(state, seat, secrets_of=() if seat is None else (seat,))

    def open_view(self, state: State) -> View:
        return view.view(state, None, secrets_of=range(self.players))

    def seen(self, event: Event, seat: int | None) -> Event:
        return events.seen(event, seat)

    def imagine(self, view: View, seen_events: Sequence[Event], rng: Random) -> State:
        return imagine(self.rules, view, seen_events, rng)

    def score_parts(self, state: State) -> tuple[dict[str, int], ...]:
        return scoring.score_parts(self.rules, state.players)

    def tie_break_figures(self, state: State) -> Sequence[int]:
        return [len(player.stall) for player in state.players]

    def later_tie_breaks(self, state: State) -> Sequence[tuple[Text, Sequence[int]]]:
        return [(scoring.SECOND_TIE_BREAK_LABEL, [len(own.contraband) for own in state.players])]

    def outcome(self, state: State) -> Outcome | None:
        over = state.turn.phase == "over"
        return scoring.final_outcome(self.rules, state.players) if over else None

    def can_take_back(self, steps: Sequence[Step]) -> bool:
        first, *later = steps
        if first.events and isinstance(first.events[0], events.Demanded | events.Countered):
            return not later
        if isinstance(first.move, Exchange) and (first.move.cards or first.events):
            return False  # it drew cards
        # What is done in private stays private until the phase ends.
        return all(
            isinstance(event, events.ShortHanded | events.Packed | events.OfferSealed)
            for step in steps
            for event in step.events
        )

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
