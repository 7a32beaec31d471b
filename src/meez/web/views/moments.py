"""The positions that a page shows on its way to a snapshot's."""

from typing import Any

from meez.core.language import Language
from meez.core.to_json import Json
from meez.tables.model.match import Match
from meez.tables.model.moments import Moment, are_public, moments_after, seconds_shown
from meez.web.views.boards import told_board


def told_moments(
    match: Match, version: int, seat: int | None, language: Language, open_view: bool = False
) -> list[Json] | None:
    return Moments(match, version).told(seat, language, open_view)


class Moments:
    """Those since a version, without the present. Its readers share the work of finding them."""

    __slots__ = ("_match", "_moments", "_public")

    def __init__(self, match: Match, version: int) -> None:
        self._match = match
        moments = moments_after(match, version)
        # With each, whether it takes time to show; None if that depends on the reader.
        self._moments = None if moments is None else [(m, self._lasts(m)) for m in moments[:-1]]
        self._public: dict[int, Any] = {}  # a spectator's view of each

    def told(
        self, seat: int | None, language: Language, open_view: bool = False
    ) -> list[Json] | None:
        """Those that take time to show. None if they are too many."""
        if not self._moments:
            return None if self._moments is None else []
        match, told = self._match, []
        game = match.game
        for at, ((made_at, shown, events, (state, decisions)), lasts) in enumerate(self._moments):
            if seconds_shown(match, events, seat) if lasts is None else lasts:
                view = game.open_view(state) if open_view else self._view(at, state, seat)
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

    def _lasts(self, moment: Moment) -> bool | None:
        match, events = self._match, moment.events
        return bool(seconds_shown(match, events, None)) if are_public(match, events) else None

    def _view(self, at: int, state: Any, seat: int | None) -> Any:
        game = self._match.game
        if at not in self._public:
            self._public[at] = game.view(state, None)
        return self._public[at] if seat is None else game.seat_view(self._public[at], state, seat)
