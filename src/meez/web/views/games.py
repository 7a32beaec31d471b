"""The games and their options, as the pages get them."""

from contextlib import suppress
from functools import cache

from meez.bots import bot_names, bots_of
from meez.core.errors import RulesError
from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.rules_file.fields import ByPlayers, Choice, Field, Number
from meez.core.to_json import Json
from meez.games import new_game
from meez.games.parts import InstalledGame, log_failure
from meez.games.registry import installed, installed_games, main_game
from meez.web.views.snapshots import offered_parts


def told_games(language: Language) -> Json:
    told = [(game, _description(game.name, language)) for game in installed_games()]
    return {"games": [{**own, **_offered(game)} for game, own in told if own]}


def _offered(game: InstalledGame) -> Json:
    """Not cached with the rest, since a part may turn out to be broken."""
    main = main_game(game)
    return {
        "parts": offered_parts(game.name),
        "way_of": None if main is game else main.name,
        "cover": main.name if main.board.offered and not main.spec.way_of else None,
        "printable": game.spec.no_printing is None,
    }


@cache
def _description(name: str, language: Language) -> Json | None:
    try:
        return _told_game(installed(name).spec.game, language)
    except Exception as error:  # one package's mistake must not hide the other games
        log_failure(f"The description of the game {name}", error)
        return None


def _told_game(kind: type[AnyGame], language: Language) -> Json:
    rules_format, usual = kind.rules_format, kind.usual_players()
    return {
        "name": kind.name,
        "title": kind.title.tell(language),
        "players": list(kind.player_counts),
        "presets": [
            {
                "name": name,
                "title": preset.title.tell(language),
                "blurb": preset.blurb.tell(language),
                "options": rules_format.as_played(rules_format.preset(name), usual)["options"],
                "lengths": _told_lengths(kind, name, language),
            }
            for name, preset in rules_format.presets.items()
        ],
        "options": [_told_option(*option, language) for option in rules_format.options.items()],
        "bots": bot_names(new_game(kind.name)),
        "stand_in": bots_of(kind.name).stand_in,
        "default_preset": rules_format.default_preset,
        "suggested_preset": rules_format.preselected,
        "ways": [
            {"full": name, "quick": rules_format.presets[name].quick} for name in rules_format.ways
        ],
    }


def _told_lengths(kind: type[AnyGame], preset: str, language: Language) -> dict[str, str]:
    """By the number of players."""
    document, lengths = kind.rules_format.preset(preset), {}
    for players in kind.player_counts:
        with suppress(RulesError):  # opening such a table will say why they cannot play it
            if length := kind(document, players).describe_length():
                lengths[str(players)] = length.tell(language)
    return lengths


def _told_option(key: str, field: Field, language: Language) -> Json:
    choices = field.choices if isinstance(field, Choice) else {}
    return {
        "key": key,
        "label": field.label.tell(language) if field.label else key,
        "least": field.least if isinstance(field, Number) else None,
        "most": field.greatest if isinstance(field, Number) else None,
        "by_players_of": field.option if isinstance(field, ByPlayers) else None,
        "choices": [
            {"value": key, "label": label.tell(language)} for key, label in choices.items()
        ],
    }
