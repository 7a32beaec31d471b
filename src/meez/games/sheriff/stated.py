"""The figures that the game's Persian description states. All the others are our own."""

from meez.games.sheriff.cards import OPENING_HANDS, Rules

_OPTIONS = {
    "hand_size": 6,
    "max_load": 5,
    "starting_coins": 6,
    "merchant_income": 3,
    "sheriff_income": 5,
    "fine_per_card": 1,
    "liar_fine": 0,
    "coins_per_point": 10,
    "max_bribe": 0,
}
_LEGAL = {"apple", "cheese", "bread", "chicken"}
_CONTRABAND = {"straw": 4, "pelt": 6, "silk": 8, "pepper": 10}
_BONUS = ("cheese", 4)


def keeps_stated_figures(rules: Rules) -> bool:
    """Whether these rules keep all of them, leaving aside the number of rounds."""
    dealt = {kind: good for kind, good in rules.goods.items() if good.copies}
    return (
        all(getattr(rules, option) == figure for option, figure in _OPTIONS.items())
        and rules.opening_hand in OPENING_HANDS
        and {kind for kind, good in dealt.items() if not good.price} == _LEGAL
        and {kind: good.value for kind, good in dealt.items() if good.price} == _CONTRABAND
        and _BONUS in {(bonus.good, bonus.needs) for bonus in rules.bonuses.values()}
    )
