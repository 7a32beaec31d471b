"""What each step says is what the engine does at that point."""

import json
import re
from functools import cache

import pytest

import meez
from meez.core.board import all_chapters
from meez.core.language import LANGUAGES
from meez.games.taverns.board.lesson import LESSON
from meez.games.taverns.game import Taverns
from meez.web.views.lessons import lesson_frames

CHAPTERS = {chapter.key: chapter.lesson for chapter in all_chapters(LESSON)}
GAME = meez.new_game("taverns", 2, Taverns.rules_format.preselected)
RULES = GAME.rules
OWN, GRETA = range(2)


class Position:
    """The board that a step shows."""

    def __init__(self, steps, at):
        self._steps, self._at = steps, at
        step = steps[at]
        self.move, self.snapshot = step["move"], step["snapshot"]
        self.words = f"{step['text']} {step['ruling'] or ''}"
        self.figures = [int(figure) for figure in re.findall(r"\d+", self.words)]
        self.view, self.choices = self.snapshot["view"], self.snapshot["board"]["choices"]
        self.own, self.greta = self.view["taverns"]
        self.dice, self.fittings = self.own["dice"], self.own["fittings"]
        self.offer = [card for row in self.view["offer"].values() for card in row]

    @property
    def next(self):
        return Position(self._steps, self._at + 1)

    def gain(self, part):
        return self.next.own[part] - self.own[part]

    def news(self, kind):
        return [event for event in self.snapshot["events"] if event["type"] == kind]

    def refusal(self, card):
        return dict(self.choices["refusals"])[card]


@cache
def positions(key, language="en"):
    steps = json.loads(lesson_frames("taverns", language, key))["steps"]
    return [Position(steps, at) for at in range(len(steps))]


def step(words):
    (found,) = [at for key in CHAPTERS for at in positions(key) if words in at.words]
    return found


@pytest.mark.parametrize("key", CHAPTERS)
def test_it_plays_the_preselected_rules_unchanged(key):
    lesson = CHAPTERS[key]
    assert meez.new_game("taverns", 2, lesson.rules, lesson.options).document == GAME.document


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("key", CHAPTERS)
def test_a_step_names_the_cards_of_its_move(key, language):
    for at in positions(key, language):
        for card in filter(None, map((at.move or {}).get, ("card", "replace"))):
            name = GAME.card_names[card.partition("-")[0]].tell(language).lower()
            assert name in at.words


@pytest.mark.parametrize("key", CHAPTERS)
def test_the_board_proposes_the_dice_that_a_step_serves_with(key):
    for at in positions(key):
        if at.move and at.move["type"] == "serve":
            assert at.choices["plans"][0][0] == at.move


def test_the_start():
    assert step("Welcome").figures == [12] == [RULES.target_points]
    start, minstrel = step("You start with"), RULES.guests["minstrel-1"]
    assert start.figures == [start.own["coins"], minstrel.target, minstrel.coins]
    assert "minstrel-1" in start.own["seated"]


def test_the_reroll_gives_the_4_with_which_a_2_serves_a_6():
    roll = step("three 1s")
    assert roll.move["white"] == [face for face in roll.dice["white"] if face == 1] == [1, 1, 1]
    assert 4 in set(roll.next.dice["white"]) - set(roll.dice["white"])
    assert step("sit down for free").gain("coins") == 0
    miller = step("The miller wants")
    assert (miller.figures, miller.move["white"], miller.move["gold"]) == ([6, 2, 4], [2, 4], 0)


def test_a_gold_die_serves_one_guest_and_the_other_waits():
    herald = step("a gold one make")
    assert (herald.move["white"], herald.move["gold"]) == (herald.dice["white"], 1)
    assert herald.figures[0] == RULES.guests[herald.move["card"]].target
    waits = step("the minstrel waits")
    assert (waits.dice["white"], waits.dice["gold"], waits.own["seated"]) == ([], 1, ["minstrel-1"])
    assert waits.figures == [RULES.guests["minstrel-1"].target]
    assert "minstrel-1" in step("A new round").own["seated"]


def test_the_next_round_brings_the_servers_die_and_a_free_guest():
    server, new_round = step("Buy a server"), step("A new round")
    assert server.figures == [-server.gain("coins")]
    assert new_round.dice["gold"] == step("Welcome").dice["gold"] + 1
    assert new_round.own["seated"][-1] == "countess-3"
    assert new_round.own["coins"] == server.next.own["coins"]
    assert new_round.figures == [RULES.guests["countess-3"].points]


def test_the_knight_is_lost_to_greta_at_no_cost():
    roll, pick, lost = step("The knight needs"), step("The knight costs"), step("picked him too")
    assert "knight-4" in roll.choices["allowed"]
    assert roll.figures == [4]
    assert pick.figures == [pick.greta["coins"] - lost.greta["coins"]]
    (lapsed,) = lost.news("pick_lapsed")
    assert (lapsed["seat"], lapsed["card"], lost.view["first"]) == (OWN, "knight-4", GRETA)
    assert pick.gain("coins") == 0


