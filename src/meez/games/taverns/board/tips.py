"""The rules that surprise a new player, each in one line for the moment when it first matters."""

from collections.abc import Callable, Iterator

from meez.core.amounts import points_text
from meez.core.board import Tip, when
from meez.core.language import Text
from meez.games.taverns import refusals
from meez.games.taverns.cards import Rules
from meez.games.taverns.events import Bought, GuestArrived, Hired, IncomePaid, PickLapsed, Seated
from meez.games.taverns.game import Taverns
from meez.games.taverns.legal import MOVES_IN, legal_moves
from meez.games.taverns.moves import Hire
from meez.games.taverns.state import Tavern
from meez.games.taverns.view import View


def tips(game: Taverns) -> tuple[Tip, ...]:
    """The rarer first, since of several at one moment only the earliest is shown."""
    rules = game.rules
    return (*_ending(rules), *_limits(rules), *_picks(rules), *_guests(rules), *_cards(rules))


def _own(holds: Callable[[View, Tavern], object], only_in: str = "") -> Callable[[View], bool]:
    """A test of the reader's own tavern, in one phase or while the game lasts."""
    phases = {only_in} if only_in else set(MOVES_IN)
    return lambda view: (
        view.phase in phases
        and view.seat is not None
        and bool(holds(view, view.taverns[view.seat]))
    )


def _ending(rules: Rules) -> Iterator[Tip]:
    def reached(view: View, _: Tavern) -> bool:
        return view.last_round and any(
            tavern.points >= rules.target_points for tavern in view.taverns
        )

    yield Tip(
        "last-round",
        Text(
            "A tavern has {target}, but this round is played out: you can still score.",
            target=points_text(rules.target_points),
        ),
        holds=_own(reached),
        ruling=True,
    )
    yield Tip(
        "round-limit",
        Text("The game ends with round {rounds}, whatever the points.", rounds=rules.max_rounds),
        holds=_own(lambda view, _: view.round == rules.max_rounds),
        ruling=True,
    )


def _limits(rules: Rules) -> Iterator[Tip]:
    def barred_by_own_limit(view: View, own: Tavern) -> bool:
        return any(
            refusals.buying_obstacle(rules, own, card) == "limit"
            for card in view.offer.staff + view.offer.equipment + view.offer.upgrades
            if card in own.fittings.cards
        )

    yield Tip(
        "most-cards",
        Text("You have bought as many cards as a tavern may hold: {most}.", most=rules.max_cards),
        holds=_own(lambda _, own: len(own.fittings.cards) == rules.max_cards > 0),
    )
    yield Tip(
        "most-staff",
        Text("You have all the staff allowed: {most}, waiters included.", most=rules.max_staff),
        holds=_own(lambda _, own: own.fittings.staff == rules.max_staff > rules.waiters),
        ruling=True,
    )
    yield Tip(
        "most-green",
        Text(
            "You have all the green dice allowed: {most}. Cards can add no more.",
            most=rules.max_green_dice,
        ),
        holds=_own(lambda _, own: own.fittings.green_dice >= rules.max_green_dice > 0),
        ruling=True,
    )
    yield Tip(
        "card-limit",
        Text("Each card has its own limit, and you have reached it for one of those on offer."),
        holds=_own(barred_by_own_limit, "improve"),
    )


def _picks(rules: Rules) -> Iterator[Tip]:
    yield Tip(
        "lost-pick",
        Text("A clash goes to whoever is ahead in the order, not to whoever taps first."),
        when(PickLapsed),
        own=True,
        ruling=True,
    )
    if rules.pick_order == "back_and_forth":
        yield Tip(
            "back-and-forth",
            Text("The order of the picks turns round each time that they are settled."),
            holds=_own(lambda view, _: view.backwards, "hire"),
            ruling=True,
        )


def _guests(rules: Rules) -> Iterator[Tip]:
    def special(event: object) -> bool:
        return isinstance(event, Hired | Seated) and rules.guests[event.card].green > 0

    def must_replace(view: View, own: Tavern) -> bool:
        if view.seat not in view.to_move or refusals.has_empty_chair(own):
            return False
        move = legal_moves(rules, "hire", own, view.offer)[0]
        return isinstance(move, Hire) and move.replace is not None

    starting_green = sum(rules.guests[card].green for card in rules.start_seated)
    if starting_green < rules.max_green_dice:
        yield Tip(
            "special",
            Text(
                "Special guests add green dice for good, from the next round. You roll {most} at "
                "most.",
                most=rules.max_green_dice,
            ),
            special,
            own=True,
            ruling=True,
        )
    yield Tip(
        "green-die",
        Text("Hiring uses the green die up until the next round."),
        when(Hired),
        own=True,
        ruling=True,
    )
    yield Tip(
        "full-chairs",
        Text("Your chairs are full. If you hire now, a seated guest leaves without paying."),
        holds=_own(must_replace, "hire"),
    )
    yield Tip(
        "waiting",
        Text("A guest whom you did not serve keeps the chair, and waits for the next round."),
        holds=_own(lambda view, own: own.seated and not view.last_round, "improve"),
    )
    yield Tip(
        "gold-die",
        Text("A gold die counts as whichever number you need, from 1 to 6."),
        holds=_own(lambda _, own: own.dice.gold and own.seated, "serve"),
        ruling=True,
    )
    yield Tip(
        "free-guest",
        Text("If a chair is empty as a round ends, one guest comes for free."),
        when(GuestArrived),
        own=True,
        ruling=True,
    )


def _cards(rules: Rules) -> Iterator[Tip]:
    def bought(*effects: str) -> Callable[[object], bool]:
        return lambda event: (
            isinstance(event, Bought)
            and any(getattr(rules.cards[event.card], effect) for effect in effects)
        )

    yield Tip(
        "income",
        Text("Your cards pay their income as each serve phase begins."),
        when(IncomePaid),
        own=True,
        ruling=True,
    )
    yield Tip(
        "end-points",
        Text(
            "Points “at the end” count in the final score, but not toward the {target}.",
            target=rules.target_points,
        ),
        bought("end_points", "point_per_guests"),
    )
    yield Tip(
        "new-dice",
        Text("The dice that a card gives are yours from the next round."),
        bought("white", "gold"),
        own=True,
    )
