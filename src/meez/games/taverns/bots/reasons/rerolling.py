"""Why to reroll: only what the dice cannot do as they lie is a reason to roll them again."""

from collections import Counter

from meez.core.language import Text
from meez.core.piles import without
from meez.games.taverns.bots.hard.bot import Thought
from meez.games.taverns.bots.hard.dice_odds import MOST_DICE, chance_to_serve, chance_to_show
from meez.games.taverns.bots.hard.rerolls import dice_in_mind
from meez.games.taverns.bots.hard.round_plans import RoundPlan
from meez.games.taverns.bots.reasons import phrases
from meez.games.taverns.cards import FACES, Rules
from meez.games.taverns.moves import Reroll

_MOST_GUESTS_NAMED = 3
_CERTAIN = 1 - 1e-12


def for_reroll(rules: Rules, thought: Thought, move: Reroll) -> list[Text]:
    reroll = _Reroll(rules, thought, move)
    if not (move.white or move.green):
        sure = reroll.sure_plan()
        return (
            phrases.dice_are_enough(rules, sure, sure.changes.hired)
            if sure
            else [Text("The coach sees no better use for these dice.")]
        )
    gains = reroll.for_white() + reroll.for_green()
    return gains or [Text("The coach expects more from rolling these dice than from keeping them.")]


class _Reroll:
    def __init__(self, rules: Rules, thought: Thought, move: Reroll) -> None:
        self._rules, self._move = rules, move
        self._dice = dice = dice_in_mind(thought.win_chance.tavern.dice)
        self._white, self._green = without(dice.white, move.white), without(dice.green, move.green)
        # The odds of more dice are not worked out.
        self._has_odds = len(thought.win_chance.tavern.dice.white) <= MOST_DICE
        gains = [worth - thought.worths[0] for worth in thought.worths]
        ranked = sorted(zip(gains, thought.plans, strict=True), key=lambda pair: -pair[0])
        # A plan that needs a green die which the move gives up would argue for keeping it.
        self._plans = [
            (gain, plan)
            for gain, plan in ranked
            if gain > 0 and not set(self._numbers_lacked(plan)) & set(move.green)
        ]

    def sure_plan(self) -> RoundPlan | None:
        """The best plan that the kept dice carry out by themselves."""
        for _, plan in self._plans if self._has_odds else ():
            if plan.served and not self._numbers_lacked(plan) and self._chance(plan) >= _CERTAIN:
                return plan
        return None

    def for_white(self) -> list[Text]:
        """The odds of the plan that the reroll does most for, and what is safe meanwhile."""
        dice, aims = self._dice, []
        for gain, plan in self._plans if self._move.white and self._has_odds else ():
            if not chance_to_serve(len(dice.white), dice.white, dice.gold, plan.targets):
                chance = self._chance(plan)
                both = chance * chance_to_show(len(dice.green), self._green, plan.changes.numbers)
                if both:
                    aims.append((both * gain**2, chance, plan))
        if not aims:
            return []
        _, chance, plan = max(aims, key=lambda aim: aim[0])
        odds = Text(
            "After this reroll, your dice can serve {guests} {odds}.",
            guests=phrases.the(self._rules, plan.served),
            odds=phrases.odds(chance),
        )
        facts = [odds, *phrases.hires_needed(self._rules, plan, plan.changes.hired)]
        if chance < 0.5 and any(self._works_as_they_lie(other) for _, other in self._plans):
            facts.append(Text("The coach rates that chance above what the dice serve now."))
        return facts

    def for_green(self) -> list[Text]:
        """The odds of a number that the best plans need and no green die shows."""
        guests, move = self._rules.guests, self._move
        wanted = dict.fromkeys(
            card
            for _, plan in self._plans
            for card in plan.changes.hired
            if guests[card].number not in self._dice.green
        )
        cards = tuple(wanted)[:_MOST_GUESTS_NAMED]
        if not (cards and move.green):
            return []
        numbers = sorted({guests[card].number for card in cards})
        chance = 1 - (1 - len(numbers) / len(FACES)) ** len(move.green)
        odds = Text(
            "The green reroll shows a {numbers}, for {guests}, {odds}.",
            numbers=phrases.either(numbers),
            guests=phrases.any_of(self._rules, cards),
            odds=phrases.odds(chance),
        )
        if chance >= 0.5:
            return [odds]
        return [odds, Text("The coach rates that chance above what the green dice show now.")]

    def _chance(self, plan: RoundPlan) -> float:
        return chance_to_serve(len(self._dice.white), self._white, self._dice.gold, plan.targets)

    def _works_as_they_lie(self, plan: RoundPlan) -> bool:
        white, gold = self._dice.white, self._dice.gold
        return bool(plan.served and chance_to_serve(len(white), white, gold, plan.targets))

    def _numbers_lacked(self, plan: RoundPlan) -> Counter[int]:
        return Counter(plan.changes.numbers) - Counter(self._green)