def test_hiring_uses_the_green_die_up():
    assert "weaver-4" in step("Hire the judge").choices["allowed"]
    after = step("The weaver")
    assert "unused green die that shows 4" in after.refusal("weaver-4")
    assert after.figures == [4]


def test_the_first_run_reaches_the_target_and_is_won_on_the_final_score():
    last, behind, end = step("It is round"), step("Greta's cards lift"), step("Well played")
    assert last.figures == [last.view["round"], last.own["points"], behind.own["points"]]
    assert (last.view["last_round"], behind.view["last_round"]) == (False, True)
    before, after = behind.view["scores"], end.snapshot["scores"]
    assert before[OWN] < before[GRETA]
    assert behind.figures == [before[GRETA], after[OWN] - before[OWN]]
    assert end.figures == [*after, RULES.target_points]
    assert end.snapshot["winners"] == [OWN]


def test_the_mayor_takes_the_beggars_chair():
    start = step("One of your chairs")
    assert start.figures == [start.fittings["chairs"]] == [len(start.own["seated"]) + 1]
    full = step("make room")
    assert full.choices["must_replace"]
    assert step("is a special guest").figures == [5, -full.gain("coins")]
    assert "beggar-1" not in full.next.own["seated"] + full.next.own["served"]
    assert full.next.view["pile_sizes"][0] == full.view["pile_sizes"][0] + 1


def test_the_three_servings_are_the_plan_that_a_real_game_proposes():
    at = step("serve all three")
    assert at.choices["plans"] == [[at.move, at.next.move, at.next.next.move]]


def test_a_chair_counts_at_once_and_a_special_guests_die_from_the_next_round():
    bench = step("Buy the bench")
    assert bench.figures == [-bench.gain("coins")]
    assert bench.next.figures == [bench.next.fittings["chairs"]] == [bench.fittings["chairs"] + 1]
    later = step("The mayor has left")
    assert "mayor-5" not in later.own["seated"]
    assert len(later.dice["green"]) == len(step("make room").dice["green"]) + 1
    assert later.figures == [RULES.max_green_dice]


def test_the_limits_are_met():
    staff, full, own_limit = step("Staff give"), step("That makes"), step("its own limit")
    assert staff.figures == [staff.fittings["staff"], step("Welcome").fittings["staff"]]
    assert full.figures == [full.fittings["staff"]]
    assert full.own["coins"] >= RULES.cards["brewer"].price
    assert f"at most {full.figures[0]} staff" in full.refusal("brewer")
    assert f"at most {own_limit.figures[0]} of" in own_limit.refusal("cellar")
    last = step("Well played")
    assert own_limit.figures[1] == len(last.fittings["cards"]) == RULES.max_cards


def test_new_dice_and_income_come_in_the_next_round():
    cellar, roll = step("Buy a cellar"), step("watch your coins")
    assert roll.figures == [len(roll.dice["white"]), roll.dice["gold"]]
    assert cellar.figures == [roll.figures[0] - cellar.fittings["white_dice"]]
    assert step("Buy the cashbox").figures == roll.next.figures == [roll.gain("coins")]
    assert roll.next.view["phase"] == "serve"


def test_a_sealed_pick_is_won_by_the_first_player_and_then_the_order_moves_on():
    pick = step("The signboard")
    assert pick.offer.count("signboard") == 1
    sealed, won = pick.next, step("Greta wanted it")
    assert (sealed.view["picked"], sealed.view["to_move"]) == ([OWN], [GRETA])
    assert [event["taken_by"] for event in won.news("pick_lapsed")] == [OWN] == [won.view["first"]]
    assert won.fittings["green_dice"] == pick.fittings["green_dice"] + 1
    assert (len(won.offer), won.view["to_move"]) == (len(pick.offer) - 1, [OWN, GRETA])
    assert step("now Greta is first").snapshot["board"]["order"] == [GRETA, OWN]


def test_the_two_ways_to_play_are_told_apart():
    assert str(Taverns.rules_format.presets[LESSON.rules].title) in step("also Fair").words
    assert meez.new_game("taverns", 2, "fair").rules.pick_order != RULES.pick_order == "turn"


def test_coins_break_the_tie():
    start, fireplace, tie = step("But Greta leads"), step("draw level"), step("more coins")
    assert start.view["last_round"]
    assert start.figures == [start.own["points"], start.view["scores"][GRETA]]
    assert "tapestry" in start.greta["fittings"]["cards"]
    assert start.greta["points"] < RULES.target_points < start.view["scores"][GRETA]
    assert {"tapestry", "guestbook"} <= set(step("only at the end").offer)
    assert fireplace.figures == [fireplace.gain("points")]
    assert tie.snapshot["scores"] == tie.figures * 2
    assert tie.own["coins"] > tie.greta["coins"]
    assert tie.snapshot["winners"] == [OWN]
    assert step("never lasts").figures == [RULES.max_rounds]
