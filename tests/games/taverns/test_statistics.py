from collections import Counter

import meez
from meez.games.taverns import Buy, Hire
from meez.games.taverns.statistics import observe


def test_every_pick_is_counted_as_hired_bought_or_lapsed():
    record = meez.play(meez.new_game("taverns"), "random", seed=1)
    rounds, cards, counts = observe(record)
    end = record.game.view(record.states[-1], None)
    picks = Counter(step.seat for step in record.steps if isinstance(step.move, Hire | Buy))
    assert rounds == end.round
    assert any(own["lapsed"] for own in counts)
    for seat, (taken, own) in enumerate(zip(cards, counts, strict=True)):
        assert own["hired"] + own["bought"] + own["lapsed"] == picks[seat]
        guests = taken - Counter(end.taverns[seat].fittings.cards)
        assert guests.total() == own["hired"] == taken.total() - own["bought"]
        assert guests.keys() <= record.game.document["guests"].keys()
