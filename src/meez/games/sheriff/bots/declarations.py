"""What the words of a declaration give away, and how to choose words that give nothing away."""

from collections import Counter
from collections.abc import Mapping, Sequence
from math import comb, factorial, prod
from random import Random

from meez.core.piles import without
from meez.games.sheriff.bots.history import GateCrossing
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.rules import matched
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.odds import belief

# A liar names contraband as any likely goods, as more of their commonest card, or always as one
# favourite good. These are the chances of each way before anything is seen.
_NATURAL, _MORE_OF_THE_SAME, _FAVOURITE = 0.45, 0.3, 0.25
_SLIP = 0.04


def likely_declaration(
    rules: Rules, suitcase: Cards, unseen: Mapping[str, int], rng: Random
) -> Cards:
    """The legal cards as they are, and the rest as goods that might well have been drawn."""
    goods = [card for card in suitcase if card in rules.legal]
    left = {kind: unseen[kind] + 1e-6 for kind in sorted(rules.legal)}
    while len(goods) < len(suitcase):
        (card,) = rng.choices(list(left), list(left.values()))
        left[card] = max(1e-6, left[card] - 1)
        goods.append(card)
    return tuple(goods)


def longest_run(goods: Cards) -> int:
    """How many cards there are of the good that is named most."""
    return max(map(goods.count, goods), default=0)


def commonest_share(rules: Rules) -> float:
    """Of all legal cards, the share of the commonest good."""
    copies = [rules.goods[kind].copies for kind in rules.legal]
    return max(copies) / max(1, sum(copies))


def declaration_fits(
    rules: Rules,
    declared: Cards,
    merchant: int,
    crossings: Sequence[GateCrossing],
    unseen: Mapping[str, int],
) -> list[float]:
    """The chance that the merchant says just this, for each number of contraband cards."""
    kinds = sorted(rules.legal)
    pool = sum(unseen[kind] for kind in kinds)
    shares = {kind: (unseen[kind] + 0.1) / (pool + 0.1 * len(kinds)) for kind in kinds}
    natural, same, *favourites = _ways(kinds, shares, merchant, crossings)
    counts = Counter(declared)
    draws = _natural_ways(counts, shares, unseen)
    fits = []
    for hidden in range(len(declared) + 1):
        ways = draws[hidden] * factorial(hidden) * (natural if hidden else 1)
        for kind, favourite in zip(kinds, favourites, strict=True):
            if 0 < hidden <= counts[kind]:
                legal = without(declared, (kind,) * hidden)
                hands = prod(comb(unseen[card], legal.count(card)) for card in counts)
                ways += hands * (favourite + same * _commonest(legal, kind, shares))
        fits.append(ways / max(1, comb(pool, len(declared) - hidden)))
    return fits


def _natural_ways(
    counts: Mapping[str, int], shares: Mapping[str, float], unseen: Mapping[str, int]
) -> list[float]:
    """A product of polynomials, one for each good: a power stands for the cards made up."""
    total = [1.0]
    for kind, count in counts.items():
        longer = [0.0] * (len(total) + count)
        for made_up in range(count + 1):
            term = (
                comb(unseen[kind], count - made_up) * shares[kind] ** made_up / factorial(made_up)
            )
            for power, factor in enumerate(total, made_up):
                longer[power] += term * factor
        total = longer
    return total


def _ways(
    kinds: list[str], shares: Mapping[str, float], merchant: int, crossings: Sequence[GateCrossing]
) -> list[float]:
    """The chance of each way to cover contraband, learned from the lies so far."""
    prior = [_NATURAL, _MORE_OF_THE_SAME, *[_FAVOURITE * shares[kind] for kind in kinds]]
    fits: dict[int, list[float]] = {}
    for crossing in crossings:
        if crossing.hidden:
            _, cover = matched(crossing.declared, crossing.legal)
            natural = factorial(len(cover)) * prod(
                shares[kind] ** count / factorial(count) for kind, count in Counter(cover).items()
            )
            one_kind = cover[0] == cover[-1]
            same = one_kind * _commonest(crossing.legal, cover[0], shares)
            chances = [natural, same, *[one_kind and kind == cover[0] for kind in kinds]]
            before = fits.get(crossing.merchant, [1.0] * len(prior))
            fits[crossing.merchant] = [
                old * (_SLIP + (1 - _SLIP) * chance / natural)
                for old, chance in zip(before, chances, strict=True)
            ]
            best = max(fits[crossing.merchant])
            fits[crossing.merchant] = [fit / best for fit in fits[crossing.merchant]]
    natural, *rest = belief(prior, fits.pop(merchant, [1.0] * len(prior)), fits.values())
    return [natural + _SLIP * (1 - natural), *[chance * (1 - _SLIP) for chance in rest]]


def _commonest(legal: Cards, kind: str, shares: Mapping[str, float]) -> float:
    """The chance that someone who names more of their commonest card names this one."""
    if not legal:
        return shares[kind]
    counts = list(map(legal.count, dict.fromkeys(legal)))
    return 1 / counts.count(max(counts)) if legal.count(kind) == max(counts) else 0.0
