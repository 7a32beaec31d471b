"""What the lesson's chapters share: the preselected rules, the moves and the deal."""

from collections.abc import Sequence
from random import Random

from meez.core.board import Lesson, LessonStep
from meez.core.piles import clockwise
from meez.core.to_json import Json
from meez.games.sheriff_box import SheriffBox
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.deal import new_draws
from meez.games.sheriff_common.lesson_script import NAMES, YOU, Moves, load


def rules_of(preset: str, players: int = len(NAMES)) -> Rules:
    return SheriffBox(SheriffBox.rules_format.preset(preset), players).rules


PRESET = SheriffBox.rules_format.preselected
# A real game for these players. Every figure in a step comes from it.
RULES = rules_of(PRESET)

ACCEPT: Json = {"type": "accept"}


def exchange(**cards: int) -> Json:
    return {"type": "exchange", "cards": cards}


def declare(good: str) -> Json:
    return {"type": "declare", "good": good}


def bounty(seat: int, coins: int) -> Json:
    return {"type": "bounty", "seat": seat, "coins": coins}


def offer(coins: int = 0, card: str | None = None) -> Json:
    return {"type": "offer", "coins": coins} | ({"card": card} if card else {})


def demand(seat: int, coins: int) -> Json:
    return {"type": "demand", "seat": seat, "coins": coins}


def let_pass(seat: int) -> Json:
    return {"type": "pass", "seat": seat}


def inspect(seat: int) -> Json:
    return {"type": "inspect", "seat": seat}


def packs(seat: int, good: str, /, **cards: int) -> Moves:
    """A merchant keeps their hand, loads these cards and calls them all `good`."""
    return (seat, exchange()), (seat, load(**cards)), (seat, declare(good))


def no_bribes(*seats: int) -> Moves:
    return tuple((seat, offer()) for seat in seats)


def draws_for(rules: Rules, cards: Sequence[str]) -> list[int]:
    """A deal's numbers that draw these cards first, in this order, and then any others."""
    deck, numbers = [*rules.all_cards], []
    for card in cards:
        numbers.append(deck.index(card))
        deck.remove(card)
    return [*numbers, *new_draws(rules.most_draws - len(cards), Random(0))]


def script(
    steps: tuple[LessonStep, ...],
    *,
    sheriff: int,
    hands: Sequence[str],
    draws: str = "",
    opening: Moves = (),
    preset: str = PRESET,
    short: bool = False,
) -> Lesson:
    """`hands`, by seat, and the later `draws` are goods with spaces between them.

    In a `short` game, everyone is sheriff once.
    """
    dealt = [card for seat in clockwise(sheriff, len(NAMES)) for card in hands[seat].split()]
    deal = {"first": sheriff, "draws": draws_for(rules_of(preset), [*dealt, *draws.split()])}
    return Lesson(NAMES, YOU, preset, {"least_rounds": 1} if short else {}, deal, steps, opening)
