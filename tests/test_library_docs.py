"""docs/library.md runs, and leaves out no field of a view and no event."""

import doctest
import re
import runpy
import sys
from pathlib import Path

import pytest

import meez
from meez.games.registry import BUILT_IN, game_class

ROOT = Path(__file__).parent.parent
PAGE = (ROOT / "docs" / "library.md").read_text("utf-8")
TITLES = {"sheriff": "Sheriff", "sheriff_box": "Boxed Sheriff", "taverns": "Taverns"}


def section(chapter, game):
    return PAGE.split(f"\n## {chapter}\n")[1].split(f"### {TITLES[game]}\n")[1].split("\n##")[0]


def fields(value):
    if isinstance(value, tuple):
        yield from getattr(value, "_fields", ())
        for item in value:
            yield from fields(item)


@pytest.mark.parametrize("adapter", [None, "PettingZoo", "OpenSpiel"])
def test_the_examples_run(adapter, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    text = PAGE.split("\n## PettingZoo\n")[0]
    if adapter:
        pytest.importorskip({"PettingZoo": "pettingzoo", "OpenSpiel": "pyspiel"}[adapter])
        first_example = PAGE.split("\n## Write a bot\n")[0]
        text = first_example + PAGE.split(f"\n## {adapter}\n")[1].split("\n## ")[0]
    examples = doctest.DocTestParser().get_doctest(text, {}, "library.md", None, 0)
    failed, tried = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, tried > 10) == (0, True)


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_field_of_a_view_is_described(name):
    record = meez.play(meez.new_game(name), "random")
    used = {field for state in record.states for field in fields(record.game.open_view(state))}
    assert used <= set(re.findall(r"`(\w+)`", section("Views", name)))


@pytest.mark.parametrize("name", BUILT_IN)
def test_every_event_is_described_with_its_fields(name):
    rows = re.findall(r"^\| `(\w+)` \| (.*?) \|", section("Events", name), re.MULTILINE)
    described = {event: tuple(re.findall(r"`(\w+)`", listed)) for event, listed in rows}
    assert described == {kind.__name__: kind._fields for kind in game_class(name).event_types}


@pytest.mark.parametrize("name", BUILT_IN)
def test_the_rules_have_every_option_and_every_figure_that_is_described(name):
    game = meez.new_game(name, rules="quick")
    options = game.as_played["options"]
    assert {key: getattr(game.rules, key) for key in options} == options
    tables = re.findall(rf"^\| {TITLES[name]} \| `(\w+)\[key\]` \| (.*) \|", PAGE, re.MULTILINE)
    assert len(tables) == (1 if name == "sheriff_box" else 2)
    for table, listed in tables:
        for card in getattr(game.rules, table).values():
            assert [key for key in re.findall(r"`(\w+)`", listed) if not hasattr(card, key)] == []


@pytest.mark.slow
def test_a_little_training_already_beats_random(monkeypatch, capsys):
    pytest.importorskip("pettingzoo")
    monkeypatch.setattr(sys, "argv", ["train_agent.py", "--games", "300", "--test-games", "120"])
    runpy.run_path(str(ROOT / "examples" / "train_agent.py"), run_name="__main__")
    least_share = re.search(r"wins \S+ \(([\d.]+)%", capsys.readouterr().out)[1]
    assert float(least_share) > 25
