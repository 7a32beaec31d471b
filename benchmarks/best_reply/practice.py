"""One game of practice against the bot, and what is kept of it. Only here is the state seen."""

from random import Random
from typing import NamedTuple

import numpy as np

from benchmarks.best_reply.figures import Array, Figures
from benchmarks.best_reply.lookahead import (
    Choices,
    Plan,
    as_merchant,
    as_sheriff,
    best_plan,
    moves_of,
    one_at_the_gate,
    open_to,
)
from benchmarks.best_reply.models import Models
from benchmarks.best_reply.position import Position, read_position
from benchmarks.best_reply.suitcases import as_guessed, guesses, sort_of
from meez.games.sheriff import Sheriff
from meez.games.sheriff.bots.packing import sell_all
from meez.games.sheriff.moves import Inspect, Move, Pass
from meez.games.sheriff_common.goods import Cards
from meez.simulation.entrants import Entrant

# At each of its turns the learner also asks for the verdict on suitcases that it does not ship,
# which is cheaper than more games. They are chosen with this much noise, in typical cards.
_QUESTIONS = (0.7, 3.0)


class Decision(NamedTuple):
    at: Position
    declared: Cards  # empty when the learner is the merchant
    bribe: int
    outcome: int  # the row of the one that came about


class Practice(NamedTuple):
    decisions: list[Decision]
    win: float
    verdicts: list[tuple[Array, bool]]
    suitcases: list[tuple[Array, int]]


class PracticeGame:
    """The learner has seat 0. `noise`, in typical cards, makes it try more than its best choice."""

    def __init__(
        self, game: Sheriff, figures: Figures, bot: Entrant, models: Models, noise: float, seed: str
    ) -> None:
        self._game, self._figures, self._models, self._noise = game, figures, models, noise
        self._bot, self._seated = bot, [bot.for_new_game() for _ in range(game.players)]
        self._rng = Random(seed)
        self._whims = np.random.default_rng(self._rng.getrandbits(64))
        self._state, opening = game.begin(game.deal(self._rng))
        self._seen = [tuple([game.seen(own, at) for own in opening]) for at in range(game.players)]
        self._kept = Practice([], 0.0, [], [])

    def play(self) -> Practice:
        game = self._game
        while (outcome := game.outcome(self._state)) is None:
            seat, step = game.to_move(self._state)[0], self._state.turn.step
            if step == "judge":
                self._judge()
            elif seat:
                self._apply(self._ask())
            elif step == "load":
                self._ship()
            else:
                me = self._state.players[0]
                self._apply(sell_all(game.rules, me.hand, me.bag))
        return self._kept._replace(win=(0 in outcome.winners) / len(outcome.winners))

    def _ship(self) -> None:
        at = self._position()
        choices = as_merchant(self._figures, self._models, at)
        before = self._state, self._seen
        for noise in _QUESTIONS:
            # A bot of its own, since a user's bot may remember what it is asked.
            self._cross(at, choices, self._plan(at, choices.chances, noise), afresh=True)
            self._state, self._seen = before
        plan = self._plan(at, choices.chances, self._noise)
        verdict = self._cross(at, choices, plan, afresh=False)
        possible, bribes = open_to(self._figures, at)
        offer = possible.stories[plan.story, 0] * len(bribes) + plan.bribe
        self._kept.decisions.append(Decision(at, (), 0, 2 * offer + (verdict == Inspect())))
        self._apply(verdict)

    def _judge(self) -> None:
        """Another's suitcase is at the gate."""
        figures, at, turn = self._figures, self._position(), self._state.turn
        contents = as_guessed(figures, turn.suitcase, turn.declared)
        if at.sheriff:
            gate = one_at_the_gate(figures, at, turn.declared, turn.bribe)
            verdict = self._ask()
            self._kept.verdicts.append((gate, isinstance(verdict, Inspect)))
        else:
            chances, *_, gate = as_sheriff(figures, self._models, at, turn.declared, turn.bribe)
            merits = self._in_cards(at, chances) + self._noise * self._whims.gumbel(size=2)
            inspects = int(merits.argmax())
            verdict = Inspect() if inspects else Pass()
            guess = guesses(figures, turn.declared, turn.bribe).contents.index(contents)
            self._kept.decisions.append(
                Decision(at, turn.declared, turn.bribe, 2 * guess + inspects)
            )
        self._kept.suitcases.append((gate, sort_of(figures, contents)))
        self._apply(verdict)

    def _plan(self, at: Position, chances: Array, noise: float) -> Plan:
        """The load, the words and the bribe have a whim each, or lies would crowd out truths."""
        possible, bribes = open_to(self._figures, at)
        loads, declarations = possible.stories.T
        whims = self._whims.gumbel(size=len(possible.loads))[loads]
        whims += self._whims.normal(0, 0.3, len(possible.declarations))[declarations]
        whims = whims[:, None] + self._whims.gumbel(size=len(bribes))
        return best_plan(self._in_cards(at, chances) + noise * whims)

    def _in_cards(self, at: Position, chances: Array) -> Array:
        chances = chances.clip(1e-12, 1 - 1e-12)
        return np.asarray(np.log(chances / (1 - chances)) * at.spread / self._figures.card)

    def _cross(self, at: Position, choices: Choices, plan: Plan, afresh: bool) -> Move:
        """Bring this suitcase to the gate, and note the verdict without carrying it out."""
        for move in moves_of(self._figures, at, plan):
            self._apply(move)
        verdict = self._ask(afresh)
        possible, bribes = open_to(self._figures, at)
        row = possible.stories[plan.story, 1] * len(bribes) + plan.bribe
        self._kept.verdicts.append((choices.gate[[row]], isinstance(verdict, Inspect)))
        return verdict

    def _position(self) -> Position:
        return read_position(self._figures, self._game.view(self._state, 0), self._seen[0])

    def _ask(self, afresh: bool = False) -> Move:
        game, state = self._game, self._state
        seat = game.to_move(state)[0]
        bot = self._bot.for_new_game() if afresh else self._seated[seat]
        view, moves = game.view(state, seat), game.legal_moves(state, seat)
        move: Move = bot.decide(view, self._seen[seat], moves, self._rng)
        return move

    def _apply(self, move: Move) -> None:
        game = self._game
        self._state, events = game.apply(self._state, game.to_move(self._state)[0], move)
        self._seen = [
            seen + tuple([game.seen(event, seat) for event in events])
            for seat, seen in enumerate(self._seen)
        ]
