import socket
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.support.commands import run
from tests.support.server import PATIENCE, until
from tests.support.ties import LEVEL_SHERIFF

OWN = "tests.support.own_bots:"


def invite(party):
    return str(party.http.base_url.join(f"t/{party.id}"))


@contextmanager
def seated(link, *arguments):
    command = [sys.executable, "-m", "meez", "bot", link, *arguments]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as process:
        try:
            assert "has taken a seat" in process.stdout.readline()
            yield process
        finally:
            process.kill()


def test_a_users_bot_plays_a_person_to_the_end_under_a_free_name(site):
    party = site.open("sheriff", 2, options={"rounds": 2})
    party.sit("Forgetful")
    with seated(f"{invite(party)}?tv#x", f"{OWN}Forgetful") as process:
        table = party.play_out()
        printed, _ = process.communicate(timeout=PATIENCE)
    assert (process.returncode, table["names"]) == (0, ["Forgetful", "Forgetful 2"])
    assert f"Forgetful 2: {table['scores'][1]}" in printed


def test_a_built_in_bot_plays_the_boxed_sheriff(site):
    party = site.open("sheriff_box", 3, rules="quick", bots=["easy"])
    party.sit("Ann")
    with seated(invite(party), "normal", "--name", "Rob") as process:
        table = party.play_out()
        printed, _ = process.communicate(timeout=PATIENCE)
    assert process.returncode == 0
    assert f"Rob: {table['scores'][table['names'].index('Rob')]}" in printed


def test_a_bot_tells_the_coins_that_broke_a_tie(site):
    party = site.open("sheriff", 2, first=0, options=LEVEL_SHERIFF)
    party.sit("Ann")
    with seated(invite(party), "easy", "--name", "Rob") as process:
        party.play_out()
        printed, _ = process.communicate(timeout=PATIENCE)
    assert "The tie is broken by coins: 11 for Ann and 9 for Rob." in printed


def test_a_bot_that_stays_follows_the_table_to_another_game(site):
    party = site.open("sheriff", 2, options={"rounds": 1})
    code = party.snapshot()["code"]
    with seated(str(site.http.base_url.join(f"c/{code}")), "easy", "--stay", "--name", "Rob"):
        party.sit("Ann", token=party.host)
        party.play_out()
        party.act(party.host, "again", game="taverns", start=False)
        party.act(party.host, "configure", options={"max_rounds": 2})
        party.act(party.host, "start")
        table = party.play_out()
    assert (table["game"], table["status"], table["names"][0]) == ("taverns", "over", "Rob")


@pytest.mark.slow
@pytest.mark.parametrize(("bot", "cause"), [("Crasher", "ZeroDivision"), ("Cheat", "legal moves")])
def test_a_bot_that_fails_says_why_and_holds_no_one_up(site, bot, cause):
    party = site.open("sheriff", 2, bots=["random"])
    done = run("bot", invite(party), OWN + bot)
    assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
    assert cause in done.stderr
    assert until(lambda: party.read()["status"] == "over")


@pytest.mark.slow
def test_what_cannot_be_seated_gets_one_line_and_takes_no_seat(site):
    party = site.open()
    with socket.socket() as unanswered:
        unanswered.bind(("127.0.0.1", 0))
        for link, bot, cause in [
            (invite(party), "clever", "no bot called"),
            (invite(party), f"{OWN}Stillborn", "no weights"),
            (invite(party) + "x", "easy", "table"),
            (invite(site.start()), "easy", "is taken"),
            (str(site.http.base_url), "easy", "not an invite link"),
            (f"127.0.0.1:{unanswered.getsockname()[1]}/t/abc", "easy", "No server answers"),
        ]:
            done = run("bot", link, bot)
            assert (done.returncode, len(done.stderr.splitlines())) == (2, 1)
            assert cause in done.stderr
    assert party.read()["names"] == [None] * 3
