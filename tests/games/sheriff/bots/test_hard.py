from collections import defaultdict
from itertools import product
from random import Random
from statistics import fmean

import pytest

import meez
from meez.bots import make_bot
from meez.games.sheriff.bots.declarations import declaration_fits
from meez.games.sheriff.bots.equilibrium import solution
from meez.games.sheriff.bots.hard.judging import judge
from meez.games.sheriff.bots.hard.opponents import Opponents
from meez.games.sheriff.bots.hard.standing import past_loads, standing_now
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.packing import pack, simple_declaration
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.moves import Declare, Inspect, Pass
from meez.games.sheriff_common.suitcase import Load
from meez.games.sheriff_common.turns import turns_left
from tests.games.sheriff.bots.decisions import decisions
from tests.support.games import play

BLUFF = meez.new_game("sheriff", 4, "bluff", {"fine_per_card": 2, "liar_fine": 8})


def later_moves(opponent, step):
    """What `hard` would do in rounds 3 to 6, at a table of this opponent."""
    hard = make_bot("hard", BLUFF)
    for seed in range(4):
        for _, _, view, events, moves in decisions(BLUFF, opponent, seed):
            if view.step == step and 3 <= view.round <= 6:
                yield view, hard.decide(view, events, moves, Random(len(events)))


def test_hard_learns_who_lies():
    def inspections(opponent):
        """The mean chance in rounds 3 to 6: as it is, and had it seen no suitcase before."""
        chances = [
            [judge(BLUFF.rules, view, History(BLUFF.rules, seen)).inspects for seen in (events, [])]
            for seed in range(4)
            for _, _, view, events, _ in decisions(BLUFF, opponent, seed)
            if view.step == "judge" and 3 <= view.round <= 6
        ]
        return map(fmean, zip(*chances, strict=True))

    learned, fresh = inspections("smuggler-wary")
    assert learned > fresh + 0.1
    learned, fresh = inspections("honest-wary")
    assert learned < fresh - 0.1


def test_hard_learns_who_inspects():
    def contraband(opponent):
        loads = [move.cards for _, move in later_moves(opponent, "load")]
        return fmean(sum(card in BLUFF.rules.contraband for card in cards) for cards in loads)

    assert contraband("smuggler-trusting") > 2 * contraband("smuggler-strict")


def test_one_players_record_is_trusted_less_than_a_whole_table_of_habits():
    def trust(table):
        *_, (_, seat, _, events, _) = (own for own in decisions(BLUFF, table, 1) if own.seat == 0)
        return Opponents(BLUFF.rules, History(BLUFF.rules, events), seat).trust(1)

    assert trust(["hard", *["smuggler-trusting"] * 3]) > 0.9
    assert trust(["hard", "honest-wary", "hard", "hard"]) < 0.5


@pytest.mark.slow
def test_no_size_of_suitcase_is_both_often_a_lie_and_seldom_opened():
    game, seen = meez.new_game("sheriff", 2, "bluff"), defaultdict(list)
    for seed in range(40):
        for state, _, view, events, _ in decisions(game, "hard", seed):
            if view.step == "judge" and view.round <= 6:
                opened = judge(game.rules, view, History(game.rules, events)).inspects
                seen[view.suitcase_size].append((state.turn.suitcase != view.declared, opened))
    for size in (3, 4, 5):
        lies, opened = map(fmean, zip(*seen[size], strict=True))
        assert 0.1 < lies < 0.6
        assert opened > 0.35


def at_the_gate(game, number, lead, size=5):
    """Seat 1 declares to seat 0 in that round, with so many coins more."""
    state = game.start(game.deal(Random(1), first=0))
    richer, poorer = (1, 0) if lead > 0 else (0, 1)
    players = list(state.players)
    for seat, coins in ((richer, 60 + abs(lead)), (poorer, 60)):
        players[seat] = players[seat]._replace(
            holdings=players[seat].holdings._replace(coins=coins)
        )
    state = state._replace(players=tuple(players), centre=state.centre._replace(round=number))
    load = Load(pack(game.rules, state.players[1].hand, 5).cards[:size])
    state = play(game, state, (1, load), (1, simple_declaration(game.rules, load.cards)))
    return judge(game.rules, game.view(state, 0), History(game.rules, []))


