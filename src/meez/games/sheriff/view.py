"""What a seat may know of a state. A secret that it may not know is None."""

from collections.abc import Collection
from typing import NamedTuple

from meez.core.caches import remembered
from meez.core.outline import outline
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.scoring import score_parts, worth
from meez.games.sheriff.state import Player, State, TurnStep
from meez.games.sheriff_common.goods import Cards


class PlayerView(NamedTuple):
    coins: int
    debt: int
    warehouse: Cards
    seized: Cards
    bonuses: tuple[str, ...]
    hand_size: int
    bag_size: int
    board_score: int  # the marker on the score board: it leaves out the bag until the end
    hand: Cards | None
    bag: Cards | None
    score: int | None


class View(NamedTuple):
    seat: int | None
    round: int
    sheriff: int
    step: TurnStep
    to_move: tuple[int, ...]
    merchant: int | None
    suitcase_size: int
    suitcase: Cards | None
    declared: Cards
    bribe: int
    deck_size: int
    bonuses: tuple[str, ...]
    players: tuple[PlayerView, ...]

    def __str__(self) -> str:
        return outline(self)


def public_view(rules: Rules, state: State) -> View:
    centre, players, turn = state
    over = turn.step == "over"
    return View(
        None,
        centre.round,
        centre.sheriff,
        turn.step,
        turn.to_move,
        turn.merchant,
        len(turn.suitcase),
        None,
        turn.declared,
        turn.bribe,
        len(centre.deck),
        centre.bonuses,
        tuple([_player(rules, player, False, over) for player in players]),
    )


def with_secrets(
    rules: Rules, public: View, state: State, seat: int | None, secrets_of: Collection[int]
) -> View:
    turn = state.turn
    players = [*public.players]
    for at in secrets_of:
        players[at] = _player(rules, state.players[at], True, turn.step == "over")
    suitcase = turn.suitcase if turn.suitcase and turn.merchant in secrets_of else None
    return View._make((seat, *public[1:7], suitcase, *public[8:12], tuple(players)))


# A move leaves most players as they were.
@remembered(most=20_000, size=lambda shown, *_: 10 + len(shown.warehouse) + len(shown.seized))
def _player(rules: Rules, player: Player, known: bool, over: bool) -> PlayerView:
    hand, bag, holdings = player
    face_up = sum(score_parts(rules, holdings, ()).values())
    score = face_up - worth(rules, bag) if known or over else None
    return PlayerView(
        holdings.coins,
        holdings.debt,
        holdings.warehouse,
        holdings.seized,
        holdings.bonuses,
        len(hand),
        len(bag),
        score if over and score is not None else face_up,
        hand if known else None,
        bag if known or over else None,
        score,
    )
