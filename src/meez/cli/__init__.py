"""The `meez` command. Each command's module imports its heavy parts only when it runs."""

import io
import os
import sys
from typing import Annotated

import typer

from meez import __version__
from meez.cli import backup, bot, replay, restore, rules, serve, simulate
from meez.cli.common import reporting_refusals
from meez.cli.repeats import WarnsOfRepeats

app = typer.Typer(
    add_completion=False,
    no_args_is_help=True,
    rich_markup_mode=None,  # Rich would double the time that --help takes
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"], "token_normalize_func": str.lower},
)

for command in (
    serve.serve,
    simulate.simulate,
    bot.bot,
    replay.replay,
    rules.rules,
    backup.backup,
    restore.restore,
):
    app.command(cls=WarnsOfRepeats)(reporting_refusals(command))


def _print_version(asked: bool) -> None:
    if asked:
        print(f"meez {__version__}")
        raise typer.Exit


@app.callback()
def _meez(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Play Sheriff of Nottingham and Taverns of Tiefenthal, replay them, and simulate them."""


def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):  # whatever the system's code page is
            stream.reconfigure(encoding="utf-8", errors="replace")
    try:
        try:
            app(prog_name="meez")
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader, such as `head`, has left. Python would complain again at its last flush.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
