"""What each tavern has at the end. Served guests are gone, so the marker speaks for them."""

from collections import Counter
from collections.abc import Sequence

from meez.core.language import Text
from meez.core.score_pad import Held, Holding, ScorePad
from meez.games.taverns.cards import Piles, Rules
from meez.games.taverns.game import Taverns
from meez.games.taverns.state import Fittings, State, Stock, Tavern, Tray

_NO_PILES = Piles((), (), (), (), ())


def score_pad(game: Taverns) -> ScorePad:
    rules = game.rules
    copies = {key: card.copies for key, card in rules.cards.items() if card.copies}
    holdings = [
        Holding("points", Text("Points on the score track")),
        Holding("cards", Text("Tavern cards"), list(copies)),
        Holding("coins", Text("Coins, which break a tie")),
    ]
    if any(rules.cards[key].point_per_guests for key in copies):
        holdings.insert(2, Holding("served", Text("Number of guests served")))

    def final_state(table: Sequence[Held]) -> State:
        taverns = tuple(_tavern(rules, held) for held in table)
        stock = Stock(rules.max_rounds, first=0, piles=_NO_PILES, dice=(), served_before=())
        return State("over", to_move=(), picks=(), taverns=taverns, offer=_NO_PILES, stock=stock)

    return ScorePad(
        holdings=holdings,
        final_state=final_state,
        copies=copies,
        doubts=lambda held: _doubts(rules, held),
    )


def _points_at_once(rules: Rules, held: Held) -> int:
    return sum(rules.cards[key].points for key in held.piles["cards"])


def _tavern(rules: Rules, held: Held) -> Tavern:
    return Tavern(
        coins=held.numbers["coins"],
        points=max(held.numbers["points"], _points_at_once(rules, held)),
        seated=(),
        hand=(),
        served=("",) * held.numbers.get("served", 0),  # only their number scores at the end
        dice=Tray((), (), 0, 0),
        fittings=Fittings(held.piles["cards"], 0, 0, 0, 0, 0, 0),
    )


def _doubts(rules: Rules, held: Held) -> list[Text]:
    cards = held.piles["cards"]
    doubts = [
        Text("{card}: one player may own only {most}.", card=card.name, most=card.limit)
        for key, count in Counter(cards).items()
        if count > (card := rules.cards[key]).limit
    ]
    if len(cards) > rules.max_cards:
        doubts.append(Text("One player may own only {most} tavern cards.", most=rules.max_cards))
    if held.numbers["points"] < (at_once := _points_at_once(rules, held)):
        doubts.append(
            Text(
                "The cards alone move the marker to {points}, so the pad counts that.",
                points=at_once,
            )
        )
    if not held.numbers.get("served") and any(rules.cards[key].point_per_guests for key in cards):
        doubts.append(Text("A card scores for the guests served. Give their number."))
    return doubts
