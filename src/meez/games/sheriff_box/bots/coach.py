"""Hints: the move of `hard`, with the facts behind it. A guess is always called one."""

from collections.abc import Iterator, Sequence
from random import Random

from meez.core.amounts import coins_text, points_text
from meez.core.bot import Hint
from meez.core.language import Text, sentences
from meez.core.piles import without
from meez.core.player_names import PlayerName
from meez.games.sheriff_box import words
from meez.games.sheriff_box.bots.hard.bot import HardBot
from meez.games.sheriff_box.bots.hard.merchant_model import Suspect
from meez.games.sheriff_box.bots.hard.reading import Reading
from meez.games.sheriff_box.bots.packing import cover
from meez.games.sheriff_box.bots.reputation import reputation
from meez.games.sheriff_box.bots.spot import Spot
from meez.games.sheriff_box.events import Event
from meez.games.sheriff_box.game import SheriffBox
from meez.games.sheriff_box.moves import (
    Accept,
    Bounty,
    Declare,
    Demand,
    Exchange,
    Inspect,
    Move,
    Offer,
    Pass,
)
from meez.games.sheriff_box.scoring import penalty, worth
from meez.games.sheriff_box.view import View
from meez.games.sheriff_common.goods import Cards, goods
from meez.games.sheriff_common.hint_words import bears_out, told_guess, told_lies, told_openings
from meez.games.sheriff_common.suitcase import Load


class BoxCoach:
    def __init__(self, game: SheriffBox) -> None:
        self._rules, self._hard = game.rules, HardBot(game)

    def hint(self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random) -> Hint:
        move = self._hard.decide(view, events, moves, rng)
        return Hint(move, sentences([*reasons(Spot(self._rules, view, events), move)]))


def reasons(spot: Spot, move: Move) -> Iterator[Text]:
    match move:
        case Exchange(cards):
            return _market(spot, cards)
        case Load(cards):
            return _load(spot, cards)
        case Declare(good):
            return _claim(spot, good)
        case Bounty():
            return _bounty(spot, move)
        case Offer() | Accept():
            return _terms(spot, move)
    return _verdict(spot, move)


def _market(spot: Spot, cards: Cards) -> Iterator[Text]:
    rules, kept = spot.rules, without(spot.hand, cards)
    good = cover(rules, kept)
    if not cards:
        yield Text("An exchange is unlikely to give you a better suitcase.")
    elif good in kept:
        yield Text(
            "Keep {goods}, and draw for more: a suitcase is true only if it holds one kind.",
            goods=goods(rules, (good,) * kept.count(good)),
        )
    else:
        yield Text("New cards may give you a set of one legal good.")
    if good in kept:
        yield _race(spot, good)
    if hidden := tuple([card for card in kept if card in rules.contraband]):
        yield Text("You may want to smuggle {goods}.", goods=goods(rules, hidden))


def _race(spot: Spot, good: str) -> Text:
    counts = [own.stall.count(good) for own in spot.view.players]
    figures = spot.rules.goods[good]
    return Text(
        "The {good} king takes {points}. Face up, you have {own} and the best rival has {best}.",
        good=figures.name,
        points=points_text(figures.king or 0),
        own=counts.pop(spot.seat),
        best=max(counts),
    )


def _load(spot: Spot, cards: Cards) -> Iterator[Text]:
    good = cover(spot.rules, cards)
    yield from _stakes(spot, cards, good)
    sheriff = reputation(spot.events, spot.view.sheriff)
    if bears_out(sheriff.inspections, sheriff.verdicts, often={*cards} == {good}):
        yield told_openings(sheriff.inspections, sheriff.verdicts)


def _claim(spot: Spot, good: str) -> Iterator[Text]:
    if spot.suitcase.count(good) not in (0, len(spot.suitcase)):
        yield Text("Cards of the declared good arrive even if the suitcase is opened.")
    elif good not in spot.suitcase:
        yield Text("Contraband needs a cover, and these are goods that you could well hold.")
    yield from _stakes(spot, spot.suitcase, good)


def _stakes(spot: Spot, cards: Cards, good: str | None) -> Iterator[Text]:
    rules = spot.rules
    if false := tuple([card for card in cards if card != good]):
        yield Text(
            "If it is opened, you lose {goods}, worth {points}, and pay {coins}.",
            goods=goods(rules, false),
            points=points_text(worth(rules, false)),
            coins=coins_text(penalty(rules, false)),
        )
    elif fine := penalty(rules, cards):
        yield Text(
            "The truth is safe, and earns you {coins} if it is opened.", coins=coins_text(fine)
        )
    else:
        yield Text("The truth is safe: every card reaches your stall.")


def _bounty(spot: Spot, move: Bounty) -> Iterator[Text]:
    yield Text("{name} is a rival worth stopping.", name=PlayerName(move.seat))
    yield told_guess(Suspect(Reading(spot), move.seat).lie)
    yield Text("You pay the bounty only if that suitcase is inspected.")


def _terms(spot: Spot, move: Offer | Accept) -> Iterator[Text]:
    lying = bool(spot.false_cards)
    yield from _stakes(spot, spot.suitcase, spot.trip(spot.seat).good)
    terms = spot.view.demand if isinstance(move, Accept) else move
    if terms and terms.card and not spot.can_give(terms.card):
        yield Text("You have no such card, so the promise costs only the others' trust.")
    if isinstance(move, Accept):
        yield Text("Accepting gets you through at once, with no inspection.")
    elif spot.view.demand:
        yield Text("Refusing is worth the risk.") if lying else Text("You need not pay that.")
    elif not (move.coins or move.card):
        yield Text("With a claim like this, a bribe would buy too little.")
    if isinstance(move, Offer) and (move.coins or move.card):
        yield (
            Text("The sheriff gets the bribe only by letting you pass.")
            if lying
            else Text("Bribing on true claims too keeps your lies hard to read.")
        )


def _verdict(spot: Spot, move: Demand | Pass | Inspect) -> Iterator[Text]:
    rules, merchant = spot.rules, move.seat
    known, lie = reputation(spot.events, merchant), Suspect(Reading(spot), merchant).lie
    # A short record that the guess all but ignores would only puzzle.
    fits = bears_out(known.lies, known.suitcases, often=not isinstance(move, Pass))
    if fits and abs(known.lies / known.suitcases - lie) <= 0.5:
        yield told_lies(known.lies, known.suitcases)
    yield told_guess(lie)
    if isinstance(move, Demand):
        yield Text("A liar may well pay this. If they refuse, you can still pass or inspect.")
        return
    if fine := penalty(rules, spot.claim(merchant)):
        yield Text("Opening a true suitcase costs you {coins}.", coins=coins_text(fine))
    if bounties := sum([coins for _, coins in spot.bounties(merchant)]):
        yield Text("Opening it earns you {coins} in bounties.", coins=coins_text(bounties))
    offer = spot.offer(merchant)
    if offered := words.terms(rules, *offer):
        yield Text("For a pass you are offered {terms}.", terms=offered)
    if offer.card and offer.card not in spot.view.players[merchant].stall:
        yield (
            Text("This merchant has made an empty promise before.")
            if known.empty_promises
            else Text("That card may not exist.")
        )
    yield (
        Text("On balance, opening it pays.")
        if isinstance(move, Inspect)
        else Text("On balance, a pass is better.")
    )
