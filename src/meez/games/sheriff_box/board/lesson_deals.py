"""The chapters on deals at the gate. Each begins with the suitcases packed, and Tuck as sheriff."""

from meez.core.amounts import coins_text
from meez.core.board import Chapter, LessonStep
from meez.core.language import Text
from meez.games.sheriff_box.board.lesson_script import (
    RULES,
    bounty,
    declare,
    demand,
    exchange,
    inspect,
    let_pass,
    no_bribes,
    offer,
    packs,
    script,
)
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_common.lesson_script import MARIAN, TUCK, YOU, load

_HANDS = (
    "apple apple apple apple pepper silk",
    "cheese cheese chicken chicken mead silk",
    "apple cheese cheese chicken pepper mead",
)

_BAIT, _GREEDY = 4, 10
_BAITING = (
    LessonStep(
        Text(
            "You packed four apples and told the truth, so you want to be inspected. Look guilty: "
            "offer Tuck {coins}.",
            coins=coins_text(_BAIT),
        ),
        offer(_BAIT),
        replies=(*no_bribes(MARIAN), (TUCK, demand(YOU, _GREEDY))),
        focus="offer",
        teaches=("offers",),
    ),
    LessonStep(
        Text(
            "He bites, and demands {coins}. Refuse: repeat your offer.", coins=coins_text(_GREEDY)
        ),
        offer(_BAIT),
        replies=((TUCK, inspect(YOU)),),
        focus="answer",
        teaches=("haggle",),
        ruling=Text("You may answer a demand with any offer, even the same one."),
    ),
    LessonStep(
        Text(
            "He opens it, and finds only apples. An inspection cancels your offer, and he pays "
            "you {coins}.",
            coins=coins_text(penalty(RULES, ("apple",) * 4)),
        ),
        focus="verdict",
        teaches=("inspection",),
    ),
    LessonStep(
        Text(
            "Bait is a gamble. Had he let you pass, you would have paid {coins} for nothing.",
            coins=coins_text(_BAIT),
        ),
        focus="coins",
        teaches=("offers",),
    ),
)

_YOUR_BOUNTY, _HER_BOUNTY = 3, 2
_BOUNTIES = (
    LessonStep(
        Text(
            "Marian threw cheese away at the market, and now says “four cheese”. Hard to believe! "
            "You can pay Tuck to look."
        ),
        focus="gate",
        teaches=("bounty", "market"),
    ),
    LessonStep(
        Text(
            "Tap “Put a bounty”, and put {coins} on Marian's suitcase.",
            coins=coins_text(_YOUR_BOUNTY),
        ),
        bounty(MARIAN, _YOUR_BOUNTY),
        focus="bounty",
        teaches=("bounty",),
        ruling=Text("You may put one bounty a round, before your offer."),
    ),
    LessonStep(
        Text("Your own suitcase is honest, so offer no bribe."),
        offer(),
        replies=((MARIAN, bounty(YOU, _HER_BOUNTY)), *no_bribes(MARIAN)),
        focus="offer",
    ),
    LessonStep(
        Text("The offers are open, and she has put a bounty on you too! Which will he take?"),
        replies=((TUCK, inspect(MARIAN)),),
        focus="gate",
        teaches=("bounty",),
    ),
    LessonStep(
        Text(
            "He takes your {coins}, and catches her. You would have paid even if she had told the "
            "truth.",
            coins=coins_text(_YOUR_BOUNTY),
        ),
        replies=((TUCK, let_pass(YOU)),),
        focus="verdict",
        teaches=("bounty", "inspection"),
    ),
    LessonStep(
        Text("He lets you pass, so Marian's bounty is never paid."),
        focus="verdict",
        teaches=("bounty", "pass"),
    ),
)

_PROMISES = (
    LessonStep(
        Text(
            "Your “four apples” hide a pepper and a silk. Offer Tuck the pepper. Any card can be "
            "promised under “Other…”."
        ),
        offer(card="pepper"),
        replies=((MARIAN, offer(card="crossbow")),),
        focus="offer",
        teaches=("offers",),
        ruling=Text("A deal may have one card in it."),
    ),
    LessonStep(
        Text("Marian promises a crossbow. Tuck cannot tell who has what they promise."),
        replies=((TUCK, let_pass(YOU)),),
        focus="gate",
        teaches=("offers",),
        ruling=Text("The card may be on your stall, in your suitcase, or a bluff."),
    ),
    LessonStep(
        Text(
            "He lets you pass. You have the pepper, so you must hand it over: it goes to his "
            "stall. The silk is yours."
        ),
        replies=((TUCK, let_pass(MARIAN)),),
        focus="verdict",
        teaches=("pass",),
    ),
    LessonStep(
        Text(
            "An empty promise! Marian has no crossbow, and owes nothing in its place. But "
            "everyone saw it, and sheriffs remember."
        ),
        focus="verdict",
        teaches=("pass",),
    ),
)

BAIT = Chapter(
    "bait",
    Text("Baiting the sheriff"),
    script(
        _BAITING,
        sheriff=TUCK,
        hands=_HANDS,
        opening=(*packs(YOU, "apple", apple=4), *packs(MARIAN, "cheese", cheese=2)),
    ),
)
BOUNTY = Chapter(
    "bounty",
    Text("Bounties"),
    script(
        _BOUNTIES,
        sheriff=TUCK,
        hands=_HANDS,
        draws="cheese pepper",
        opening=(
            *packs(YOU, "apple", apple=3),
            (MARIAN, exchange(cheese=2)),
            (MARIAN, load(cheese=1, mead=1, pepper=1, silk=1)),
            (MARIAN, declare("cheese")),
        ),
    ),
)
PROMISES = Chapter(
    "promises",
    Text("Promising a card"),
    script(
        _PROMISES,
        sheriff=TUCK,
        hands=_HANDS,
        opening=(
            *packs(YOU, "apple", apple=2, pepper=1, silk=1),
            *packs(MARIAN, "cheese", cheese=2, mead=1),
        ),
    ),
)
