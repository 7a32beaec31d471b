"""What each good is worth and what it risks, for the rulebook."""

from meez.core.amounts import coins_text, points_text
from meez.core.language import Text, sentences
from meez.core.rulebook import CardNote
from meez.games.sheriff_box.cards import Good, Rules
from meez.games.sheriff_common.goods import cards_text


def good_notes(rules: Rules) -> tuple[CardNote, ...]:
    return tuple(CardNote(key, good.name, _note(rules, good)) for key, good in rules.goods.items())


def royal_goods(rules: Rules) -> list[str]:
    """Those that count in one of this game's races."""
    return [kind for kind in rules.contraband if rules.goods[kind].counts_as in rules.legal]


def _note(rules: Rules, good: Good) -> Text:
    if not good.copies:
        return Text(
            "Not in this game for {players} players, so it cannot be declared or promised.",
            players=rules.players,
        )
    figures = Text(
        "Worth {points} on your stall, with a penalty of {coins}. The game has {cards} of it.",
        points=points_text(good.value),
        coins=coins_text(good.penalty),
        cards=cards_text(good.copies),
    )
    return sentences([_sort(rules, good), figures])


def _sort(rules: Rules, good: Good) -> Text:
    if good.king is not None:
        return Text(
            "Legal. Its king takes {king}, and its queen {queen}.",
            king=points_text(good.king),
            queen=points_text(good.queen),
        )
    if good.counts_as in rules.legal:
        return Text(
            "Royal contraband. For king and queen it counts as {goods}.",
            goods=rules.goods[good.counts_as].name.counted(good.times),
        )
    return Text("Contraband.")
