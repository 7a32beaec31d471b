"""The chapters on the cards, and on paying a penalty with them."""

from collections.abc import Sequence

from meez.core.amounts import coins_text
from meez.core.board import Chapter, LessonStep
from meez.core.language import Text
from meez.games.sheriff_box.board.lesson_first import FIRST
from meez.games.sheriff_box.board.lesson_script import (
    PRESET,
    RULES,
    bounty,
    inspect,
    let_pass,
    no_bribes,
    offer,
    packs,
    rules_of,
    script,
)
from meez.games.sheriff_box.options import PLAYER_COUNTS
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU


def _values(kinds: Sequence[str]) -> list[Text]:
    goods = [RULES.goods[kind] for kind in kinds]
    return [Text("{good} {value}", good=good.name, value=good.value) for good in goods]


_SET_UP = (
    LessonStep(
        Text(
            "Everyone starts with {coins}, {cards} cards and an empty stall. There is no income, "
            "and each coin is a point at the end.",
            coins=coins_text(RULES.starting_coins),
            cards=RULES.hand_size,
        ),
        focus="coins",
        teaches=("setup",),
    ),
    LessonStep(
        Text(
            "A card on your stall scores its value: {legal}. Contraband is worth more: "
            "{contraband}.",
            legal=_values(RULES.legal),
            contraband=_values(RULES.contraband),
        ),
        focus="hand",
        teaches=("cards",),
    ),
    LessonStep(
        Text(
            "A card's red figure is its penalty, which the loser of an inspection pays: {apple} "
            "for an apple, but {silk} for silk.",
            apple=coins_text(RULES.goods["apple"].penalty),
            silk=coins_text(RULES.goods["silk"].penalty),
        ),
        focus="hand",
        teaches=("cards",),
    ),
    LessonStep(
        Text(
            "All are sheriff equally often, so a game has {lengths} players.",
            lengths=[
                Text(
                    "{rounds} rounds for {players}",
                    rounds=rules_of(PRESET, count).rounds,
                    players=count,
                )
                for count in PLAYER_COUNTS
            ],
        ),
        focus="round",
        teaches=("setup",),
    ),
    LessonStep(
        Text("Only you see your hand, suitcase and contraband."),
        focus="hand",
        teaches=("secrets",),
        ruling=Text("Merchants all pack at once. Their choices are shown when the last is done."),
    ),
    LessonStep(
        Text(
            "This is our unofficial version of the published game, and the rules page says what "
            "it leaves out. If you enjoy it, buy the box!"
        ),
        teaches=("about",),
    ),
)

# In the unseen first round, Marian spends all but these coins on a bribe and a bounty.
_LEFT = 2
_SPENT = RULES.starting_coins - _LEFT
_OWED = penalty(RULES, ("mead", "pepper"))
_PAID_IN_GOODS = (
    LessonStep(
        Text(
            "You are the sheriff. Marian has spent all but {coins} on deals, and says “two "
            "chickens”. Inspect her.",
            coins=coins_text(_LEFT),
        ),
        inspect(MARIAN),
        focus="gate",
    ),
    LessonStep(
        Text(
            "Caught! She owes you {owed}, and has only {coins}. The rest comes from her stall to "
            "yours, each card at its value.",
            owed=coins_text(_OWED),
            coins=_LEFT,
        ),
        focus="verdict",
        teaches=("penalty",),
    ),
    LessonStep(
        Text(
            "You get two apples and a cheese, and give no change. Legal goods go before contraband."
        ),
        focus="stall",
        teaches=("penalty",),
        ruling=Text("The cheapest go first."),
    ),
    LessonStep(
        Text(
            "Had her stall run out, the rest would be forgiven. A sheriff who is short of coins "
            "pays in the same way."
        ),
        focus="stall",
        teaches=("penalty",),
    ),
)

SET_UP = Chapter(
    "set-up", Text("The cards and the set-up"), FIRST._replace(options={}, steps=_SET_UP)
)
PENALTY = Chapter(
    "penalty",
    Text("A penalty paid in goods"),
    script(
        _PAID_IN_GOODS,
        sheriff=TUCK,
        hands=(
            "chicken chicken cheese apple pepper silk",
            "apple apple cheese chicken silk mead",
            "apple apple cheese cheese chicken pepper",
        ),
        draws="apple cheese   pepper apple cheese apple chicken",
        opening=(
            *packs(YOU, "chicken", chicken=2),
            *packs(MARIAN, "apple", apple=2, cheese=1, chicken=1, silk=1),
            *no_bribes(YOU),
            (MARIAN, bounty(YOU, _SPENT - RULES.max_bribe)),
            (MARIAN, offer(RULES.max_bribe)),
            (TUCK, let_pass(MARIAN)),
            (TUCK, inspect(YOU)),
            *packs(MARIAN, "chicken", mead=1, pepper=1),
            *packs(TUCK, "cheese", cheese=2),
            *no_bribes(MARIAN, TUCK),
        ),
    ),
)
