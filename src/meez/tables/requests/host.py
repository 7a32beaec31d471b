"""Opening a table, and the host's powers over its rules. Each function gives log entries."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from meez.bots import bot_names, bots_of
from meez.core.game import AnyGame
from meez.core.language import Text
from meez.core.rules_file.differences import nearest_preset
from meez.core.to_json import Json
from meez.core.user_input import fold
from meez.games.registry import game_class
from meez.games.rules_files import naming_other_games, own_rules_file
from meez.tables.errors import ConflictError, InputError
from meez.tables.model.entries import Entry, Laid, Reopened, Seated, Settings
from meez.tables.model.reducer import apply_entry
from meez.tables.model.rule_sets import RuleSet, game_of
from meez.tables.model.table import Table
from meez.tables.model.tokens import Caller, new_code
from meez.tables.requests import seats


class RulesChoice(NamedTuple):
    """What to change about a table's game. None keeps what there is."""

    game: str | None = None
    players: int | None = None
    preset: str | None = None
    options: Mapping[str, object] | None = None


def first_layout(
    game: str,
    players: int,
    preset: str | None,
    options: Mapping[str, object],
    variant: Json | None = None,
) -> Laid:
    """`variant` is complete rules that were made from the preset."""
    kind = game_class(game)
    own = None if variant is None else kind.rules_format.check(variant)
    if own is not None and preset is None:
        preset = nearest_preset(kind.rules_format, own)
    preset = _preset_name(kind, preset)
    rules, custom = _preset_rules(kind, preset, own, options)
    game_of(RuleSet.of(kind.name, rules, players))  # refuses a wrong count before seats are made
    return Laid(kind.name, rules, preset, custom, [None] * players)


def initial_entries(table: Table, bots: Sequence[str], settings: Mapping[str, Any]) -> list[Entry]:
    """A new table's settings and bots. A table of bots alone starts at once."""
    players = len(table.seats)
    if len(bots) > players:
        raise InputError(
            "too_many_bots",
            "A table for {players} has no room for {bots} bots.",
            players=players,
            bots=len(bots),
        )
    made = _settings(table, settings)
    names = seats.unused_bot_names(table.seats)
    for seat, bot in enumerate(bots, players - len(bots)):
        made.append(Seated(seat, next(names), bot=seats.known_bot(table.game, bot)))
    if len(bots) == players and not settings.get("host_starts"):
        made.append(seats.deal(_after(table, made)))
    return made


def configure(
    table: Table, caller: Caller, choice: RulesChoice, settings: Mapping[str, Any]
) -> list[Entry]:
    table.require_host(caller)
    made: list[Entry] = []
    if choice != RulesChoice() or "first" in settings:
        table.require_lobby()
    if choice != RulesChoice():
        made += _choose(table, choice)
    return made + _settings(_after(table, made), settings)


def use_rules_file(table: Table, caller: Caller, content: bytes) -> list[Entry]:
    table.require_host(caller)
    table.require_lobby()
    kind = type(table.game)
    typed, _ = own_rules_file(kind, content)
    with naming_other_games(kind):
        rules = kind.rules_format.check(typed)
    return _lay(table, kind, rules, None, True, None)


def start(table: Table, caller: Caller) -> list[Entry]:
    table.require_host(caller)
    if table.status == "playing":
        return []  # a double tap, or the last friend sat down just before
    table.require_lobby()
    taken = [number for number, seat in enumerate(table.seats) if seat.kind != "open"]
    least = table.game.player_counts[0]
    if len(taken) < least:
        raise ConflictError(
            "too_few_players",
            "The game needs at least {least} players. Wait for a friend, or add a bot.",
            least=least,
        )
    made: list[Entry] = [] if len(taken) == len(table.seats) else [table.relaid(taken)]
    return [*made, seats.deal(_after(table, made))]


def again(table: Table, caller: Caller, choice: RulesChoice, at_once: bool) -> list[Entry]:
    table.require_host(caller)
    table.finished_match()
    made: list[Entry] = [Reopened(new_code())]
    if choice != RulesChoice():
        made += _choose(_after(table, made), choice)
    lobby = _after(table, made)
    if at_once and not seats.free_seats(lobby):
        made.append(seats.deal(lobby))
    return made


