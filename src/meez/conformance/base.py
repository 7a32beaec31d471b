"""What a subclass tells the suite, and the games that the checks run on."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import cache
from random import Random
from typing import Any, ClassVar

import pytest

from meez.conformance.random_play import random_record
from meez.core.game import AnyGame
from meez.core.language import Text, catalogue
from meez.core.record import Record
from meez.games import new_game
from meez.games.registry import game_class

# The arguments of `new_game`, with the options as pairs.
_Setup = tuple[str, int, str, tuple[tuple[str, object], ...]]


class Checks:
    game: ClassVar[str]  # as its entry point names it
    # Options to check besides the presets, as `new_game` takes them.
    variants: ClassVar[Sequence[Mapping[str, object]]] = ()
    translated: ClassVar[bool] = True  # whether every message must have its Persian
    has_take_backs: ClassVar[bool] = False  # whether each game of two or more must allow one
    distinct_guesses: ClassVar[int] = 2  # how many of 20 imagined deals must differ

    def check_conserved(self, game: Any, first: Any, state: Any, history: Sequence[Any]) -> None:
        """Assert that no card, coin or die has appeared or vanished since the `first` state."""
        pytest.skip("The test class has no check_conserved.")

    def hidden_from(self, seat: int, state: Any) -> object:
        """The parts of a state that the seat may not know."""
        pytest.skip("The test class has no hidden_from.")

    def is_secret(self, state: Any, move: Any) -> bool:
        """Whether the others may learn no more of this move than their views then show."""
        pytest.skip("The test class has no is_secret.")

    def any_move(self, record: Record, state: Any, seat: int, rng: Random) -> Any:
        """A well-formed move that may or may not be legal. By default, one of the same game."""
        return rng.choice(record.steps).move

    def pytest_generate_tests(self, metafunc: pytest.Metafunc) -> None:
        if "record" not in metafunc.fixturenames:
            return
        kind = game_class(self.game)
        setups: dict[str, _Setup] = {
            f"{players}-{preset}": (self.game, players, preset, ())
            for players in kind.player_counts
            for preset in kind.rules_format.presets
        }
        usual = (self.game, kind.usual_players(), kind.rules_format.default_preset)
        for index, options in enumerate(self.variants):
            setups[f"variant-{index}"] = (*usual, tuple(options.items()))
        metafunc.parametrize(
            "record", list(setups.values()), indirect=True, ids=list(setups), scope="class"
        )

    @pytest.fixture(scope="class")
    @staticmethod
    def record(request: pytest.FixtureRequest) -> Record:
        """A random game for each preset with each number of players, and for each variant."""
        name, players, preset, options = request.param
        return random_record(new_game(name, players, preset, dict(options)), str(request.param))

    @pytest.fixture
    def usual(self) -> Record:
        """One random game by the default rules, for the checks that take longer."""
        return _usual_record(self.game)

    def check_words(self, *facts: object) -> None:
        """Each can be put into every language."""
        untranslated = set()
        for text in _texts(facts):
            text.tell("en")  # fails on a placeholder that has no fact
            if persian := catalogue("fa").get(text.template):
                persian.format_map(dict.fromkeys(text.params))
            elif re.search("[A-Za-z]", re.sub(r"{\w+}", "", text.template)):
                untranslated.add(text.template)
        assert not (self.translated and untranslated), "\n".join(["No Persian for:", *untranslated])


def viewers(game: AnyGame) -> list[int | None]:
    return [None, *range(game.players)]


def _texts(facts: Iterable[object]) -> Iterator[Text]:
    for fact in facts:
        if isinstance(fact, Text):
            yield fact
            yield from _texts(fact.params.values())
        elif isinstance(fact, list | tuple):
            yield from _texts(fact)


@cache
def _usual_record(name: str) -> Record:
    return random_record(new_game(name), 0)
