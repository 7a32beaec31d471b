"""Whether a stronger bot wins more than its share."""

from meez.bots import bot_names, bots_of
from meez.core.game import AnyGame
from meez.core.language import Text
from meez.simulation.results import Results, Share
from meez.simulation.verdict.finding import (
    TOO_EARLY,
    Finding,
    bot_label,
    paragraph,
    percent,
    with_range,
)
from meez.simulation.verdict.intervals import lasting_share

_LITTLE = 0.08  # above an even share


def skill_line_up(game: AnyGame) -> tuple[str, ...] | None:
    """The game's usual bot, then the next weaker one in every other seat. None if there is none."""
    names = bot_names(game)
    level = max(1, names.index(bots_of(game.name).stand_in))
    if game.players == 1 or level == len(names):
        return None
    return (names[level], *[names[level - 1]] * (game.players - 1))


def stronger_share(skill: Results) -> Share:
    return lasting_share(skill.win_share[0].value * skill.games, skill.games)


def skill_finding(skill: Results) -> Finding | None:
    if len(set(skill.bots)) == 1:
        return None
    share, even = stronger_share(skill), 1 / skill.game.players
    if share.low > even:
        answer, opening = "pays", Text("Skill pays.")
    elif share.high < even:
        answer, opening = "backfires", Text("The bot that is usually stronger does worse here.")
    elif share.high <= even + _LITTLE:
        answer, opening = "little", Text("Skill pays little, if at all.")
    else:
        return Finding("skill", TOO_EARLY, Text("It is too early to tell whether skill pays."))
    evidence = Text(
        "The {stronger} bot wins {share} of its games against the {weaker} bot. "
        "Luck alone would give it {even}.",
        stronger=bot_label(skill.bots[0]),
        weaker=[bot_label(bot) for bot in dict.fromkeys(skill.bots[1:])],
        share=with_range(share),
        even=percent(even),
    )
    return Finding("skill", answer, paragraph([opening, evidence]))
