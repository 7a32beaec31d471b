"""Moves and views as numbers, for learning and search."""

from collections import Counter

from meez.core.encoding import Encoding, named, prefixed
from meez.core.piles import clockwise
from meez.games.taverns.cards import FACES, Rules
from meez.games.taverns.game import Taverns
from meez.games.taverns.limits import Limits
from meez.games.taverns.moves import Buy, Hire, Move, Reroll, Seat, Serve
from meez.games.taverns.state import Fittings
from meez.games.taverns.view import View

_PHASES = ("roll", "hire", "serve", "improve", "over")
_FITTINGS = Fittings._fields[1:]
_FIGURES = ("first", "to_move", "picked", "coins", "points", "score", "served", "gold", *_FITTINGS)


class TavernsEncoding(Encoding):
    """Dice are chosen one at a time, lowest first, white before green or gold, then `confirm`.

    A serving begins with its guest, and seating one with `seat`. A hire or a purchase is its card,
    then the guest who leaves, if one must.
    """

    def __init__(self, game: Taverns) -> None:
        self._rules = rules = game.rules
        limits = Limits(rules)
        self.most_chosen = {
            "done": 0,
            "confirm": 0,
            "seat": 1,
            "gold": limits.gold,
            **_dice(rules, limits),
            **dict.fromkeys(named("card", rules.guests), 1),
            **dict.fromkeys(named("card", rules.cards), 0),
        }
        self.actions = tuple(self.most_chosen)
        self.feature_bounds = {name: (0, most) for name, most in _features(rules, limits).items()}
        self.features = tuple(self.feature_bounds)
        self.longest_game = rules.max_rounds * rules.players * _longest_round(rules)

    def spell(self, move: Move) -> tuple[str, ...]:
        match move:
            case Reroll(white, green):
                return (*named("white", white), *named("green", green), "confirm")
            case Serve(card, white, gold):
                return (f"card:{card}", *named("white", white), *["gold"] * gold, "confirm")
            case Seat(card):
                return ("seat", f"card:{card}")
            case Hire(card, leaver) if leaver:
                return (f"card:{card}", f"card:{leaver}")
            case Hire(card) | Buy(card):
                return (f"card:{card}",)
        return ("done",)

    def describe(self, view: View) -> Counter[str]:
        assert view.seat is not None
        guests = self._rules.guests
        present = [f"phase:{view.phase}", *named("offer", sum(view.offer, ()))]
        present += named("pick", [pick.card for pick in view.picks])
        figures = {"round": view.round, "last_round": view.last_round}
        present += ["backwards"] * view.backwards
        figures.update(zip(named("pile", view.offer._fields), view.pile_sizes, strict=True))
        for at, seat in enumerate(clockwise(view.seat, len(view.taverns))):
            own = view.taverns[seat]
            present += named(f"{at}:white", own.dice.white) + named(f"{at}:green", own.dice.green)
            present += named(f"{at}:card", own.fittings.cards)
            # A guest's green number matters only in the offer.
            present += named(f"{at}:seated", [guests[card].kind for card in own.seated])
            present += named(f"{at}:hand", [guests[card].kind for card in own.hand])
            standing = (seat == view.first, seat in view.to_move, seat in view.picked)
            wealth = (own.coins, own.points, view.scores[seat], len(own.served), own.dice.gold)
            values = (*standing, *wealth, *own.fittings[1:])
            figures.update(zip(named(str(at), _FIGURES), values, strict=True))
        return Counter(present, **figures)


def _features(rules: Rules, limits: Limits) -> dict[str, int]:
    """Each feature, in order, with its greatest value."""
    cards = [*rules.guests, *rules.cards]
    piles = Counter(map(rules.pile_of, limits.copies.elements()))
    rows = (rules.guest_offer * rules.players, rules.special_offer, *[rules.card_offer] * 3)
    features = {"round": rules.max_rounds, "last_round": 1}
    features |= dict.fromkeys(named("phase", _PHASES), 1)
    features |= {f"pile:{name}": piles[pile] for pile, name in enumerate(rules.piles._fields)}
    features |= {f"offer:{key}": min(limits.copies[key], rows[rules.pile_of(key)]) for key in cards}
    features |= dict.fromkeys(named("pick", cards), 1)
    tavern = _tavern_features(rules, limits)
    for at in range(rules.players):
        features |= prefixed(at, tavern)
    if rules.pick_order == "back_and_forth":
        features["backwards"] = 1
    return features


def _tavern_features(rules: Rules, limits: Limits) -> dict[str, int]:
    wealth = (limits.coins, limits.points, limits.score, limits.served, limits.gold)
    dice = (limits.white, limits.gold, limits.green_won)
    figures = (1, 1, 1, *wealth, limits.chairs, limits.staff, limits.income, *dice)
    copies: Counter[str] = Counter()
    for card, guest in rules.guests.items():
        copies[guest.kind] += limits.copies[card]
    in_hand = Counter(rules.guests[card].kind for card in rules.start_hand)
    return {
        **dict(zip(_FIGURES, figures, strict=True)),
        **_dice(rules, limits),
        **prefixed("card", limits.owned),
        **{f"seated:{kind}": min(copies[kind], limits.chairs) for kind in copies},
        **{f"hand:{kind}": in_hand[kind] for kind in copies},
    }


def _dice(rules: Rules, limits: Limits) -> dict[str, int]:
    white = dict.fromkeys(named("white", FACES), limits.white)
    return white | dict.fromkeys(named("green", FACES), rules.max_green_dice)


def _longest_round(rules: Rules) -> int:
    """One player's actions. Picks can lapse, but each settling takes a card from the offer."""
    guests = rules.guest_offer * rules.players + rules.special_offer + len(rules.start_hand)
    dice = 2 * rules.most("white") + rules.max_green_dice + rules.most("gold")
    return 4 + dice + 2 * (guests + rules.most("chairs")) + 3 * rules.card_offer


encoding = TavernsEncoding
