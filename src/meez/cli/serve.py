"""`meez serve`."""

import logging
from collections.abc import Callable, Sequence
from typing import Annotated, Any

import typer

from meez.cli.common import DatabaseOption, LanguageOption, number
from meez.core.language import Language, Text, tell
from meez.core.user_input import brief, fold
from meez.tables.live.policy import Policy

_LOG_LEVELS = ("debug", "info", "warning", "error")


def _option(name: str, metavar: str, about: str, parser: Callable[[str], Any] = str.strip) -> Any:
    variable = f"MEEZ_{name.upper().replace('-', '_')}"
    return typer.Option(f"--{name}", metavar=metavar, help=about, envvar=variable, parser=parser)


def _between(least: int, most: int) -> Callable[[str], int]:
    def parse(typed: str) -> int:
        if not least <= number(typed) <= most:
            raise typer.BadParameter(f"it must be from {least} to {most}.")
        return number(typed)

    return parse


def _log_level(typed: str) -> str:
    if fold(typed) not in _LOG_LEVELS:
        raise typer.BadParameter(f"“{brief(typed)}” is not one of {tell(_LOG_LEVELS, 'en')}.")
    return fold(typed)


def serve(
    host: Annotated[
        str, _option("host", "ADDRESS", "Where to listen. 0.0.0.0 lets phones on your network in.")
    ] = "127.0.0.1",
    port: Annotated[int, _option("port", "N", "0 takes any free port.", _between(0, 65535))] = 8000,
    database: DatabaseOption = None,
    public_url: Annotated[
        str | None, _option("public-url", "URL", "The address for invites, with any sub-path.")
    ] = None,
    no_rate_limits: Annotated[
        bool,
        typer.Option(
            "--no-rate-limits", envvar="MEEZ_NO_RATE_LIMITS", help="For load tests and bot matches."
        ),
    ] = False,
    no_playtests: Annotated[
        bool,
        typer.Option(
            "--no-playtests", envvar="MEEZ_NO_PLAYTESTS", help="Run no bots for the workshop."
        ),
    ] = False,
    metrics: Annotated[
        bool, typer.Option("--metrics", envvar="MEEZ_METRICS", help="Serve Prometheus's /metrics.")
    ] = False,
    trusted_proxies: Annotated[
        str, _option("trusted-proxies", "A,B", "Whose X-Forwarded-For and -Proto to believe.")
    ] = "127.0.0.1,::1",
    max_tables: Annotated[
        int,
        _option("max-tables", "N", "Open no table while so many are in use.", _between(1, 10**6)),
    ] = Policy.most_tables,
    lobby_hours: Annotated[
        int, _option("lobby-hours", "N", "Keep a table that never started.", _between(1, 10**5))
    ] = int(Policy.lobby_hours),
    keep_days: Annotated[
        int | None,
        _option("keep-days", "N", "Keep a played table; else for ever.", _between(1, 10**5)),
    ] = None,
    away_after: Annotated[
        int, _option("away-after", "SECONDS", "When a silent player is away.", _between(1, 86_400))
    ] = int(Policy.away_after),
    bot_pace: Annotated[
        int, _option("bot-pace", "PERCENT", "The length of bots' pauses.", _between(0, 1000))
    ] = 100,
    log_level: Annotated[
        str, _option("log-level", "LEVEL", f"{', '.join(_LOG_LEVELS)}.", _log_level)
    ] = "info",
    language: LanguageOption = "en",
) -> None:
    """Run the table, for playing in a browser."""
    from meez.web.server.start_check import starting

    _start_logging(log_level)
    with starting():
        from meez.tables.storage.database import default_url
        from meez.web.server import addresses
        from meez.web.server.run import Server
        from meez.web.services import Services
        from meez.web.settings import ServerSettings, clean_public_url

    public_url = clean_public_url(public_url) if public_url else None
    with addresses.listen(host, port) as listener:
        own_url, nearby = addresses.own_url(listener), addresses.network_urls(listener)
        policy = Policy(away_after, bot_pace / 100, max_tables, lobby_hours, keep_days)
        settings = ServerSettings(
            database=database or default_url(),
            public_url=public_url,
            network_url=nearby[0] if nearby else None,
            rate_limits=not no_rate_limits,
            metrics=metrics,
            policy=policy,
            playtests=not no_playtests,
        )
        with starting():
            server = Server(
                Services(settings),
                trusted_proxies,
                on_ready=lambda: _announce(own_url, nearby, public_url, host, language),
            )
        server.take_over_process(listener)


def _start_logging(level: str) -> None:
    logging.basicConfig(level=logging.WARNING, format="%(asctime)s %(levelname)s %(message)s")
    # Other packages stay at warnings: below that they would log addresses and tokens.
    logging.getLogger("meez").setLevel(level.upper())
    # It warns when this process loses a race to another, which the store expects and retries.
    logging.getLogger("psycopg").setLevel(logging.ERROR)


def _announce(
    own: str, nearby: Sequence[str], public: str | None, host: str, language: Language
) -> None:
    import segno

    from meez.web.server.addresses import is_loopback

    def say(line: Text, *urls: str) -> None:
        print(line.tell(language), *urls)

    say(Text("Meez is ready at"), own)
    if nearby:
        say(Text("Phones on the same network open"), *nearby)
    if public:
        say(Text("Invites use"), public)
    if nearby or public:
        segno.make_qr(nearby[0] if nearby else public or own).terminal(compact=True, border=2)
    elif is_loopback(host):
        say(Text("To let phones on your network join, add --host 0.0.0.0"))
    else:
        say(Text("This computer is on no network that phones could share."))
    print(Text("Press Ctrl-C to stop. Games are saved.").tell(language), flush=True)
