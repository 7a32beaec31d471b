"""The conformance suite, with what it needs to know of Taverns."""

from collections import Counter

from meez.conformance import Conformance
from meez.games.taverns import Buy, Done, Hire, Reroll, Seat, Serve, events


class TestTaverns(Conformance):
    game = "taverns"
    has_take_backs = True
    distinct_guesses = 20
    variants = (
        {"served_guests": "deck", "starting_coins": 90, "max_rounds": 8},
        {"starting_coins": 0, "max_rounds": 8},
        {"waiters": 0, "chairs": 2, "white_dice": 3, "max_green_dice": 1, "max_rounds": 6},
        {
            "guest_offer": 6,
            "carter.count": 0,
            "smith.count": 0,
            "trader.count": 0,
            "max_rounds": 12,
        },
    )

    def check_conserved(self, game, first, state, history):
        rules = game.rules
        cards = Counter(sum(state.offer + state.stock.piles, ()))
        for seat, tavern in enumerate(state.taverns):
            back_in_piles = state.stock.served_before[seat] if rules.served_guests == "deck" else 0
            cards.update(tavern.seated + tavern.hand + tavern.served[back_in_piles:])
            cards.update(tavern.fittings.cards)
            own = [event for event in history if getattr(event, "seat", None) == seat]
            _check_coins(rules, first.taverns[seat].coins, tavern, own)
            _check_dice(rules, tavern, own)
            assert len(tavern.seated) <= tavern.fittings.chairs
            assert tavern.fittings.staff <= rules.max_staff
        starting_guests = (rules.start_seated + rules.start_hand) * game.players
        assert cards == Counter(sum(rules.piles, starting_guests))

    def any_move(self, record, state, seat, rng):
        tavern = state.taverns[seat]

        def dice(faces):
            faces += (rng.randint(1, 6),)
            return rng.sample(faces, rng.randint(0, min(3, len(faces))))

        def card(*likely):
            return rng.choice([*likely, *tavern.hand, "nobody"])

        offer = state.offer
        return rng.choice(
            [
                Reroll(dice(tavern.dice.white), dice(tavern.dice.green)),
                Seat(card(*tavern.seated)),
                Hire(
                    card(*offer.guests, *offer.specials), rng.choice([None, card(*tavern.seated)])
                ),
                Serve(card(*tavern.seated * 3), dice(tavern.dice.white), rng.randint(-1, 3)),
                Buy(card(*offer.staff, *offer.equipment, *offer.upgrades)),
                Done(),
            ]
        )

    def is_secret(self, state, move):
        return isinstance(move, Hire | Buy) and len(state.to_move) > 1

    def hidden_from(self, seat, state):
        return (
            state.stock.piles,
            state.stock.dice,
            [pick for pick in state.picks if pick.seat != seat],
        )


def _check_coins(rules, coins, tavern, own_events):
    for event in own_events:
        match event:
            case events.Hired(_, card):
                coins -= rules.guests[card].price
            case events.Bought(_, card):
                coins -= rules.cards[card].price
            case events.Served(_, card):
                coins += rules.guests[card].coins
            case events.IncomePaid(_, income):
                coins += income
    assert tavern.coins == coins >= 0


def _check_dice(rules, tavern, own_events):
    rolled = 0
    for event in own_events:
        match event:
            case events.Rolled():
                white, green, gold = Counter(event.white), Counter(event.green), event.gold
                rolled += len(event.white + event.green)
            case events.Rerolled():
                white = white - Counter(event.old_white) + Counter(event.new_white)
                green = green - Counter(event.old_green) + Counter(event.new_green)
                rolled += len(event.old_white + event.old_green)
            case events.Hired(_, card):
                green[rules.guests[card].number] -= 1
            case events.Served():
                white.subtract(event.white)
                gold -= event.gold
    dice = tavern.dice
    assert (Counter(dice.white), Counter(dice.green), *dice[2:]) == (white, green, gold, rolled)
