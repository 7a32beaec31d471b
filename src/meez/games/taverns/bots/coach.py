"""Hints: the move of `hard`, with the facts that speak for it."""

from collections import Counter
from collections.abc import Sequence
from functools import reduce
from random import Random

from meez.core.amounts import coins_text, points_text
from meez.core.bot import Hint
from meez.core.language import Name, Text, plural
from meez.core.piles import without
from meez.games.taverns.bots.hard.bot import HardBot, Thought
from meez.games.taverns.bots.hard.dice_odds import MOST_DICE, chance_to_serve, chance_to_show
from meez.games.taverns.bots.hard.rerolls import dice_in_mind
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.card_notes import card_sections
from meez.games.taverns.cards import FACES, Cards
from meez.games.taverns.events import Event
from meez.games.taverns.game import Taverns
from meez.games.taverns.moves import Buy, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.view import View

_MOST_GUESTS_NAMED = 3
_CERTAIN = 1 - 1e-12


class TavernsCoach:
    def __init__(self, game: Taverns) -> None:
        self._rules = game.rules
        self._hard = HardBot(game)
        self._notes = {note.key: note.text for part in card_sections(game) for note in part.cards}

    def hint(self, view: View, events: Sequence[Event], moves: Sequence[Move], rng: Random) -> Hint:
        if len(moves) == 1:
            return Hint(moves[0], Text("There is nothing else that you can do in this phase."))
        thought = self._hard.think(view, rng)
        match thought.move:
            case Reroll() as move:
                facts = self._for_white(thought, move) + self._for_green(thought, move)
                facts = facts or [Text("The coach sees no better use for these dice.")]
            case Hire(card) | Seat(card):
                facts = self._for_guest(view, thought, card)
            case Serve():
                facts = [self._for_serving(thought.plans[0].served)]
            case Buy(card):
                facts = [self._notes[card], _time_left(view, thought)]
            case _:
                facts = self._for_done(view, thought)
        return Hint(thought.move, reduce(lambda a, b: Text("{a} {b}", a=a, b=b), facts))

    def _for_white(self, thought: Thought, move: Reroll) -> list[Text]:
        """The odds of the plan that the reroll does most for."""
        if len(thought.win_chance.tavern.dice.white) > MOST_DICE:
            return []  # the odds of so many dice are not worked out
        dice = dice_in_mind(thought.win_chance.tavern.dice)
        white, green = without(dice.white, move.white), without(dice.green, move.green)
        aims = []
        for plan, worth in zip(thought.plans, thought.worths, strict=True):
            if plan.served and worth > thought.worths[0]:
                chance = chance_to_serve(len(dice.white), white, dice.gold, plan.targets)
                both = chance * chance_to_show(len(dice.green), green, plan.changes.numbers)
                if both:
                    aims.append((both * (worth - thought.worths[0]) ** 2, chance, plan))
        if not aims:
            return []
        _, chance, plan = max(aims, key=lambda aim: aim[0])
        if chance >= _CERTAIN:
            return self._for_plan(plan, plan.changes.hired)
        odds = Text(
            "After this reroll, your dice can serve {guests} {odds}.",
            guests=self._the(plan.served),
            odds=_odds(chance),
        )
        return [odds, *self._hires_needed(plan, plan.changes.hired)]

    def _for_green(self, thought: Thought, move: Reroll) -> list[Text]:
        """The odds of a number that the best plans need and the kept dice lack."""
        guests, kept = self._rules.guests, without(thought.win_chance.tavern.dice.green, move.green)
        ranked = sorted(zip(thought.worths, thought.plans, strict=True), key=lambda pair: -pair[0])
        wanted = dict.fromkeys(
            card
            for worth, plan in ranked
            for card in plan.changes.hired
            if worth > thought.worths[0] and guests[card].number not in kept
        )
        cards = tuple(wanted)[:_MOST_GUESTS_NAMED]
        if not (cards and move.green):
            return []
        numbers = sorted({guests[card].number for card in cards})
        return [
            Text(
                "The green reroll shows a {numbers}, for {guests}, {odds}.",
                numbers=_either(numbers),
                guests=_either([*map(_the, dict.fromkeys(guests[card].name for card in cards))]),
                odds=_odds(1 - (1 - len(numbers) / len(FACES)) ** len(move.green)),
            )
        ]

    def _for_guest(self, view: View, thought: Thought, card: str) -> list[Text]:
        guest, plan = self._rules.guests[card], thought.plans[0]
        facts = [Text("The {card} pays {pay}.", card=guest.name, pay=self._pay((card,)))]
        room = thought.win_chance.tavern.fittings.green_dice < self._rules.max_green_dice
        if guest.green and room and not view.last_round:
            facts.append(Text("You also get more green dice, from the next round."))
        if card not in plan.served:
            facts.append(Text("This guest can wait for a later round."))
        hired = plan.changes.hired
        others = without(hired, [card]) if isinstance(thought.move, Hire) else hired
        return facts + self._for_plan(plan, others)

    def _for_plan(self, plan: RoundPlan, still_to_hire: Cards) -> list[Text]:
        if not plan.served:
            return []
        served = Text("Your dice are enough to serve {guests}.", guests=self._the(plan.served))
        return [served, *self._hires_needed(plan, still_to_hire)]

    def _hires_needed(self, plan: RoundPlan, still_to_hire: Cards) -> list[Text]:
        needed = tuple([card for card in still_to_hire if card in plan.served])
        return [Text("That counts on hiring {guests}.", guests=self._the(needed))] if needed else []

    def _for_serving(self, cards: Cards) -> Text:
        return Text(
            "Start this way, and your dice serve {guests}, for {pay}.",
            guests=self._the(cards),
            pay=self._pay(cards),
        )

    def _for_done(self, view: View, thought: Thought) -> list[Text]:
        if view.phase == "hire":
            verdict = Text("The coach finds no other guest worth taking in now.")
            return [verdict, *self._for_plan(thought.plans[0], ())]
        if view.phase == "improve":
            verdict = Text("The coach values your coins above any card that you can buy.")
            return [verdict, _time_left(view, thought)]
        tavern, guests = thought.win_chance.tavern, self._rules.guests
        reach = tavern.points + max(guests[card].points for card in tavern.seated)
        if reach >= self._rules.target_points and not view.last_round:
            return [Text("More points would end the game, and the coach would rather play on.")]
        return [Text("The coach would keep these guests for a later round.")]

    def _the(self, cards: Cards) -> list[Text]:
        names = Counter(self._rules.guests[card].name for card in cards)
        return [
            Text("the {card} (×{count})", card=name, count=count) if count > 1 else _the(name)
            for name, count in names.items()
        ]

    def _pay(self, cards: Cards) -> list[Text]:
        guests = [self._rules.guests[card] for card in cards]
        won, paid = sum(guest.points for guest in guests), sum(guest.coins for guest in guests)
        return [points_text(won)] * bool(won) + [coins_text(paid)] * bool(paid or not won)


def _the(name: Name) -> Text:
    return Text("the {card}", card=name)


def _either(facts: Sequence[object]) -> object:
    return reduce(lambda a, b: Text("{a} or {b}", a=a, b=b), facts)


def _odds(chance: float) -> Text:
    out_of = 10 if 0.15 <= chance < 0.95 else 100
    times = min(max(round(chance * out_of), 1), out_of - 1)
    return plural(
        "about {count} time in {total}", "about {count} times in {total}", times, total=out_of
    )


def _time_left(view: View, thought: Thought) -> Text:
    if view.last_round:
        return Text("This is the last round, so coins only break a tie.")
    ends = thought.win_chance.game_length.ends
    if ends[-1] > 0.5:
        return Text("The game has many rounds to go.")
    return plural(
        "The game should last about {count} more round.",
        "The game should last about {count} more rounds.",
        max(1, round(thought.win_chance.game_length.rounds_left())),
    )
