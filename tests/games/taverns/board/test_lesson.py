import json

import meez
from meez.games.taverns.board.lesson import LESSON
from meez.web.views.lessons import lesson_frames


def test_the_lesson_passes_through_every_phase_to_the_score_that_it_tells_of():
    steps = json.loads(lesson_frames("taverns", "en"))["steps"]
    snapshots = [step["snapshot"] for step in steps]
    phases = {snapshot["view"]["phase"] for snapshot in snapshots}
    assert phases == {"roll", "hire", "serve", "improve", "over"}
    assert snapshots[-1]["scores"][LESSON.learner] == 7
    assert snapshots[-1]["winners"] == [LESSON.learner]
    events = [event for snapshot in snapshots for event in snapshot["events"]]
    assert [event["card"] for event in events if event["type"] == "pick_lapsed"] == ["baker-4"]


def test_the_proposed_plan_is_the_next_steps_wherever_the_lesson_speaks_of_it():
    steps = json.loads(lesson_frames("taverns", "en"))["steps"]
    for words, guests in [("Serve the minstrel with it", 1), ("all three at once", 3)]:
        at = next(at for at, step in enumerate(steps) if words in step["text"])
        (plan,) = steps[at]["snapshot"]["board"]["choices"]["plans"]
        assert plan == [step["move"] for step in steps[at : at + guests]]


def test_a_2_and_a_4_serve_a_6():
    move = next(step.move for step in LESSON.steps if "A white 2 and a white 4" in str(step.text))
    assert (move["white"], move["gold"]) == ([2, 4], 0)
    assert meez.new_game("taverns", 2, LESSON.rules).rules.guests[move["card"]].target == 6


def test_the_lesson_takes_no_figure_from_a_preset():
    document = meez.new_game("taverns", 2, LESSON.rules).document
    assert document["options"] == LESSON.rules["options"]
    assert document.keys() == LESSON.rules.keys()
