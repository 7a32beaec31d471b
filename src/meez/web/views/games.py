"""The games, their options and their rules in words, as the pages get them."""

from functools import cache

from meez.bots import bot_names, bots_of
from meez.core.game import AnyGame
from meez.core.language import Language
from meez.core.rulebook import Section
from meez.core.rules_file.fields import Choice, Field, Number
from meez.core.to_json import Json
from meez.games import new_game
from meez.games.parts import log_failure
from meez.games.registry import installed, installed_games
from meez.web.views.snapshots import offered_parts, told_rules


def told_games(language: Language) -> Json:
    told = [(game.name, _description(game.name, language)) for game in installed_games()]
    # The parts are not cached with the rest, since one may turn out to be broken.
    return {"games": [{**own, "parts": offered_parts(name)} for name, own in told if own]}


@cache
def _description(name: str, language: Language) -> Json | None:
    try:
        return _told_game(installed(name).spec.game, language)
    except Exception as error:  # one package's mistake must not hide the other games
        log_failure(f"The description of the game {name}", error)
        return None


def _told_game(kind: type[AnyGame], language: Language) -> Json:
    rules_format = kind.rules_format
    return {
        "name": kind.name,
        "title": kind.title.tell(language),
        "players": list(kind.player_counts),
        "presets": [
            {
                "name": name,
                "title": preset.title.tell(language),
                "blurb": preset.blurb.tell(language),
                "options": rules_format.preset(name)["options"],
            }
            for name, preset in rules_format.presets.items()
        ],
        "options": [_told_option(*option, language) for option in rules_format.options.items()],
        "bots": bot_names(new_game(kind.name)),
        "stand_in": bots_of(kind.name).stand_in,
        "default_preset": rules_format.default_preset,
    }


def _told_option(key: str, field: Field, language: Language) -> Json:
    choices = field.choices if isinstance(field, Choice) else {}
    return {
        "key": key,
        "label": field.label.tell(language) if field.label else key,
        "least": field.least if isinstance(field, Number) else None,
        "most": field.greatest if isinstance(field, Number) else None,
        "choices": [
            {"value": key, "label": label.tell(language)} for key, label in choices.items()
        ],
    }


def told_rulebook(game: AnyGame, language: Language) -> Json:
    """With no sections for a game that has no rulebook."""
    sections = installed(game.name).rulebook.attempt(
        lambda rulebook: [_told_section(section, language) for section in rulebook(game)]
    )
    return {
        "game": game.name,
        **told_rules(game, language),
        "sections": sections or [],
    }


def _told_section(section: Section, language: Language) -> Json:
    return {
        "key": section.key,
        "title": section.title.tell(language),
        "paragraphs": [
            {"text": paragraph.text.tell(language), "ruling": paragraph.ruling}
            for paragraph in section.paragraphs
        ],
        "cards": [
            {"key": card.key, "name": card.name.tell(language), "text": card.text.tell(language)}
            for card in section.cards
        ],
    }
