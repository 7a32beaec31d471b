"""The chapters on the cards, and on what a stall is worth."""

from collections.abc import Sequence

from meez.core.amounts import coins_text, points_text
from meez.core.board import Chapter, LessonStep
from meez.core.language import Text
from meez.games.sheriff_box.board.lesson_first import FIRST
from meez.games.sheriff_box.board.lesson_script import (
    PRESET,
    RULES,
    bounty,
    declare,
    exchange,
    inspect,
    let_pass,
    no_bribes,
    offer,
    packs,
    rules_of,
    script,
)
from meez.games.sheriff_box.options import PLAYER_COUNTS
from meez.games.sheriff_box.scoring import crown, penalty
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU, Moves, load


def _values(kinds: Sequence[str]) -> list[Text]:
    goods = [RULES.goods[kind] for kind in kinds]
    return [Text("{good} {value}", good=good.name, value=good.value) for good in goods]


def _waved_through(sheriff: int, *merchants: int) -> Moves:
    return (*no_bribes(*merchants), *((sheriff, let_pass(seat)) for seat in merchants))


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

_APPLE = RULES.goods["apple"]
_CROWNS = (
    LessonStep(
        Text(
            "The most of a legal good makes you its king, and the next most its queen. For apples "
            "that is worth {king} and {queen}.",
            king=points_text(_APPLE.king or 0),
            queen=points_text(_APPLE.queen),
        ),
        focus="race",
        teaches=("kings",),
    ),
    LessonStep(
        Text(
            "This is the game's last suitcase. You have four apples and Marian two. If her “three "
            "apples” get in, she is king. Inspect!"
        ),
        inspect(MARIAN),
        focus="gate",
        teaches=("kings",),
    ),
    LessonStep(
        Text(
            "Only two were apples, so you tie. Tied kings share both bonuses, {points} each, and "
            "no one is queen.",
            points=points_text(crown(RULES, "apple", (4, 4, 1)).king_points),
        ),
        focus="verdict",
        teaches=("kings",),
    ),
    LessonStep(
        Text(
            "You are cheese king, and Tuck is queen. He alone has chickens, so they have no queen."
        ),
        focus="race",
        teaches=("kings",),
        ruling=Text("With none of a good, you win nothing for it."),
    ),
    LessonStep(
        Text(
            "Your score is your coins, every card on your stall and your bonuses. A tie goes to "
            "more legal cards, then to more contraband."
        ),
        focus="stall",
        teaches=("end",),
    ),
)

_GOLDEN = rules_of("royal").goods["golden_apples"]
_ROYAL_GOODS = (
    LessonStep(
        Text(
            "One way to play adds royal goods. For king and queen, your card of golden apples "
            "counts as {times} apples.",
            times=_GOLDEN.times,
        ),
        focus="hand",
        teaches=("cards", "kings"),
    ),
    LessonStep(
        Text(
            "But it is contraband, so to call it an apple is a lie. Risk it: pack it with both "
            "plain apples, and say “apples”."
        ),
        load(apple=2, golden_apples=1),
        focus="hand",
        teaches=("cards",),
    ),
    LessonStep(
        Text("Beside “You say”, choose the apple. Then declare."),
        declare("apple"),
        focus="claim",
    ),
    LessonStep(
        Text("A bribe might make Tuck curious. Offer none."),
        offer(),
        replies=(*no_bribes(MARIAN), (TUCK, let_pass(MARIAN)), (TUCK, let_pass(YOU))),
        focus="offer",
    ),
    LessonStep(
        Text(
            "It lies face down. The others see Marian ahead by four apples to two, but you know "
            "that you have {count}. Surprise them at the end!",
            count=2 + _GOLDEN.times,
        ),
        focus="race",
        teaches=("kings", "secrets"),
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
KINGS = Chapter(
    "kings",
    Text("Kings, queens and the end"),
    script(
        _CROWNS,
        sheriff=MARIAN,
        hands=(
            "apple apple apple apple cheese cheese",
            "apple apple apple apple pepper mead",
            "chicken chicken apple cheese silk mead",
        ),
        opening=(
            *packs(YOU, "apple", apple=4),
            *packs(TUCK, "chicken", chicken=2, silk=1),
            *_waved_through(MARIAN, YOU, TUCK),
            *packs(YOU, "cheese", cheese=2),
            *packs(MARIAN, "apple", apple=2),
            *_waved_through(TUCK, YOU, MARIAN),
            *packs(MARIAN, "apple", apple=2, pepper=1),
            *packs(TUCK, "cheese", cheese=1, apple=1),
            *no_bribes(MARIAN, TUCK),
            (YOU, let_pass(TUCK)),
        ),
        short=True,
    ),
)
ROYAL = Chapter(
    "royal",
    Text("Royal goods"),
    script(
        _ROYAL_GOODS,
        sheriff=TUCK,
        hands=(
            "apple apple golden_apples cheese chicken mead",
            "apple apple apple apple cheese silk",
            "cheese cheese chicken chicken pepper mead",
        ),
        opening=((YOU, exchange()), *packs(MARIAN, "apple", apple=4)),
        preset="royal",
    ),
)