def test_a_merchant_who_leads_is_expected_to_lie_less():
    game = meez.new_game("sheriff", 2, "bluff")
    behind, ahead = at_the_gate(game, 5, lead=5), at_the_gate(game, 5, lead=-35)
    assert behind.lie < ahead.lie - 0.1


@pytest.mark.parametrize("lead", [-900, 900])
def test_a_game_that_is_decided_is_played_for_points(lead):
    judgement = at_the_gate(meez.new_game("sheriff", 2, "bluff"), 5, lead)
    assert judgement.gain == pytest.approx(judgement.points)
    assert 0.2 < judgement.inspects < 0.8


@pytest.mark.parametrize(
    "options",
    [
        {"max_bribe": 10, "starting_coins": 0, "merchant_income": 0},
        {"seized_contraband": "penalty", "black_market": "bag_and_hand", "coins_per_point": 7},
        {"seized_contraband": "reward", "seized_points": 1, "opening_hand": "nine"},
    ],
)
def test_the_standing_counted_from_the_events_is_the_one_that_the_table_showed(options):
    game = meez.new_game("sheriff", 3, "bluff", options)
    shown = defaultdict(list)
    for _, _, view, events, _ in decisions(game, ["random", "easy", "smuggler-wary"], seed=2):
        if view.step == "judge":
            counted = past_loads(game.rules, events, view.merchant)
            assert [load.standing for load in counted] == shown[view.merchant]
            shown[view.merchant].append(standing_now(view, History(game.rules, events)))
    assert min(map(len, shown.values())) > 3


def test_a_liar_names_the_legal_cards_kept_as_an_honest_merchant_would_have():
    game = meez.new_game("sheriff", 2, "bluff")
    hand = ("apple", "apple", "chicken", "chicken", "silk", "silk")
    state = game.start(game.deal(Random(1), first=0)._replace(hands=(hand, hand)))
    state = play(game, state, (1, Load(hand[2:])))
    told = make_bot("hard", game).decide(game.view(state, 1), [], (), Random(1))
    assert told == Declare(hand[:4])


def test_hard_knows_a_declaration_of_cards_that_cannot_be_there():
    game = meez.new_game("sheriff", 2, "bluff", {"goods.chicken.count": 1})
    state = game.start(game.deal(Random(1), first=0))
    state = play(game, state, (1, Load(state.players[1].hand[:2])), (1, Declare(("chicken",) * 2)))
    view = game.view(state, 0)
    assert judge(game.rules, view, History(game.rules, [])).lie == 1
    assert make_bot("hard", game).decide(view, [], (Pass(), Inspect()), Random(1)) == Inspect()


def test_the_chances_of_all_declarations_add_up_to_one():
    rules = BLUFF.rules
    unseen = {kind: good.copies for kind, good in rules.goods.items()}
    stories = {tuple(sorted(goods)) for goods in product(rules.legal, repeat=3)}
    fits = [declaration_fits(rules, story, 1, [], unseen) for story in stories]
    assert list(map(sum, zip(*fits, strict=True))) == pytest.approx([1] * 4)


def test_the_small_game_of_normal_mixes_under_bluff_and_inspects_nearly_always_under_classic():
    classic = meez.new_game("sheriff", 4, "classic")
    assert 0.3 < solution(stakes_of(BLUFF.rules), turns_left=2).inspects[5] < 0.8
    assert solution(stakes_of(classic.rules), turns_left=2).inspects[5] > 0.95


def test_turns_left_agrees_with_the_turns_that_the_engine_gives():
    game = meez.new_game("sheriff", 3, "bluff")
    loads = [own for own in decisions(game, "easy", seed=1) if own.view.step == "load"]
    for at, (_, seat, view, _, _) in enumerate(loads):
        later = sum(own.seat == seat for own in loads[at + 1 :])
        assert turns_left(game.rules, view.round, view.sheriff, seat) == later
