"""How the race for each king stands, as far as one reader may know it."""

from meez.core.caches import remembered
from meez.core.to_json import Json, to_json
from meez.games.sheriff_box.cards import Rules
from meez.games.sheriff_box.scoring import crown, race_count
from meez.games.sheriff_box.view import View
from meez.games.sheriff_common.goods import Cards


def races(rules: Rules, view: View) -> list[Json]:
    """For each legal good, its `Crowned` if the cards that the view shows were all there is.

    `royal` names the goods in the game that count as it.
    """
    return _races(rules, tuple([(own.stall, own.contraband or ()) for own in view.players]))


@remembered(most=4000, size=lambda found, _: len(found))
def _races(rules: Rules, stalls: tuple[tuple[Cards, Cards], ...]) -> list[Json]:
    return [
        to_json(crown(rules, good, [race_count(rules, good, *stall) for stall in stalls]))
        | {"royal": [kind for kind in rules.contraband if rules.goods[kind].counts_as == good]}
        for good in rules.legal
    ]
