"""The protocol that every game follows."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from meez.core.caches import Owner
from meez.core.errors import IllegalMoveError, RulesError
from meez.core.language import Name, Text
from meez.core.move_json import check_first
from meez.core.rules_file.format import RulesFormat
from meez.core.to_json import Json
from meez.core.user_input import brief

MOST_LEGAL_MOVES = 50_000
MOST_PLAYERS = 20
_USUAL_PLAYERS = 4

State = TypeVar("State")
Move = TypeVar("Move")
View = TypeVar("View")
Event = TypeVar("Event")
Deal = TypeVar("Deal")


class Outcome(NamedTuple):
    """How a game ended. Each seat's `parts` add up to its score."""

    scores: tuple[int, ...]
    parts: tuple[dict[str, int], ...]
    winners: tuple[int, ...]
    ending: str


class GameEnded(NamedTuple):
    """The last event of every game."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    ending: str


class Step(NamedTuple):
    """A move that was made, with its events. They hold every secret."""

    seat: int
    move: Any
    events: tuple[Any, ...]


class Game(Owner, ABC, Generic[State, Move, View, Event, Deal]):
    """One rule set for a number of players. It holds no play: states are immutable values."""

    name: ClassVar[str]
    title: ClassVar[Text]
    player_counts: ClassVar[range]
    rules_format: ClassVar[RulesFormat]
    score_labels: ClassVar[Mapping[str, Text]]
    ending_labels: ClassVar[Mapping[str, Text]]
    view_type: ClassVar[type]
    event_types: ClassVar[tuple[type, ...]]
    tie_break_label: ClassVar[Text | None] = None  # ends "The tie is broken by …"

    def __init__(self, document: Json, players: int) -> None:
        """`document` is a complete rules file that `rules_format` has checked."""
        if type(players) is not int or players not in self.player_counts:
            raise RulesError(
                "player_count",
                "“{game}” is for {least} to {most} players, not {players}.",
                game=self.title,
                least=self.player_counts[0],
                most=self.player_counts[-1],
                players=brief(players),
            )
        self.document = document
        # The same, with the options that follow the number of players filled in.
        self.as_played = self.rules_format.as_played(document, players)
        self.players = players
        self.card_names: Mapping[str, Name] = self.rules_format.card_names(document)

    def __repr__(self) -> str:
        return f"<{self.title} for {self.players} players>"

    def __reduce__(self) -> tuple[Any, ...]:
        # Another process rebuilds the caches instead of receiving them.
        return type(self), (self.document, self.players)

    @classmethod
    def usual_players(cls) -> int:
        """How many play where no number is given."""
        return cls.nearest_count(_USUAL_PLAYERS)

    @classmethod
    def nearest_count(cls, players: int) -> int:
        return max(cls.player_counts[0], min(players, cls.player_counts[-1]))

    @abstractmethod
    def deal(self, rng: Random, first: int | None = None) -> Deal:
        """All of the game's chance. The first seat is drawn at random unless it is given."""

    def first_seat(self, rng: Random, chosen: int | None) -> int:
        """For `deal`: the chosen seat, or else one drawn at random."""
        return rng.randrange(self.players) if chosen is None else check_first(chosen, self.players)

    @abstractmethod
    def begin(self, deal: Deal) -> tuple[State, tuple[Event, ...]]:
        """The first state, and the events that led to it."""

    def start(self, deal: Deal) -> State:
        """The first state."""
        return self.begin(deal)[0]

    @abstractmethod
    def to_move(self, state: State) -> tuple[int, ...]:
        """The seats with an open decision, lowest first. None once the game is over."""

    @abstractmethod
    def legal_moves(self, state: State, seat: int) -> Sequence[Move]:
        """The seat's moves, in a fixed order. Empty if it has no open decision."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move) -> tuple[State, tuple[Event, ...]]:
        """The next state and its events. Raises `IllegalMoveError`."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """What the seat may know; with None, a spectator."""

    def seat_view(self, public: View, state: State, seat: int) -> View:
        """The same as `view`, but it may save work by adding to `public`, the spectator's."""
        return self.view(state, seat)

    @abstractmethod
    def open_view(self, state: State) -> View:
        """A spectator's view with every player's secrets, for the replay of a finished game."""

    @abstractmethod
    def seen(self, event: Event, seat: int | None) -> Event:
        """The event as the seat saw it."""

    @abstractmethod
    def imagine(self, view: View, seen_events: Sequence[Event], rng: Random) -> State:
        """A random state that fits the view and all that its seat has seen since `begin`."""

    @abstractmethod
    def score_parts(self, state: State) -> tuple[dict[str, int], ...]:
        """Each seat's score by its parts, were the game to end now. Secrets count."""

    @abstractmethod
    def outcome(self, state: State) -> Outcome | None:
        """The result, or None while the game goes on."""

    def tie_break_figures(self, state: State) -> Sequence[int]:
        """Each seat's figure that breaks a tie for the best score, to show with the result."""
        return ()

    def later_tie_breaks(self, state: State) -> Sequence[tuple[Text, Sequence[int]]]:
        """A label and each seat's figure, for each tie-break that is called on if those tie too."""
        return ()

    def can_take_back(self, steps: Sequence[Step]) -> bool:
        """Whether the first of these, the game's latest steps, may be left out of the game.

        It may if it brought nothing hidden to light, and no later step answered it.
        """
        return False

    def stages(self, state: State, seat: int, move: Move) -> Sequence[tuple[int, State]]:
        """The positions that a legal move passes through, so that a page can show one at a time.

        Each comes with the number of the move's events that lead to it. The last is left out, since
        `apply` gives it. They are only viewed: no move is made in them.
        """
        return ()

    def formality(self, state: State, seat: int) -> Move | None:
        """The seat's only move, if it decides nothing and a table may make it for them."""
        return None

    @abstractmethod
    def read_move(self, data: object) -> Move:
        """A move from its JSON. Raises `UnreadableMoveError`."""

    @abstractmethod
    def write_move(self, move: Move) -> Json:
        """A move's JSON."""

    @abstractmethod
    def read_deal(self, data: object) -> Deal:
        """A deal from its JSON. Raises `RecordError` if these rules could not have given it."""

    @abstractmethod
    def narrate(self, event: Event, names: Sequence[str | Text]) -> Text | None:
        """The log's line for an event, or None for one that is not worth a line."""

    @abstractmethod
    def describe_move(self, move: Move) -> Text:
        """A move in a few words, as a hint or a review names it."""

    def describe_length(self) -> Text | None:
        """How long a game is, in a few words such as "6 rounds", for the choice of length."""
        return None

    def caveat(self) -> Text | None:
        """What a host should know before starting with these rules and this many players."""
        return None


