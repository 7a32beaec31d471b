"""A tie for the best score, and what became of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from meez.core.game import AnyGame
from meez.core.language import Text


class Tie(NamedTuple):
    broken: bool  # false if all who tied share the win
    label: Text | None  # what was compared, if the game says
    figures: dict[int, int]  # by tied seat, the winners first; empty if the game does not say

    def told(self, names: Sequence[str | Text]) -> Text:
        figures = [
            Text("{figure} for {name}", figure=figure, name=names[seat])
            for seat, figure in self.figures.items()
        ]
        if not figures:
            return Text("The scores are tied, and the game's tie-break decides.")
        facts = {"label": self.label, "figures": figures}
        if self.broken:
            return Text("The tie is broken by {label}: {figures}.", **facts)
        return Text("The tie stands on {label} too: {figures}.", **facts)


def tie_in(game: AnyGame, state: Any) -> Tie | None:
    """None unless the game is over, and a tie-break was called on."""
    outcome = game.outcome(state)
    if outcome is None:
        return None
    best = max(outcome.scores)
    tied = [seat for seat, score in enumerate(outcome.scores) if score == best]
    if len(tied) < 2:
        return None
    broken = len(tied) > len(outcome.winners)
    label, figures = game.tie_break_label, game.tie_break_figures(state)
    if label is None or not figures:
        return Tie(broken, None, {}) if broken else None
    for later_label, later_figures in game.later_tie_breaks(state):
        level = [seat for seat in tied if figures[seat] == figures[outcome.winners[0]]]
        if len(level) > len(outcome.winners) or not broken:
            tied, label, figures = level, later_label, later_figures
    tied.sort(key=lambda seat: (seat not in outcome.winners, -figures[seat]))
    return Tie(broken, label, {seat: figures[seat] for seat in tied})
