"""The positions that a page shows on its way to a snapshot's."""

from meez.core.language import Language
from meez.core.to_json import Json
from meez.tables.model.match import Match
from meez.tables.model.moments import Moment, moments_after, seconds_shown
from meez.web.views.boards import told_board


def told_moments(
    match: Match, version: int, seat: int | None, language: Language, open_view: bool = False
) -> list[Json] | None:
    """Those since this version that take time to show, without the present. None if too many."""
    return told_of(moments_after(match, version), match, seat, language, open_view)


def told_of(
    moments: list[Moment] | None,
    match: Match,
    seat: int | None,
    language: Language,
    open_view: bool = False,
) -> list[Json] | None:
    if moments is None:
        return None
    game, told = match.game, []
    for made_at, shown, events, (state, decisions) in moments[:-1]:
        if seconds_shown(match, events, seat):
            view = game.open_view(state) if open_view else game.view(state, seat)
            # One that has been answered since is not offered again.
            decision = None if seat is None else match.decisions.get(seat)
            decision = decision if decision in decisions.values() else None
            told.append(
                {
                    "version": made_at,
                    "shown": shown,
                    "view": view,
                    "board": told_board(game, view, language),
                    "to_move": list(decisions),
                    "decision": decision and decision.number,
                }
            )
    return told
