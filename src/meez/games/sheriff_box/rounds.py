"""What happens between moves: the set-up, the next round, the end."""

from meez.core.game import GameEnded
from meez.core.piles import but_seat, clockwise
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.deal import Deal, draw
from meez.games.sheriff_box.events import Drew, Event, Reshuffled, RoundBegan, StallShown
from meez.games.sheriff_box.scoring import crowns, final_outcome
from meez.games.sheriff_box.state import BeforePacking, Centre, Phase, Player, State, Trip, Turn

Result = tuple[State, tuple[Event, ...]]
# For `Game.stages`: a list that takes the positions which a move passes through.
Stages = list[tuple[int, State]] | None

AT_THE_MARKET = Trip("exchange")


def begin(rules: Rules, deal: Deal) -> Result:
    centre = Centre(rules.all_cards, (), deal.draws, 0)
    players = (Player((), rules.starting_coins, (), ()),) * rules.players
    return _begin_round(rules, centre, players, 1, deal.first, [])


def end_round(rules: Rules, state: State, events: list[Event], stages: Stages) -> Result:
    centre, players, _, turn = state
    if stages is not None:
        stages.append((len(events), _halted(state, "round_over")))
    if turn.round < rules.rounds:
        sheriff = (turn.sheriff + 1) % rules.players
        return _begin_round(rules, centre, players, turn.round + 1, sheriff, events)
    events += [StallShown(seat, player.contraband) for seat, player in enumerate(players)]
    shown = len(events)
    events += crowns(rules, players)
    if stages is not None:
        stages += [(count, _halted(state, "crowning")) for count in range(shown, len(events) + 1)]
    outcome = final_outcome(rules, players)
    events.append(GameEnded(outcome.scores, outcome.winners, outcome.ending))
    return _halted(state, "over"), tuple(events)


def _halted(state: State, phase: Phase) -> State:
    centre, players, trips, turn = state
    return State(centre, players, trips, Turn(turn.round, turn.sheriff, phase, ()))


def _begin_round(
    rules: Rules,
    centre: Centre,
    before: tuple[Player, ...],
    number: int,
    sheriff: int,
    events: list[Event],
) -> Result:
    players = [*before]
    for seat in clockwise(sheriff, rules.players):
        hand, coins, stall, contraband = players[seat]
        if len(hand) < rules.hand_size:
            centre, cards, reshuffled = draw(centre, rules.hand_size - len(hand))
            if reshuffled:
                events.append(Reshuffled(reshuffled))
            if cards:
                players[seat] = Player(tuple(sorted(hand + cards)), coins, stall, contraband)
                events.append(Drew(seat, len(cards), cards))
    events.append(RoundBegan(number, sheriff))
    seats = clockwise(0, rules.players)
    trips = tuple([None if seat == sheriff else AT_THE_MARKET for seat in seats])
    shown = BeforePacking(len(centre.deck), centre.discards, tuple([len(p.hand) for p in players]))
    turn = Turn(number, sheriff, "pack", but_seat(seats, sheriff), None, shown)
    return State(centre, tuple(players), trips, turn), tuple(events)
