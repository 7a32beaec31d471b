"""Why to take a guest or a card, why that one first, and why to take none."""

from meez.core.amounts import points_text
from meez.core.language import Text, plural
from meez.core.piles import without
from meez.games.taverns.bots.hard.bot import Thought
from meez.games.taverns.bots.hard.game_length import score_of
from meez.games.taverns.bots.reasons import phrases
from meez.games.taverns.cards import Cards, Rules
from meez.games.taverns.moves import Hire, Seat
from meez.games.taverns.picks import after_buying
from meez.games.taverns.view import View


def for_guest(rules: Rules, view: View, thought: Thought, move: Hire | Seat) -> list[Text]:
    card, plan = move.card, thought.plans[0]
    guest = rules.guests[card]
    facts = [Text("The {card} pays {pay}.", card=guest.name, pay=phrases.pay(rules, (card,)))]
    room = thought.win_chance.tavern.fittings.green_dice < rules.max_green_dice
    if guest.green and room and not view.last_round:
        facts.append(Text("You also get more green dice, from the next round."))
    if card not in plan.served and not view.last_round:
        facts.append(Text("Take this guest in now, to serve in a later round."))
    hired = plan.changes.hired
    others = without(hired, [card]) if isinstance(move, Hire) else hired
    facts += phrases.dice_are_enough(rules, plan, others, besides=card)
    if isinstance(move, Seat):
        first = Text("Seat this guest before you hire, while a chair is empty.")
        return [*facts, first] if hired else facts
    if move.replace:
        facts.append(_for_replacing(rules, move.replace))
    return facts + _for_the_order(rules, thought, card, others)


def _for_replacing(rules: Rules, card: str) -> Text:
    leaver = rules.guests[card]
    if leaver.green:
        return Text("The {card} makes room, and you keep their green die.", card=leaver.name)
    return Text("The {card} makes room, as the guest that you need least.", card=leaver.name)


def for_card(rules: Rules, view: View, thought: Thought, key: str) -> list[Text]:
    """What follows the card's own note."""
    card, tavern = rules.cards[key], thought.win_chance.tavern
    order = _for_the_order(rules, thought, key, ())
    if view.last_round:
        return [Text("This is the last round, so coins only break a tie."), *order]
    if tavern.points + card.points >= rules.target_points:
        target = points_text(rules.target_points)
        ending = (
            Text("If you get it, it takes you to {target}, and ends the game.", target=target)
            if _someone_picks_first(view)
            else Text("That takes you to {target}, and ends the game.", target=target)
        )
        return [ending, *order]
    scores = score_of(rules, after_buying(rules, tavern, key)) > score_of(rules, tavern)
    rounds = _rounds_left(thought)
    if not scores and (rounds == 1 or 0 < card.income * rounds <= card.price):
        verdict = Text(
            "Time is short, but the coach still expects more from it than from the coins."
        )
        return [verdict, *order]
    return [Text("The coach values it above the coins that it costs."), *order, _time_left(thought)]


def for_buying_nothing(rules: Rules, view: View, thought: Thought, on_sale: Cards) -> list[Text]:
    tavern = thought.win_chance.tavern
    bought = [after_buying(rules, tavern, key) for key in on_sale]
    verdict = Text("The coach values your coins above any card that you can buy.")
    if view.last_round:
        if all(score_of(rules, after) == score_of(rules, tavern) for after in bought):
            return [Text("No card that you can buy adds to your score, and coins break a tie.")]
        return [verdict]
    if any(after.points >= rules.target_points for after in bought):
        return [verdict, would_rather_play_on()]
    return [verdict, Text("Keep them for guests and better cards."), _time_left(thought)]


def would_rather_play_on() -> Text:
    return Text("More points would end the game, and the coach would rather play on.")


def _for_the_order(rules: Rules, thought: Thought, card: str, to_follow: Cards) -> list[Text]:
    seat, mixes = thought.win_chance.seat, thought.mixes
    if len(mixes[seat]) > 1:
        return [
            Text(
                "Rivals want the same cards, so it is a close choice. The coach varies such "
                "picks, so that no one can foresee them."
            )
        ]
    order = list(mixes)
    ahead, behind = order[: order.index(seat)], order[order.index(seat) + 1 :]
    likely = {pick for rival in ahead for pick, chance in mixes[rival].items() if chance >= 0.5}
    lost = tuple([pick for pick in thought.favourites if pick in likely and pick != card])
    if lost:
        cards = phrases.the(rules, lost, besides=card)
        return [Text("Those who pick before you are likely to take {cards}.", cards=cards)]
    if not to_follow:
        return []
    if any(card in mixes[rival] for rival in behind):
        return [Text("Pick this one first, before a rival does.")]
    return [Text("You pick one at a time, and the coach would start with this one.")]


def _someone_picks_first(view: View) -> bool:
    picking = view.to_move + view.picked
    return next(seat for seat in view.pick_order if seat in picking) != view.seat


def _rounds_left(thought: Thought) -> int:
    return max(1, round(thought.win_chance.game_length.rounds_left()))


def _time_left(thought: Thought) -> Text:
    if thought.win_chance.game_length.ends[-1] > 0.5:
        return Text("The game has many rounds to go.")
    return plural(
        "The game should last about {count} more round.",
        "The game should last about {count} more rounds.",
        _rounds_left(thought),
    )
