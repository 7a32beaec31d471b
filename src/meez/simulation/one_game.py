"""One game between bots. This is the simulator's inner loop."""

from collections.abc import Sequence
from random import Random
from typing import Any, NamedTuple

from meez.bots.random_bot import RandomBot
from meez.core.bot import Bot
from meez.core.crashes import describe_crash
from meez.core.errors import MeezError
from meez.core.game import AnyGame, Outcome
from meez.core.language import Text
from meez.core.record import LONGEST_PLAYER_NAME, Record
from meez.core.user_input import brief
from meez.simulation.entrants import Entrant
from meez.simulation.errors import BotFailedError, SimulationError


class Played(NamedTuple):
    deal: Any
    moves: list[tuple[int, Any]]
    outcome: Outcome


class _BlunderError(Exception):
    """Its arguments are the seat and the reason."""


class _Player:
    """A bot in its seat, with all that the seat has seen."""

    def __init__(self, game: AnyGame, seat: int, bot: Bot, seed: int) -> None:
        self._game, self._seat, self._bot = game, seat, bot
        self._seen: tuple[Any, ...] = ()
        # The deal's own generator would give the deal away. A text seed is hashed.
        self._rng = Random(f"{seed}/{seat}")

    def decide(self, state: Any, log: list[Any]) -> Any:
        game, seat = self._game, self._seat
        self._seen += tuple([game.seen(event, seat) for event in log[len(self._seen) :]])
        view, moves = game.view(state, seat), game.legal_moves(state, seat)
        try:
            return self._bot.decide(view, self._seen, moves, self._rng)
        except (Exception, SystemExit) as error:
            raise _crashed(seat, error) from error


def play_game(game: AnyGame, seated: Sequence[Entrant], seed: int, first: int | None) -> Played:
    """Raises `BotFailedError`. Of several seats with an open decision, the lowest moves first."""
    rng = Random(seed)
    deal = game.deal(rng, first)
    moves: list[tuple[int, Any]] = []
    try:
        players = [_take_seat(game, seat, own, seed) for seat, own in enumerate(seated)]
        outcome = game.outcome(_play_out(game, deal, players, rng, moves))
    except _BlunderError as blunder:
        seat, reason = blunder.args
        record = as_record(game, seated, deal, moves)
        failure = BotFailedError(seated[seat].name, seat, seed, record, reason)
        raise failure from blunder.__cause__
    except MeezError:
        raise
    except Exception as error:
        raise SimulationError(
            "game_failed",
            "The game's own code crashed in the game with seed {seed}: {reason}",
            seed=str(seed),
            reason=describe_crash(error),
        ) from error
    assert outcome is not None
    return Played(deal, moves, outcome)


def as_record(
    game: AnyGame, seated: Sequence[Entrant], deal: Any, moves: Sequence[tuple[int, Any]]
) -> Record:
    names = [f"{own.name} {seat}"[-LONGEST_PLAYER_NAME:] for seat, own in enumerate(seated)]
    return Record.from_moves(game, deal, moves, names)


def _take_seat(game: AnyGame, seat: int, entrant: Entrant, seed: int) -> _Player | None:
    """None is the random bot, which needs no view, no events and no generator of its own."""
    try:
        bot = entrant.for_new_game()
    except (Exception, SystemExit) as error:
        raise _crashed(seat, error) from error
    return None if type(bot) is RandomBot else _Player(game, seat, bot, seed)


def _play_out(
    game: AnyGame,
    deal: Any,
    players: list[_Player | None],
    rng: Random,
    made: list[tuple[int, Any]],
) -> Any:
    to_move, legal_moves, apply, draw = game.to_move, game.legal_moves, game.apply, rng.random
    state, opening = game.begin(deal)
    log, anyone_watches = list(opening), any(players)
    while seats := to_move(state):
        seat = seats[0]
        player = players[seat]
        if player is None:
            moves = legal_moves(state, seat)
            move = moves[int(draw() * len(moves))]
            state, events = apply(state, seat, move)
        else:
            move = player.decide(state, log)
            try:
                state, events = apply(state, seat, move)
            except Exception as error:
                if any(type(own) is type(move) and own == move for own in legal_moves(state, seat)):
                    raise  # the game is at fault, not the bot
                raise _refused(seat, move, error) from error
        if anyone_watches:
            log += events
        made.append((seat, move))
    return state


def _crashed(seat: int, error: BaseException) -> _BlunderError:
    reason = Text("It crashed with {error}.", error=describe_crash(error))
    return _BlunderError(seat, reason)


def _refused(seat: int, move: object, error: Exception) -> _BlunderError:
    reason = Text(
        "It chose {move}, which is not one of its legal moves. {reason}",
        move=brief(repr(move)),
        reason=error.text if isinstance(error, MeezError) else describe_crash(error),
    )
    return _BlunderError(seat, reason)