def losses_of_switch(table: Table, caller: Caller, game: str) -> list[Text]:
    """What a switch to this game would drop. It is refused if the switch would be."""
    table.require_host(caller)
    if table.status == "over":
        table = _after(table, [Reopened("")])
    switched = _after(table, configure(table, caller, RulesChoice(game), {}))
    losses = []
    if table.custom and not switched.custom:
        losses.append(
            Text("Your house rules are dropped.")
            if table.preset
            else Text("Your rules file is dropped.")
        )
    kept = {seat.name: seat.bot for seat in switched.seats}
    for seat in table.seats:
        if seat.bot and seat.name not in kept:
            losses.append(Text("There is no seat for the bot {name}.", name=seat.title))
        elif seat.bot and seat.bot != kept[seat.name]:
            losses.append(Text("The bot {name} changes to the usual level.", name=seat.title))
    return losses


def _after(table: Table, made: Sequence[Entry]) -> Table:
    for entry in made:
        table = apply_entry(table, entry, table.at)
    return table


def _settings(table: Table, changes: Mapping[str, Any]) -> list[Entry]:
    settings: Settings = table.settings._replace(**changes)
    if settings.first is not None:
        seats.check_seat_number(table, settings.first)
    return [] if settings == table.settings else [settings]


def _choose(table: Table, choice: RulesChoice) -> list[Entry]:
    kind = game_class(choice.game) if choice.game is not None else type(table.game)
    preset, kept = table.preset, table.game.document
    if choice.preset is not None or kind is not type(table.game):
        preset = _preset_name(kind, choice.preset)
        rules, custom = _preset_rules(kind, preset, None, choice.options or {})
    else:
        rules, custom = _preset_rules(kind, preset, kept, choice.options or {})
    return _lay(table, kind, rules, preset, custom, choice.players)


def _preset_name(kind: type[AnyGame], typed: str | None) -> str:
    return kind.rules_format.default_preset if typed is None else fold(typed)


def _preset_rules(
    kind: type[AnyGame], preset: str | None, kept: Json | None, options: Mapping[str, object]
) -> tuple[Json, bool]:
    """The rules after these options, and whether they differ from the preset's."""
    shipped = None if preset is None else kind.rules_format.preset(preset)
    base = kept or shipped or {}
    rules = kind.rules_format.change(base, options) if options else base
    return rules, rules != shipped


def _lay(
    table: Table,
    kind: type[AnyGame],
    rules: Json,
    preset: str | None,
    custom: bool,
    players: int | None,
) -> list[Entry]:
    if players is None:
        players = kind.nearest_count(len(table.seats))
    game = game_of(RuleSet.of(kind.name, rules, players))
    _check_room(table, kind)
    order = _resized(table, players)
    made: list[Entry] = [Laid(kind.name, rules, preset, custom, order)]
    for number, old in enumerate(order):
        seat = None if old is None else table.seats[old]
        if seat and seat.bot and seat.bot not in bot_names(game):  # a style of the other game
            made.append(Seated(number, seat.name or "", bot=bots_of(kind.name).stand_in))
    return made


def _check_room(table: Table, kind: type[AnyGame]) -> None:
    people, most = sum(seat.kind == "person" for seat in table.seats), kind.player_counts[-1]
    if people > most:
        raise ConflictError(
            "too_many_people",
            "“{game}” is for at most {most} players, and {people} people are seated. "
            "Free a seat first.",
            game=kind.title,
            most=most,
            people=people,
        )


def _resized(table: Table, players: int) -> list[int | None]:
    """Which seats stay. Empty ones go first, then bots; a person never does."""
    kept = list(range(len(table.seats)))
    for kind in ("open", "bot"):
        for number in reversed(range(len(table.seats))):
            if len(kept) > players and table.seats[number].kind == kind:
                kept.remove(number)
    if len(kept) > players:
        raise ConflictError(
            "too_many_people",
            "{people} people are seated, and that leaves only {players} seats. Free a seat first.",
            people=len(kept),
            players=players,
        )
    return [*kept, *[None] * (players - len(kept))]
