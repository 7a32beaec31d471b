"""A hint is the move of `hard`, and what it says is so."""

from collections import Counter
from itertools import product
from random import Random

import pytest

import meez
from meez.bots import make_bot, make_coach
from meez.core.piles import without
from meez.games.taverns import Buy, Done, Hire, Reroll, Seat, Serve
from tests.games.taverns.bots.positions import behind_a_buyer, contest, decisions, position
from tests.games.taverns.exhaustive import most_worth

GAME = meez.new_game("taverns", 3)
CARD_BY_NAME = {guest.name: card for card, guest in GAME.rules.guests.items()}


@pytest.fixture(scope="module")
def hints():
    coach = make_coach(GAME)
    return [
        (state, knowledge, coach.hint(*knowledge, Random(0)))
        for seed in range(2)
        for state, knowledge in decisions(GAME, ["hard", "easy", "normal"], seed)
    ]


def sentences(text):
    if text.template == "{a} {b}":
        return sentences(text.params["a"]) + sentences(text.params["b"])
    return [text]


def claims(hints, opening):
    found = [
        (state, view, hint.move, sentence.params)
        for state, (view, _, _), hint in hints
        for sentence in sentences(hint.reason)
        if sentence.template.startswith(opening)
    ]
    assert len(found) > 5
    return found


def cards_of(facts):
    cards = []
    for guest in facts["guests"]:
        name = guest.params.get("cards", guest).params["card"]
        cards += [CARD_BY_NAME[name]] * guest.params.get("count", 1)
    return tuple(cards)


def numbers_of(facts):
    numbers, text = set(), facts["numbers"]
    while not isinstance(text, int):
        numbers.add(text.params["b"])
        text = text.params["a"]
    return {text, *numbers}


def hint_in(game, knowledge):
    move, reason = make_coach(game).hint(*knowledge, Random(0))
    return move, str(reason)


def serves(tavern, seated, white):
    table = tavern._replace(seated=seated, dice=tavern.dice._replace(white=tuple(sorted(white))))
    return most_worth(GAME.rules, table) == len(seated)


def share_of_rolls(dice, works):
    rolls = Counter(tuple(sorted(roll)) for roll in product(range(1, 7), repeat=dice))
    return sum(ways for roll, ways in rolls.items() if works(roll)) / 6**dice


def agrees(odds, share):
    return abs(odds.params["count"] - share * odds.params["total"]) <= 0.5 or share > 0.99


def test_a_hint_reads_as_plain_odds_in_both_languages():
    game, knowledge = position("roll", seated="knight-1", white=(1, 2, 6))
    move, reason = make_coach(game).hint(*knowledge, Random(0))
    assert move == Reroll((1, 2))
    assert str(reason) == "After this reroll, your dice can serve the Knight about 4 times in 10."
    assert "از هر ۱۰ بار حدود ۴ بار" in reason.tell("fa")


def test_coins_are_not_kept_on_the_ground_that_they_hardly_count():
    move, reason = hint_in(*position("improve", staff="server", coins=9, rival=12))
    assert move == Done()
    assert reason == "No card that you can buy adds to your score, and coins break a tie."


def test_a_card_that_ends_the_game_is_not_said_to_leave_more_rounds():
    move, reason = hint_in(*position("improve", equipment="fireplace", coins=20, points=11))
    assert move == Buy("fireplace")
    assert reason.endswith("That takes you to 12 points, and ends the game.")


def test_a_hint_says_why_the_best_guest_is_passed_over():
    move, reason = hint_in(*contest(first=1, guests="countess-3 judge-3", green=(3,)))
    assert move == Hire("judge-3")
    assert reason.endswith("Those who pick before you are likely to take the Countess.")


def test_a_guest_of_the_same_name_as_the_advised_one_is_called_the_other():
    game, (view, seen, moves) = contest(first=1, guests="judge-3 judge-4", green=(3, 4))
    assert "That counts on hiring the other Judge." in hint_in(game, (view, seen, moves))[1]
    own = view.taverns[0]
    view = view._replace(taverns=(own, own._replace(dice=own.dice._replace(green=(3,)))))
    move, reason = hint_in(game, (view, seen, moves))
    assert move == Hire("judge-4")
    assert reason.endswith("Those who pick before you are likely to take the other Judge.")


