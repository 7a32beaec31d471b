"""Moves that a seat has lined up for its next decision, and that the table makes for it."""

from collections.abc import Iterator, Sequence

from meez.core.errors import IllegalMoveError
from meez.core.to_json import Json, event_to_json
from meez.tables.model.entries import Moved
from meez.tables.model.match import Match, Plan, PlanReport


def with_plan(match: Match, seat: int, steps: Sequence[Json], version: int) -> Match:
    if not steps and seat not in match.plans:
        return match
    plans = {other: plan for other, plan in match.plans.items() if other != seat}
    return match._replace(plans={**plans, seat: Plan(steps, version)} if steps else plans)


def after_move(match: Match, moved: Moved) -> Match:
    """Keeps the plan that came with the last move, and drops those that have come to nothing."""
    last = match.moves[-1]
    if moved.by == "plan":
        match = _reported(match, PlanReport(last.version, moved.seat, "made", last.step.move))
    return without_failed(with_plan(match, moved.seat, moved.plan, last.version - 1), last.version)


def without_failed(match: Match, version: int) -> Match:
    for seat in _due(match):
        step = _fitting_step(match, seat)
        move = match.game.read_move((step or match.plans[seat].steps[0])["move"])
        report = PlanReport(version, seat, "unneeded", move)
        if step:
            try:
                match.game.apply(match.state, seat, move)
                continue
            except IllegalMoveError as refusal:
                report = report._replace(outcome="refused", reason=refusal.text)
        match = _reported(with_plan(match, seat, (), version), report)
    return match


def planned_moves(match: Match) -> Iterator[Moved]:
    for seat in _due(match):
        if step := _fitting_step(match, seat):
            yield Moved(seat, step["move"], "plan", plan=step["next"])


def _due(match: Match) -> list[int]:
    return [seat for seat in match.plans if seat in match.decisions]


def _fitting_step(match: Match, seat: int) -> Json | None:
    """Only what the seat saw counts, so a plan cannot ask about a secret."""
    steps, version = match.plans[seat]
    seen = [event_to_json(match.game.seen(event, seat)) for _, event in match.events_after(version)]
    for step in steps:
        if not step["after"] or any(step["after"].items() <= event.items() for event in seen):
            return step
    return None


def _reported(match: Match, report: PlanReport) -> Match:
    return match._replace(plan_reports=(*match.plan_reports, report))
