"""What a seat may know of a state. A secret that it may not know is None."""

from collections.abc import Container
from typing import NamedTuple

from meez.core.outline import outline
from meez.games.sheriff.cards import Cards, Rules
from meez.games.sheriff.scoring import score_parts, worth
from meez.games.sheriff.state import Player, State, TurnStep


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
        tuple([_public_player(rules, player, over) for player in players]),
    )


def with_secrets(
    rules: Rules, public: View, state: State, seat: int | None, secrets_of: Container[int | None]
) -> View:
    turn = state.turn
    players = [
        _known_player(rules, shown, state.players[at]) if at in secrets_of else shown
        for at, shown in enumerate(public.players)
    ]
    suitcase = turn.suitcase if turn.suitcase and turn.merchant in secrets_of else None
    return public._replace(seat=seat, suitcase=suitcase, players=tuple(players))


def _public_player(rules: Rules, player: Player, over: bool) -> PlayerView:
    hand, bag, holdings = player
    score = sum(score_parts(rules, holdings, bag if over else ()).values())
    return PlayerView(
        holdings.coins,
        holdings.debt,
        holdings.warehouse,
        holdings.seized,
        holdings.bonuses,
        len(hand),
        len(bag),
        score,
        None,
        bag if over else None,
        score if over else None,
    )


def _known_player(rules: Rules, shown: PlayerView, player: Player) -> PlayerView:
    score = shown.board_score - worth(rules, player.bag) if shown.score is None else shown.score
    return shown._replace(hand=player.hand, bag=player.bag, score=score)
