"""What each move does."""

from meez.core.piles import but_seat, replaced, without
from meez.games.sheriff import refusals
from meez.games.sheriff.cards import Rules
from meez.games.sheriff.events import BonusWon, Declared, Event, Inspected, Loaded, Passed, Sold
from meez.games.sheriff.moves import Declare, Inspect, Move, Pass, Sell
from meez.games.sheriff.rounds import Result, call_merchant, market
from meez.games.sheriff.state import Centre, Holdings, Player, State, Turn
from meez.games.sheriff_common.goods import Cards
from meez.games.sheriff_common.suitcase import Load, load_refusal


def apply(rules: Rules, state: State, seat: int, move: Move) -> Result:
    turn = state.turn
    if seat in turn.to_move:
        step = turn.step
        if step == "load" and type(move) is Load:
            return _load(rules, state, seat, move.cards)
        if step == "declare" and type(move) is Declare:
            return _declare(rules, state, seat, move)
        if step == "judge" and turn.merchant is not None:
            if type(move) is Pass:
                return _pass(rules, state, turn.merchant)
            if type(move) is Inspect:
                return _inspect(rules, state, turn.merchant)
        if step == "market" and type(move) is Sell:
            return _sell(rules, state, seat, move.cards)
    raise refusals.out_of_turn(state, seat, move)


def _sell(rules: Rules, state: State, seat: int, cards: Cards) -> Result:
    centre, players, turn = state
    takings = 0
    from_hand: Cards = ()
    if cards:
        hand, bag, holdings = players[seat]
        from_bag, from_hand = matched(cards, bag)
        if from_hand:
            if refusal := refusals.sell_refusal(rules, hand, from_hand):
                raise refusal
            hand = without(hand, from_hand)
        takings = sum([rules.goods[card].price for card in cards])
        seller = Player(hand, without(bag, from_bag), _gain(holdings, takings))
        players = replaced(players, seat, seller)
        centre = _discard(centre, cards)
    sold = Sold(seat, len(cards), len(from_hand), takings, cards)
    if len(turn.to_move) > 1:
        return State(centre, players, market(but_seat(turn.to_move, seat))), (sold,)
    return call_merchant(rules, centre, players, centre.sheriff, [sold])


def _load(rules: Rules, state: State, seat: int, cards: Cards) -> Result:
    centre, players, turn = state
    hand, bag, holdings = players[seat]
    if refusal := load_refusal(rules, hand, cards):
        raise refusal
    merchant = Player(without(hand, cards), bag, holdings)
    turn = Turn("declare", turn.to_move, seat, cards)
    state = State(centre, replaced(players, seat, merchant), turn)
    return state, (Loaded(seat, len(cards), cards),)


def _declare(rules: Rules, state: State, seat: int, move: Declare) -> Result:
    centre, players, turn = state
    goods, bribe = move.goods, move.bribe
    refusal = refusals.declare_refusal(rules, turn.suitcase, goods)
    if refusal := refusal or refusals.bribe_refusal(rules, players[seat].holdings.coins, bribe):
        raise refusal
    turn = Turn("judge", (centre.sheriff,), seat, turn.suitcase, goods, bribe)
    return State(centre, players, turn), (Declared(seat, goods, bribe),)


def _pass(rules: Rules, state: State, seat: int) -> Result:
    centre, seated, turn = state
    players = [*seated]
    arrived = turn.suitcase
    contraband: Cards = ()
    if not rules.legal.issuperset(arrived):
        contraband = tuple([card for card in arrived if card in rules.contraband])
        arrived = without(arrived, contraband)
        hand, bag, holdings = players[seat]
        players[seat] = Player(hand, tuple(sorted(bag + contraband)), holdings)
    if turn.bribe:
        _pay(players, seat, centre.sheriff, turn.bribe)
    passed = Passed(
        seat, centre.sheriff, turn.declared, arrived, len(contraband), turn.bribe, contraband
    )
    return _enter_city(rules, centre, players, passed)


def _inspect(rules: Rules, state: State, seat: int) -> Result:
    centre, seated, turn = state
    players = [*seated]
    sheriff = centre.sheriff
    arrived, seized = matched(turn.suitcase, turn.declared)
    if seized:
        centre = _seize(rules, centre, players, seized)
        fine = rules.liar_fine * len(seized)
        debt = _pay(players, seat, sheriff, fine) if fine else 0
    else:
        fine = rules.fine_per_card * len(arrived)
        debt = _pay(players, sheriff, seat, fine)
    inspected = Inspected(seat, sheriff, turn.declared, arrived, seized, fine, debt)
    return _enter_city(rules, centre, players, inspected)


def matched(cards: Cards, against: Cards) -> tuple[Cards, Cards]:
    """The cards that pair off one to one with those of `against`, and the rest."""
    unpaired = [*against]
    paired: Cards = ()
    rest: Cards = ()
    for card in cards:
        if card in unpaired:
            unpaired.remove(card)
            paired += (card,)
        else:
            rest += (card,)
    return paired, rest


def unscored(rules: Rules, seized: Cards) -> Cards:
    """The seized cards that miss the sheriff's seized pile, and go where the rules say instead."""
    if rules.seized_contraband == "reward":
        return ()
    return tuple(filter(rules.contraband.__contains__, seized))


def _seize(rules: Rules, centre: Centre, players: list[Player], cards: Cards) -> Centre:
    hand, bag, (coins, debt, warehouse, pile, bonuses) = players[centre.sheriff]
    if contraband := unscored(rules, cards):
        cards = without(cards, contraband)
        if rules.seized_contraband == "penalty":
            bag = tuple(sorted(bag + contraband))
        else:
            centre = _discard(centre, contraband)
    holdings = Holdings(coins, debt, warehouse, tuple(sorted(pile + cards)), bonuses)
    players[centre.sheriff] = Player(hand, bag, holdings)
    return centre


def _enter_city(
    rules: Rules, centre: Centre, players: list[Player], verdict: Passed | Inspected
) -> Result:
    """Store the goods that arrived, award bonus cards, and move on."""
    seat, arrived = verdict.seat, verdict.arrived
    events: list[Event] = [verdict]
    if arrived:
        hand, bag, (coins, debt, warehouse, seized, won) = players[seat]
        warehouse = tuple(sorted(warehouse + arrived))
        for key in centre.bonuses:
            good, needs, _ = rules.bonuses[key]
            if good in arrived and warehouse.count(good) >= needs:
                won += (key,)
                centre = centre._replace(bonuses=without(centre.bonuses, (key,)))
                events.append(BonusWon(seat, key))
        players[seat] = Player(hand, bag, Holdings(coins, debt, warehouse, seized, won))
    return call_merchant(rules, centre, tuple(players), seat, events)


def _pay(players: list[Player], payer: int, payee: int, amount: int) -> int:
    """The payee gets it all: the bank makes up what the payer lacks, which is the debt returned."""
    hand, bag, holdings = players[payer]
    debt = max(0, amount - holdings.coins)
    players[payer] = Player(hand, bag, _gain(holdings, debt - amount, debt))
    hand, bag, holdings = players[payee]
    players[payee] = Player(hand, bag, _gain(holdings, amount))
    return debt


def _gain(holdings: Holdings, amount: int, new_debt: int = 0) -> Holdings:
    coins, debt, warehouse, seized, bonuses = holdings
    return Holdings(coins + amount, debt + new_debt, warehouse, seized, bonuses)


def _discard(centre: Centre, cards: Cards) -> Centre:
    number, sheriff, deck, bonuses, gone = centre
    return Centre(number, sheriff, deck, bonuses, gone + cards)