def test_a_card_that_a_rival_may_take_first_is_not_promised_to_end_the_game():
    move, reason = hint_in(*behind_a_buyer(equipment="fireplace", coins=30, points=11))
    assert move == Buy("fireplace")
    assert "If you get it, it takes you to 12 points" in reason


def test_a_hint_says_when_its_pick_is_one_of_several():
    assert "a close choice" in hint_in(*contest(guests="judge-3 judge-4", green=(3, 4)))[1]


@pytest.mark.slow
def test_a_hint_that_counts_on_another_hire_says_why_this_move_comes_first(hints):
    whys = "before you hire", "a close choice", "who pick before you", "this one"
    reasons = [str(hint.reason) for _, _, hint in hints if isinstance(hint.move, Hire | Seat)]
    counting = [reason for reason in reasons if "counts on hiring" in reason]
    assert counting
    assert [reason for reason in counting if not any(why in reason for why in whys)] == []


@pytest.mark.slow
def test_a_hint_is_the_move_of_hard(hints):
    hard = make_bot("hard", GAME)
    assert all(hint.move == hard.decide(*knowledge, Random(0)) for _, knowledge, hint in hints)


@pytest.mark.slow
def test_a_persian_reason_has_no_latin_letter_or_digit(hints):
    told = "".join(hint.reason.tell("fa") for _, _, hint in hints)
    assert not [letter for letter in told if letter.isascii() and letter.isalnum()]


@pytest.mark.slow
def test_the_odds_of_serving_are_the_share_of_rolls_that_do(hints):
    for _, view, move, facts in claims(hints, "After this reroll"):
        tavern = view.taverns[view.seat]
        kept = without(tavern.dice.white, move.white)

        def works(roll, tavern=tavern, kept=kept, facts=facts):
            return serves(tavern, cards_of(facts), kept + roll)

        assert agrees(facts["odds"], share_of_rolls(len(move.white), works))


@pytest.mark.slow
def test_the_odds_of_hiring_are_the_share_of_rolls_that_show_a_named_number(hints):
    for _, _, move, facts in claims(hints, "The green reroll"):
        wanted = numbers_of(facts)
        assert agrees(facts["odds"], share_of_rolls(len(move.green), wanted.intersection))


@pytest.mark.slow
def test_dice_that_are_called_enough_are_enough_and_are_not_rerolled(hints):
    for _, view, move, facts in claims(hints, "Your dice are enough"):
        tavern = view.taverns[view.seat]
        assert serves(tavern, cards_of(facts), tavern.dice.white)
        assert not isinstance(move, Reroll) or move == Reroll((), ())


@pytest.mark.slow
def test_a_white_reroll_is_for_guests_that_the_dice_cannot_serve_as_they_lie(hints):
    for _, view, move, facts in claims(hints, "After this reroll"):
        tavern = view.taverns[view.seat]
        assert move.white
        assert not serves(tavern, cards_of(facts), tavern.dice.white)


@pytest.mark.slow
def test_a_green_reroll_is_for_numbers_that_no_die_shows(hints):
    for _, view, _, facts in claims(hints, "The green reroll"):
        assert numbers_of(facts).isdisjoint(view.taverns[view.seat].dice.green)


@pytest.mark.slow
def test_the_rest_of_a_promised_serving_can_follow_its_first_move(hints):
    for state, view, move, facts in claims(hints, "Start this way"):
        assert isinstance(move, Serve)
        after = GAME.apply(state, view.seat, move)[0].taverns[view.seat]
        first, *others = cards_of(facts)
        assert GAME.rules.guests[first].kind == GAME.rules.guests[move.card].kind
        assert serves(after, tuple(others), after.dice.white)


@pytest.mark.slow
def test_a_promised_serving_leaves_out_no_guest_whom_the_dice_also_serve(hints):
    guests = GAME.rules.guests
    for _, view, _, facts in claims(hints, "Start this way"):
        tavern, promised = view.taverns[view.seat], cards_of(facts)
        seated = tuple(CARD_BY_NAME[guests[card].name] for card in tavern.seated)
        for card in without(seated, promised):
            more = (*promised, card)
            if tavern.points + sum(guests[one].points for one in more) < GAME.rules.target_points:
                assert not serves(tavern, more, tavern.dice.white)
