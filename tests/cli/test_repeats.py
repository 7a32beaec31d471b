import json
import tomllib

import pytest
import typer

from meez.cli import app
from tests.support.commands import QUICK_RUN, run, with_defaults

COMMANDS = typer.main.get_command(app).commands
VALUES = {"--lang": "en", "--log-level": "info"}


def simulate(*flags):
    done = run("simulate", "sheriff", "--json", *with_defaults(flags, QUICK_RUN))
    assert done.returncode == 0, done.stderr
    return json.loads(done.stdout), done.stderr.splitlines()


@pytest.mark.parametrize("name", COMMANDS)
def test_every_flag_of_one_value_warns_when_it_is_given_twice(name, capsys):
    command = COMMANDS[name]
    arguments = ["x" for one in command.params if one.param_type_name == "argument"]
    options = [one for one in command.params if one.param_type_name == "option"]
    assert options
    for option in options:
        flag = option.opts[0]
        once = [flag] if option.is_flag else [flag, VALUES.get(flag, "1")]
        command.make_context(name, arguments + once)
        assert capsys.readouterr().err == ""
        command.make_context(name, arguments + once * 3)
        warned = capsys.readouterr().err.count(f"{flag} is given more than once")
        assert warned == (0 if option.is_flag or option.multiple else 1)


def test_the_last_flag_still_stands_and_the_warning_says_what_was_meant():
    found, (rules, bots) = simulate(
        *["--rules", "bluff", "--RULES=quick", "--bots", "easy", "--bots", "random"]
    )
    assert (found["rules"], found["bots"]) == ("quick", ["random"])
    assert "--against" in rules
    assert "commas" in bots


def test_the_warning_is_in_the_language_asked_for():
    done = run("rules", "sheriff", "--players", 3, "--players", 4, "--lang", "fa")
    assert "فقط آخری" in done.stderr


def test_the_last_setting_of_a_figure_stands_under_either_spelling():
    pairs = ["silk.value=1", "goods.silk.value=2", "Silk.Value=3", "rounds=2", "rounds=2"]
    done = run("rules", "sheriff", "--toml", *(f"--set={pair}" for pair in pairs))
    assert tomllib.loads(done.stdout)["goods"]["silk"]["value"] == 3
    assert done.stderr.splitlines() == [
        f"“--set {pair}” has no effect, because “--set Silk.Value=3” takes its place."
        for pair in pairs[:2]
    ]


def test_a_cards_figure_is_not_taken_for_the_option_of_its_name():
    done = run("rules", "taverns", "--toml", "--set", "chairs=4", "--set", "bench.chairs=1")
    assert (done.returncode, done.stderr) == (0, "")


@pytest.mark.parametrize(
    ("flag", "value", "sweep"),
    [("--set", "options.rounds=5", "rounds=2,3"), ("--players", "5", "players=2,3")],
)
def test_a_flag_that_a_sweep_overrides_is_named(flag, value, sweep):
    found, (warning,) = simulate(flag, value, "--sweep", sweep)
    assert f"“{flag} {value}” has no effect" in warning
    assert len(found["variants"]) == 2