AnyGame = Game[Any, Any, Any, Any, Any]
G = TypeVar("G", bound=AnyGame)


def decide_outcome(
    parts: tuple[dict[str, int], ...],
    tie_break: Sequence[int] | Sequence[tuple[int, ...]],
    ending: str,
) -> Outcome:
    """The highest score wins, and then the highest tie-break. Past that, the win is shared."""
    scores = tuple([sum(own.values()) for own in parts])
    ranks = list(zip(scores, tie_break, strict=True))
    best = max(ranks)
    winners = tuple([seat for seat, rank in enumerate(ranks) if rank == best])
    return Outcome(scores, parts, winners, ending)


def game_over() -> IllegalMoveError:
    """The error to raise for any move after the end."""
    return IllegalMoveError("game_over", "The game is over, so no more moves can be made.")


def check_move_count(count: int, cause: Text) -> None:
    """Refuse rules under which one decision could have too many moves to list."""
    if count > MOST_LEGAL_MOVES:
        raise RulesError(
            "too_many_moves",
            "These rules could give a player more than {most} moves to choose from. {cause}",
            most=MOST_LEGAL_MOVES,
            cause=cause,
        )


def narrate_ending(game: AnyGame, event: GameEnded, names: Sequence[str | Text]) -> Text:
    """The log's last line: the ending and the winners."""
    facts = {
        "ending": game.ending_labels[event.ending],
        "winners": [names[seat] for seat in event.winners],
        "score": event.scores[event.winners[0]],
    }
    if len(event.winners) == 1:
        return Text("{ending} {winners} wins with a score of {score}.", **facts)
    return Text("{ending} {winners} share the win with a score of {score}.", **facts)
