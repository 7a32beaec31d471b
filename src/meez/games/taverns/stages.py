"""The positions inside a move that closes a phase's last decision. No seat is to move in them."""

from collections.abc import Iterator

from meez.games.taverns.cards import Rules
from meez.games.taverns.events import Event, IncomePaid, OfferDealt, PhaseBegan, Picked
from meez.games.taverns.picks import in_order, settle
from meez.games.taverns.state import Pick, State


def stages(
    rules: Rules, before: State, after: State, events: tuple[Event, ...]
) -> list[tuple[int, State]]:
    if len(events) == 1:
        return []
    picks = before.picks
    if isinstance(events[0], Picked) and events[0].card:
        picks += (Pick(events[0].seat, events[0].card, events[0].replace),)
    found = _settling(rules, before, picks) if picks else _moving_on(before, after, events)
    return [(shown, state._replace(to_move=())) for shown, state in found]


def _settling(rules: Rules, before: State, picks: tuple[Pick, ...]) -> Iterator[tuple[int, State]]:
    ordered = tuple(in_order(picks, before.stock))
    for opened in range(1, len(ordered)):
        state, events = settle(rules, before, ordered[:opened], [])
        yield 1 + len(events), state._replace(picks=ordered[opened:])


def _moving_on(
    before: State, after: State, events: tuple[Event, ...]
) -> Iterator[tuple[int, State]]:
    for shown, event in enumerate(events, 1):
        if isinstance(event, PhaseBegan) and isinstance(events[-1], IncomePaid):
            yield shown, after._replace(taverns=before.taverns)
        elif isinstance(event, OfferDealt):
            yield shown, _between_rounds(before, after)


def _between_rounds(before: State, after: State) -> State:
    """The free guests have sat down and the offer is new, but no die has been rolled."""
    pairs = zip(before.taverns, after.taverns, strict=True)
    return before._replace(
        taverns=tuple(
            [old._replace(seated=new.seated, fittings=new.fittings) for old, new in pairs]
        ),
        offer=after.offer,
        stock=before.stock._replace(piles=after.stock.piles),
    )
