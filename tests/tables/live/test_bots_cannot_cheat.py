"""At two tables that differ only in what a seat may not know, its bot and its hint are the same."""

from random import Random

import pytest

import meez
from meez.bots import bot_names
from tests.support.audit import stored_moves
from tests.support.luck import fixed_luck
from tests.support.server import until
from tests.support.twins import random_record, script_of, twin
from tests.tables.live import tell_tale

SEAT = 2
LEAST_MOVES = 12
OPTIONS = {
    "sheriff": {"max_bribe": 3},
    "sheriff_box": {"haggles": 1},
    "taverns": {"starting_coins": 30},
}
GAMES = {name: meez.new_game(name, 3, options=options) for name, options in OPTIONS.items()}
# Each kind of decision. Where seats decide at once, another's choice is already sealed.
MOMENTS = {
    ("sheriff", "market"): lambda state: state.turn.step == "market",
    ("sheriff", "load"): lambda state: state.turn.step == "load",
    ("sheriff", "declare"): lambda state: state.turn.step == "declare",
    ("sheriff", "judge"): lambda state: state.turn.step == "judge",
    ("sheriff_box", "pack"): lambda state: (
        state.turn.phase == "pack" and any(trip and trip.suitcase for trip in state.trips[:SEAT])
    ),
    ("sheriff_box", "offer"): lambda state: state.turn[2:4] == ("offers", (SEAT,)),
    ("sheriff_box", "answer"): lambda state: state.turn.demand,
    ("sheriff_box", "gate"): lambda state: state.turn.sheriff == SEAT,
    ("taverns", "roll"): lambda state: state.phase == "roll",
    ("taverns", "hire"): lambda state: state.phase == "hire" and state.picks,
    ("taverns", "serve"): lambda state: state.phase == "serve",
    ("taverns", "improve"): lambda state: state.phase == "improve" and state.picks,
}
AT_ONCE = {"hire", "improve", "pack", "offer"}
QUICK = {("easy", "load"), ("normal", "improve"), ("hard", "judge"), ("hard", "hire")}


def twins_at(name, moment):
    game = GAMES[name]

    def reached(state):
        return SEAT in game.to_move(state) and MOMENTS[name, moment](state)

    record = random_record(game, LEAST_MOVES, Random(1), reached)
    scripts = script_of(record), twin(record, SEAT, seed=1)
    assert scripts[0].deal != scripts[1].deal
    assert scripts[0].moves != scripts[1].moves or moment not in AT_ONCE
    return scripts


@pytest.fixture
def played(site, caplog):
    """Plays a script at a table, and gives the people. Every table has the same secret."""

    def play(name, script):
        with fixed_luck(deal=script.deal):
            party = site.start(name, 3, options=OPTIONS[name])
        for seat, move in script.moves:
            party.move(seat, lambda _, move=move: move)
        return party

    yield play
    assert not caplog.get_records("call"), "a bot that fails is replaced by a random move"


def hint(party):
    return party.post("/hint", SEAT).raise_for_status().json()


def move_of(bot, site, party):
    party.act(0, "pause", paused=True)  # or a stand-in would play the empty seat
    party.act(SEAT, "leave")
    party.act(0, "add_bot", bot=bot, seat=SEAT)
    return until(lambda: stored_moves(site.services.settings.database, party, SEAT, "bot"))[0]


@pytest.mark.parametrize(
    ("name", "moment", "bot"),
    [
        pytest.param(name, moment, bot, marks=[] if (bot, moment) in QUICK else pytest.mark.slow)
        for name, moment in MOMENTS
        for bot in bot_names(GAMES[name])
    ],
)
def test_a_bot_makes_the_same_move(site, played, name, moment, bot):
    one, other = (move_of(bot, site, played(name, script)) for script in twins_at(name, moment))
    assert one == other


@pytest.mark.slow
@pytest.mark.parametrize(("name", "moment"), MOMENTS)
def test_a_hint_gives_the_same_move_and_reason(played, name, moment):
    one, other = (hint(played(name, script)) for script in twins_at(name, moment))
    assert one == other


@pytest.mark.parametrize(("name", "moment"), MOMENTS)
def test_no_secret_reaches_a_bot_or_a_coach_that_would_use_it(
    site, played, monkeypatch, name, moment
):
    monkeypatch.setattr("meez.tables.live.autoplay.choose_move", tell_tale.choose_move)
    monkeypatch.setattr("meez.web.analysis_jobs.advise", tell_tale.advise)
    parties = [played(name, script) for script in twins_at(name, moment)]
    one, other = ((hint(party), move_of("hard", site, party)) for party in parties)
    assert "View(" in one[0]["reason"]
    assert one == other
