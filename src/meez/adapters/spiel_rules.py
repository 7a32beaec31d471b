"""A game's rules as one parameter of an OpenSpiel game.

OpenSpiel compares, serializes and reloads a game by its parameters alone. So they hold the rules
themselves, and never a file's path: the file may change, or be missing where a copy is loaded.
"""

import json
import zlib
from base64 import urlsafe_b64decode, urlsafe_b64encode

from meez.core.errors import RulesError
from meez.core.files import parse_json
from meez.core.game import AnyGame
from meez.core.record import MOST_RECORD_BYTES
from meez.core.to_json import Json
from meez.games import new_game
from meez.games.registry import game_class

_PACKED = "packed:"


def write_rules(game: AnyGame) -> str:
    """A preset's name, or else the rules in letters that mean nothing in a game's string."""
    rules_format, text = game.rules_format, _text(game.document)
    for preset in rules_format.presets:
        if _text(rules_format.preset(preset)) == text:
            return preset
    return _PACKED + urlsafe_b64encode(zlib.compress(text)).decode().rstrip("=")


def read_game(name: str, players: int, rules: str) -> AnyGame:
    """`rules` is what `write_rules` gave, or as for `new_game`."""
    if not (isinstance(rules, str) and rules.startswith(_PACKED)):
        return new_game(name, players, rules)
    try:
        packed = urlsafe_b64decode(rules.removeprefix(_PACKED) + "==")
        unpacker = zlib.decompressobj()
        text = unpacker.decompress(packed, MOST_RECORD_BYTES)
    except (ValueError, zlib.error):
        raise _damaged() from None
    if not unpacker.eof:
        raise _damaged()
    kind = game_class(name)
    return kind(kind.rules_format.check(parse_json(text, MOST_RECORD_BYTES)), players)


def _text(document: Json) -> bytes:
    """Unlike equal dictionaries, equal texts have their cards in one order, as actions do."""
    return json.dumps(document, ensure_ascii=False, separators=(",", ":")).encode()


def _damaged() -> RulesError:
    return RulesError("damaged_rules", "The rules in this OpenSpiel game's string are damaged.")
