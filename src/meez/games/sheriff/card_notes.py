"""What each good and bonus card is worth, for the rulebook."""

from meez.core.amounts import coins_text, points_text
from meez.core.language import Text, plural
from meez.core.rulebook import CardNote
from meez.games.sheriff.cards import Bonus, Good, Rules


def card_count(count: int) -> Text:
    return plural("{count} card", "{count} cards", count)


def every_coins(count: int) -> Text:
    return plural("every coin", "every {count} coins", count)


def good_notes(rules: Rules) -> tuple[CardNote, ...]:
    return tuple(CardNote(key, good.name, _good(rules, good)) for key, good in rules.goods.items())


def bonus_notes(rules: Rules) -> tuple[CardNote, ...]:
    return tuple(_bonus(rules, key, bonus) for key, bonus in rules.bonuses.items())


def _good(rules: Rules, good: Good) -> Text:
    facts = {"points": points_text(good.value), "cards": card_count(good.copies)}
    if not good.price:
        return Text("Legal. Worth {points} in your warehouse. The game has {cards} of it.", **facts)
    if rules.flat_seizure:
        return Text(
            "Contraband. Sells for {coins}, but costs you {points} if it is still in your bag at "
            "the end. A sheriff who seizes it scores {seized}. The game has {cards} of it.",
            coins=coins_text(good.price),
            seized=points_text(rules.flat_seizure),
            **facts,
        )
    return Text(
        "Contraband. Sells for {coins}, but costs you {points} if it is still in your bag at the "
        "end. The game has {cards} of it.",
        coins=coins_text(good.price),
        **facts,
    )


def _bonus(rules: Rules, key: str, bonus: Bonus) -> CardNote:
    goods = rules.goods[bonus.good].name.counted(bonus.needs)
    return CardNote(
        key,
        Text("First to {goods}", goods=goods),
        Text(
            "The first player with {goods} in their warehouse takes this card, and {points}.",
            goods=goods,
            points=points_text(bonus.points),
        ),
    )
