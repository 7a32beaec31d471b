"""What hangs on a verdict, in coins, by rules of thumb. None of it needs any events."""

from meez.games.sheriff_box.bots.reputation import Reputation
from meez.games.sheriff_box.bots.spot import Spot
from meez.games.sheriff_box.bots.worth import Worth, typical
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.odds import logit, sigmoid

_USUAL_LIES = 0.35
_STUBBORNNESS = 3  # how many suitcases the usual rate counts for
# What each sign adds to the log-odds of a lie.
_EACH_CARD = 0.9
_A_BRIBE = 0.5
_CONTRABAND_PROMISED = 0.8


def suspicion(rules: Rules, good: str, size: int, lies: int, suitcases: int) -> float:
    """The log-odds of a lie, from the claim's size for its good and from the merchant's record."""
    usual = typical(rules)
    plenty = usual.shares[good] / max([usual.shares[kind] for kind in rules.legal])
    record = logit((lies + _USUAL_LIES * _STUBBORNNESS) / (suitcases + _STUBBORNNESS))
    return record + _EACH_CARD * (size - usual.load * (0.8 + 0.3 * plenty))


def lie_chance(spot: Spot, merchant: int, known: Reputation) -> float:
    """A hunch, from the claim, the merchant's record and the offer."""
    rules, trip, offer = spot.rules, spot.trip(merchant), spot.offer(merchant)
    confessed = offer.card in rules.contraband and not spot.view.players[merchant].contraband_size
    return sigmoid(
        suspicion(rules, trip.good or "", trip.size, known.lies, known.suitcases)
        + _A_BRIBE * (offer.coins > 0)
        + _CONTRABAND_PROMISED * confessed
    )


def likely_false_cards(spot: Spot, merchant: int) -> float:
    """How many cards a lie of this size usually hides."""
    return max(1.0, 0.45 * spot.trip(merchant).size)


def inspection_gain(spot: Spot, merchant: int, lie: float) -> float:
    """The bribe that is as good to the sheriff as an inspection, given the chance of a lie."""
    usual = typical(spot.rules)
    spite = usual.rivalry / (1 + usual.rivalry)
    caught = likely_false_cards(spot, merchant) * (usual.false_penalty + spite * usual.false_value)
    bounties = sum([coins for _, coins in spot.bounties(merchant)])
    return bounties + lie * caught - (1 - lie) * penalty(spot.rules, spot.claim(merchant))


def bribe_worth(spot: Spot, worth: Worth, merchant: int, terms: Terms, trust: float) -> float:
    """To the sheriff. A card that is not on the stall in plain sight is taken on `trust`."""
    own = spot.view.players[merchant]
    coins = min(terms.coins, own.coins)
    if terms.card is None:
        return coins
    kept = 1.0 if terms.card in own.stall else trust
    return coins + kept * worth.cards(spot.view.sheriff, (terms.card,))


def at_risk(spot: Spot, worth: Worth) -> float:
    """What the seat's own suitcase loses by an inspection. An honest one gains."""
    if false := spot.false_cards:
        return worth.cards(spot.seat, false) + penalty(spot.rules, false)
    return -penalty(spot.rules, spot.suitcase)


def price(spot: Spot, worth: Worth, terms: Terms) -> float:
    """What these terms would cost the seat as a merchant."""
    if terms.card is None or not spot.can_give(terms.card):
        return terms.coins
    return terms.coins + worth.cards(spot.seat, (terms.card,))
