"""Keep a database, records and rules files of this version, for every later one to open.

Run `python -m tests.released.keep` once for each release. What it wrote is never changed.
"""

import json
import tempfile
from pathlib import Path
from random import Random
from shutil import copyfile, copytree
from typing import get_args

import meez
from meez.core.to_json import event_code
from meez.games.registry import BUILT_IN, game_class
from meez.tables.live.policy import Policy
from meez.tables.model.entries import Entry
from meez.tables.storage.backups import back_up
from tests.support.database import execute
from tests.support.server import serving

OWN_RULES = """
game = "sheriff"
extends = "quick"
[goods]
saffron = { value = 9, count = 6, price = 9 }
"""


def play(party, moves):
    """Stops where only people are to move, so that the table stays as it is."""
    choose = Random(0).choice
    while True:
        table = party.read()
        if set(table["to_move"]) - set(party.tokens):
            party.read(after=table["version"])
        elif moves:
            party.move(table["to_move"][0], choose)
            moves -= 1
        else:
            return party


def lobby(site, game):
    party = site.open(game, 4, bots=["hard"], hints=False)
    party.sit("آوا", token=party.host)
    party.sit("Bo")
    party.act(1, "rename", name="Bob")
    party.act(0, "chat", text="بچه‌ها کجایید؟")
    return party


def taken_back(site, game):
    party = site.start(game, 3, timer=86_400)
    choose = Random(0).choice
    for _ in range(200):
        seat = party.read()["to_move"][0]
        party.move(seat, choose)
        if decision := party.snapshot(seat)["take_back"]:
            party.act(seat, "take_back", decision=decision)
            break
    party.act(1, "chat", phrase="good_luck", key="one")
    party.tokens[2] = party.post("/seats/transfer", 2).json()["token"]
    return play(party, 10)


def finished(site, game):
    party = site.start(game, 3, rules="quick", bots=["easy"])
    party.play_out()
    party.act(1, "chat", text="<b>Well played</b>")
    return party


def reviewed(site):
    """Its rounds follow the number of players, and its review is kept."""
    party = site.start("sheriff", 3, rules="fair_quick", bots=["normal"])
    party.play_out()
    party.get("/review").raise_for_status()
    return party


def second_game(site):
    party = finished(site, "sheriff")
    party.act(0, "again", game="taverns")
    return play(party, 10)


def series(site):
    """As the pages open one. A seat was freed and taken again, and three requests were made."""
    party = site.start("sheriff", 3, rules="quick", first=None, host_starts=True, rotate_first=True)
    party.act(0, "start")
    party.play_out()
    party.act(0, "again")
    party.act(0, "pause", paused=True)
    party.act(2, "leave")
    party.sit("P2", choose=True)
    party.act(0, "answer_request", request=party.request_seat("P1")[0], approve=False)
    number, party.tokens[1] = party.request_seat("P1")
    party.act(0, "answer_request", request=number, approve=True)
    party.request_seat("P2")
    return play(party, 5)


def lined_up(site):
    """One plan was not needed, and another waits behind a pick."""
    party = site.start("taverns", 2, options={"starting_coins": 50})
    done = {"type": "done"}
    while party.read()["view"]["phase"] != "improve":
        party.move(party.read()["to_move"][0], lambda moves: done if done in moves else moves[0])

    def buy(seat, **more):
        table = party.read(seat)
        move = next(move for move in table["legal_moves"] if move["type"] == "buy")
        party.act(seat, "move", decision=table["decision"], move=move, **more)

    buy(0, plan=[{"after": {"type": "pick_lapsed", "seat": 0}, "move": done}])
    buy(1)
    buy(0)
    plan = [{"after": {"type": "bought", "seat": 0}, "move": done}]
    party.act(0, "plan", version=party.read()["version"], plan=plan)
    return party


def own_rules(site):
    party = site.open("sheriff", 2)
    party.upload_rules(party.host, OWN_RULES).raise_for_status()
    party.sit("Ann")
    party.sit("Bo")
    [seat] = party.read()["to_move"]
    table = party.read(seat)
    load = table["legal_moves"][0]
    declare = {"type": "declare", "goods": {"apple": sum(load["cards"].values())}}
    party.act(seat, "move", decision=table["decision"], move=load, more=[declare])
    return play(party, 5)


def deserted(site):
    """The host has gone, another's seat has changed hands, and timers and stand-ins have moved."""
    party = site.start("sheriff", 3, timer=1)
    with party.page(1) as page:
        page.told("table_timed_out")
        page.next(where=lambda snapshot: snapshot["host"])
        party.act(1, "pause", paused=True)
        party.act(1, "free_seat", seat=2)
        party.sit("Cy")
    return party


def keep_tables(folder, scratch):
    url = f"sqlite:///{scratch / 'meez.sqlite3'}"
    with serving(url, policy=Policy(away_after=3, bot_pace=0)) as site:
        parties = {"deserted": deserted(site)}
    with serving(url) as site:
        parties["deserted"] = site.join(parties["deserted"])
        for make in (lobby, taken_back, finished):
            parties |= {f"{make.__name__} {game}": make(site, game) for game in BUILT_IN}
        parties |= {
            make.__name__: make(site)
            for make in (reviewed, second_game, series, lined_up, own_rules)
        }
        for party in parties.values():
            party.read(0)  # whoever was away is back before the picture is taken
        kept = {name: describe(party) for name, party in parties.items()}
        kept["reviewed"]["review"] = parties["reviewed"].get("/review").json()
    kinds = {kind for (kind,) in execute(url, "SELECT DISTINCT kind FROM entries")}
    missing = set(map(event_code, get_args(Entry))) - kinds
    assert not missing, f"No table has these entries: {missing}"
    back_up(url, folder / "meez.backup", replace=False)
    copyfile(scratch / "meez.sqlite3", folder / "meez.sqlite3")
    lines = [f"{json.dumps(name)}: {json.dumps(table)}" for name, table in kept.items()]
    (folder / "tables.json").write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


def describe(party):
    """The keys to a table, and what its first seat is shown but for wording and the time."""
    shown = party.snapshot(0)
    fields = "status version game rules names seat to_move decision view scores winners"
    fields += " number seats host code settings take_back chat requests plan"
    staging = ("text", "pause_after")
    events = [{k: v for k, v in event.items() if k not in staging} for event in shown["events"]]
    return {
        "id": party.id,
        "host": party.host,
        "tokens": [party.tokens[seat] for seat in sorted(party.tokens)],
        "shown": {**{field: shown[field] for field in fields.split()}, "events": events},
    }


def keep_records(folder):
    for name in BUILT_IN:
        kind = game_class(name)
        for preset in kind.rules_format.presets:
            game = meez.new_game(name, 3, rules=preset)
            meez.play(game, ["easy"] * 3, seed=1).save(folder / f"{name}-{preset}.json")
            rules_file = folder.with_name("rules") / f"{name}-{preset}.toml"
            rules_file.write_text(kind.rules_format.to_toml(game.document), "utf-8")


if __name__ == "__main__":
    release = Path(__file__).with_name(meez.__version__)
    if release.exists():
        raise SystemExit(f"{release} has been kept already.")
    with tempfile.TemporaryDirectory() as scratch:
        draft = Path(scratch, "release")
        (draft / "records").mkdir(parents=True)
        (draft / "rules").mkdir()
        keep_records(draft / "records")
        keep_tables(draft, Path(scratch))
        copytree(draft, release)
