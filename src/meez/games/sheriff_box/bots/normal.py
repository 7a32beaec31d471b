"""A regular player: it weighs each choice by rules of thumb, with a whim."""

from random import Random

from meez.core.piles import without
from meez.games.sheriff_box.bots.packing import best_contraband, copies, keep, pack
from meez.games.sheriff_box.bots.reputation import reputation
from meez.games.sheriff_box.bots.spot import BoxBot, Spot
from meez.games.sheriff_box.bots.stakes import (
    at_risk,
    bribe_worth,
    inspection_gain,
    lie_chance,
    price,
    suspicion,
)
from meez.games.sheriff_box.bots.worth import Worth, typical
from meez.games.sheriff_box.moves import (
    Accept,
    Bounty,
    Demand,
    Exchange,
    Inspect,
    Move,
    Offer,
    Pass,
)
from meez.games.sheriff_box.scoring import penalty
from meez.games.sheriff_box.state import Terms
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.odds import logit, sigmoid
from meez.games.sheriff_common.suitcase import Load

_WHIM = 0.5  # in cards' values
_USUAL_INSPECTIONS = 0.42
_STUBBORNNESS = 3  # how many verdicts the usual rate counts for
_CONTRABAND_KEPT = (0, 0, 1, 2)
_BRIBES, _BAITS = 0.6, 0.25
_PROMISES, _EMPTY_PROMISES = 0.25, 0.35  # of its bribes, and of those promises
_BOUNTIES = 0.25
_SUSPICIOUS = 0.4  # a lie must be this likely for a demand or a bounty
_DEMANDS, _ASKS_FOR_A_CARD = 0.45, 0.25


class NormalBot(BoxBot):
    def exchange(self, spot: Spot, rng: Random) -> Exchange:
        rules, hand, worth = self.rules, spot.hand, Worth(self.rules, spot.view)
        shares = typical(rules).shares

        def promise(good: str) -> float:
            held = len(copies(rules, hand, good))
            likely = held + shares[good] * min(rules.max_exchange, len(hand) - held)
            return likely * worth.cards(spot.seat, (good,) * (held + 1)) / (held + 1)

        good = max([good for good in rules.legal if good in hand] or rules.legal, key=promise)
        hidden = best_contraband(rules, hand)[: rng.choice(_CONTRABAND_KEPT)]
        return keep(rules, hand, copies(rules, hand, good) + hidden)

    def load(self, spot: Spot, rng: Random) -> Load:
        rules, hand, seat = self.rules, spot.hand, spot.seat
        worth, usual = Worth(rules, spot.view), typical(rules)
        mine, sheriff = reputation(spot.events, seat), reputation(spot.events, spot.view.sheriff)
        opened = sheriff.inspections + _USUAL_INSPECTIONS * _STUBBORNNESS
        strictness = logit(opened / (sheriff.verdicts + _STUBBORNNESS))
        good = max(rules.legal, key=lambda kind: worth.cards(seat, copies(rules, hand, kind)))
        true = copies(rules, hand, good)

        def gain(false: Cards) -> float:
            doubt = suspicion(rules, good, len(true + false), mine.lies, mine.suitcases)
            risk = sigmoid(strictness + doubt)
            fine = penalty(rules, false) if false else -penalty(rules, true)
            return (1 - risk) * worth.cards(seat, false) - risk * fine * (1 + usual.rivalry)

        spare = sorted(without(hand, true), key=lambda card: -rules.goods[card].value)
        room = min(len(spare), rules.max_load - len(true))
        false = max([tuple(spare[: count + 1]) for count in range(room)], key=gain, default=())
        if false and gain(false) - gain(()) > self._whim(rng):
            return Load(true + false)
        return pack(rules, hand, good, 0)

    def bounty(self, spot: Spot, rng: Random) -> Bounty | None:
        if rng.random() >= _BOUNTIES:
            return None
        rival = max(spot.waiting(), key=lambda seat: spot.trip(seat).size)
        if lie_chance(spot, rival, reputation(spot.events, rival)) < _SUSPICIOUS + 0.2:
            return None
        return Bounty(
            rival, spot.coins(spot.seat, typical(self.rules).unit * rng.uniform(0.2, 0.6))
        )

    def offer(self, spot: Spot, rng: Random) -> Offer:
        rules, false = self.rules, spot.false_cards
        if rng.random() >= (_BRIBES if false else _BAITS):
            return Offer()
        stake = abs(at_risk(spot, Worth(rules, spot.view)))
        coins = stake * (rng.uniform(0.15, 0.35) if false else rng.uniform(0.2, 0.5))
        if rng.random() < _PROMISES:
            lacking = [card for card in rules.contraband if not spot.can_give(card)]
            if lacking and (not false or rng.random() < _EMPTY_PROMISES):
                if not reputation(spot.events, spot.seat).empty_promises:
                    return Offer(0, rng.choice(lacking))
            elif len(false) > 1:
                return Offer(0, min(false, key=lambda card: rules.goods[card].value))
        return Offer(spot.coins(spot.seat, coins))

    def answer(self, spot: Spot, demand: Terms, rng: Random) -> Move:
        worth, offer = Worth(self.rules, spot.view), spot.offer(spot.seat)
        limit = at_risk(spot, worth) * rng.uniform(0.35, 0.7)
        asked, offered = price(spot, worth, demand), price(spot, worth, offer)
        if limit <= 0:
            # With nothing to hide it stands by its bait, or takes it back.
            return Offer(spot.coins(spot.seat, offer.coins * (rng.random() < 0.5)))
        if asked <= max(limit, offered):
            return Accept()
        more = max(0, min(limit, (offered + asked) / 2) - offered) * (rng.random() < _BRIBES)
        return Offer(spot.coins(spot.seat, offer.coins + more), offer.card)

    def judge(self, spot: Spot, merchant: int, rng: Random) -> Move:
        worth, known = Worth(self.rules, spot.view), reputation(spot.events, merchant)
        lie = lie_chance(spot, merchant, known)
        bribe = bribe_worth(spot, worth, merchant, spot.offer(merchant), known.trust)
        # It grows less keen with each refusal.
        keen = rng.random() < _DEMANDS / (1 + 2 * spot.trip(merchant).demands)
        if keen and lie > _SUSPICIOUS and spot.may_demand(merchant):
            terms = self._terms(spot, worth, merchant, rng)
            if bribe_worth(spot, worth, merchant, terms, known.trust) > bribe + 1:
                return Demand(merchant, *terms)
        if inspection_gain(spot, merchant, lie) - bribe > self._whim(rng):
            return Inspect(merchant)
        return Pass(merchant)

    def _terms(self, spot: Spot, worth: Worth, merchant: int, rng: Random) -> Terms:
        """About what catching a lie would bring, perhaps with a card that it can see."""
        wanted = inspection_gain(spot, merchant, lie=1) * rng.uniform(0.6, 1.0)
        if spot.trip(merchant).demands:
            wanted = (wanted + spot.offer(merchant).coins) / 2
        stall = spot.view.players[merchant].stall
        if stall and rng.random() < _ASKS_FOR_A_CARD:
            card = max(dict.fromkeys(stall), key=lambda kind: worth.cards(spot.seat, (kind,)))
            return Terms(spot.coins(merchant, wanted - worth.cards(spot.seat, (card,))), card)
        return Terms(spot.coins(merchant, wanted), None)

    def _whim(self, rng: Random) -> float:
        return rng.gauss(0, _WHIM * typical(self.rules).unit)
