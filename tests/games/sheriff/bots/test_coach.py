import re
from random import Random

import pytest

import meez
from meez.bots import make_bot, make_coach
from meez.games.sheriff.bots.hard.judging import judge
from meez.games.sheriff.bots.history import History
from meez.games.sheriff.bots.packing import simple_declaration
from meez.games.sheriff.bots.stakes import stakes_of
from meez.games.sheriff.events import Inspected, Passed
from meez.games.sheriff.moves import Declare, Inspect, Pass
from meez.games.sheriff_common.hint_words import told_guess
from meez.games.sheriff_common.turns import turns_left
from tests.games.sheriff.bots.decisions import decisions
from tests.support.games import play


def hints(game, seeds=(1,)):
    coach = make_coach(game)
    for seed in seeds:
        for decision in decisions(game, ["easy", "normal", "hard"], seed):
            yield decision, coach.hint(*decision[2:], Random(1))


@pytest.mark.parametrize("preset", ["classic", "bribes"])
def test_a_hint_is_the_move_of_hard_with_a_reason_in_either_language(preset):
    game = meez.new_game("sheriff", 3, preset)
    for decision, (move, reason) in hints(game):
        assert move == make_bot("hard", game).decide(*decision[2:], Random(1))
        assert reason.tell("en").endswith(".")
        assert not re.search("[A-Za-z0-9]", reason.tell("fa"))


@pytest.mark.parametrize("preset", ["classic", "bluff", "bribes"])
def test_a_verdict_is_the_better_one_or_is_called_close_and_is(preset):
    game, said = meez.new_game("sheriff", 3, preset), set()
    slight = stakes_of(game.rules).unit / 4
    for (_, _, view, events, _), (move, reason) in hints(game, range(3)):
        if view.step == "judge":
            judgement, words = (
                judge(game.rules, view, History(game.rules, events)),
                reason.tell("en"),
            )
            side = 1 if move == Inspect() else -1
            if "are close" in words:
                assert abs(judgement.gain) < slight
            else:
                assert side * judgement.gain > 0
                assert ("opening it " in words) == (move == Inspect())
            assert ("At these scores" in words) == (side * judgement.points < -slight)
            said.add("are close" in words)
    assert preset == "classic" or said == {True, False}


def test_a_record_is_quoted_only_where_it_speaks_for_the_move():
    game, quoted = meez.new_game("sheriff", 3, "fair"), set()
    for (_, _, view, _, _), (move, reason) in hints(game, range(2)):
        words = reason.tell("en")
        assert " ۰ " not in reason.tell("fa")
        if found := re.search(r": (\d+) of (\d+)", words):
            share = int(found[1]) / int(found[2])
            wary = move == Inspect() or "The truth is safe" in words
            assert share >= 0.5 if wary else share <= 0.5, words
            quoted.add(view.step)
    assert quoted == {"load", "judge"}


@pytest.mark.parametrize(
    ("preset", "gain"),
    [("fair", "Each scores you at least 1 point."), ("bluff", "You are paid 4 coins for each.")],
)
def test_advice_to_open_on_a_guess_says_what_a_catch_brings(preset, gain):
    guessed = [
        (move, words)
        for _, (move, reason) in hints(meez.new_game("sheriff", 3, preset))
        if "My guess" in (words := reason.tell("en"))
    ]
    assert any(move == Inspect() for move, _ in guessed)
    for move, words in guessed:
        assert (gain in words) == (move == Inspect()), words


def test_a_hint_says_once_what_decides_and_counts_in_good_english():
    game = meez.new_game("sheriff", 3, "bluff")
    said = [reason.tell("en") for _, (_, reason) in hints(game, range(2))]
    by_scores = [words.partition("At these scores")[2] for words in said]
    assert {words.count(".") for words in by_scores} == {0, 1}
    assert told_guess(0.1).tell("en").endswith("1 time in 10.")


def test_no_bribe_is_advised_for_contraband_that_can_no_longer_be_sold():
    game = meez.new_game("sheriff", 4, "bribes")
    coach, tried = make_coach(game), 0
    for seed in range(3):
        for _, seat, view, events, moves in decisions(game, "smuggler-trusting", seed):
            last = not turns_left(game.rules, view.round, view.sheriff, seat)
            if last and view.suitcase and not game.rules.legal.issuperset(view.suitcase):
                tried += 1
                assert not any(
                    coach.hint(view, events, moves, Random(n)).move.bribe for n in range(5)
                )
    assert tried > 3


def test_every_figure_in_a_reason_is_what_the_engine_then_does():
    game = meez.new_game("sheriff", 3, "bribes")
    checked = set()
    for decision, (move, reason) in hints(game, range(4)):
        for pattern, truth in claims(game, decision, move).items():
            if found := re.search(pattern, reason.tell("en")):
                assert tuple(map(int, found.groups())) == truth, reason
                checked.add(pattern)
    assert len(checked) == 9


def claims(game, decision, move):
    """What a reason may say, with the figures that playing on gives."""
    state, seat, view, events, _ = decision
    verdicts = [event for event in events if isinstance(event, Passed | Inspected)]

    def gain(after, part="coins"):
        return game.score_parts(after)[seat][part] - game.score_parts(state)[seat][part]

    if view.step == "market":
        (sold, *_) = game.apply(state, seat, move)[1]
        bag = -game.score_parts(state)[seat]["bag"]
        return {r"market pays (\d+)": (sold.coins,), r"bag would cost you (\d+)": (bag,)}
    if view.step == "judge":
        own = [event for event in verdicts if event.seat == view.merchant]
        true = state._replace(turn=state.turn._replace(suitcase=view.declared))
        return {
            r"lies so far: (\d+) of (\d+)": (sum(e.arrived != e.declared for e in own), len(own)),
            r"true suitcase costs you (\d+)": (game.apply(true, seat, Inspect())[1][0].fine,),
            r"the bribe of (\d+)": (game.apply(state, seat, Pass())[1][0].bribe,),
        }
    after = play(game, state, (seat, move))
    if not isinstance(move, Declare):
        after = play(game, after, (seat, simple_declaration(game.rules, move.cards)))
    opened, (inspected, *_) = game.apply(after, view.sheriff, Inspect())
    judged = [isinstance(event, Inspected) for event in verdicts if event.sheriff == view.sheriff]
    return {
        r"earns you (\d+) coins? if": (inspected.fine,),
        r"opened, you pay (\d+)": (inspected.fine,),
        r"win you (\d+) points? in bonus": (gain(opened, "bonuses"),),
        r"has opened: (\d+) of (\d+)": (sum(judged), len(judged)),
    }
