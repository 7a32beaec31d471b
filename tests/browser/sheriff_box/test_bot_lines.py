"""What bots say at the gate."""

from random import Random

import pytest

import meez
from meez.core.to_json import event_to_json, to_json

GAME = meez.new_game("sheriff_box", 4, "royal")
PERSON = 0
SEATS = [{"kind": "person" if seat == PERSON else "bot"} for seat in range(4)]
OPEN = "open"

SAID = """async ({ moments, log, seats, card_names, suspense, staged }) => {
  await (await import("./static/js/i18n.js")).loadCatalogue();
  const { botLines } = await import("./static/boards/sheriff_box/bot-lines.js");
  return moments.map(({ view, from, to }) => botLines(
    { seat: view.seat, view, seats, card_names, board: { plurals: {} }, events: log.slice(0, to) },
    staged ? { events: log.slice(from, to), suspense } : null,
  ));
}"""


@pytest.fixture(scope="module")
def played():
    """A random game's events, and each stage's state with its share of them."""
    rng = Random(1)
    state, opening = GAME.begin(GAME.deal(rng))
    log, stages = [*opening], []
    while seats := GAME.to_move(state):
        moves = GAME.legal_moves(state, seats[0])
        kind = rng.choice(sorted({type(move).__name__ for move in moves}))
        move = rng.choice([move for move in moves if type(move).__name__ == kind])
        stops = GAME.stages(state, seats[0], move)
        state, events = GAME.apply(state, seats[0], move)
        start = 0
        for end, position in [*stops, (len(events), state)]:
            if end > start:
                stages.append((position, len(log) + start, len(log) + end))
            start = end
        log += events
    return log, stages


def said(page, played, reader=None, suspense=False, staged=True):
    log, stages = played
    seen = log if reader == OPEN else [GAME.seen(event, reader) for event in log]
    view = GAME.open_view if reader == OPEN else lambda state: GAME.view(state, reader)
    moments = [{"view": to_json(view(state)), "from": a, "to": b} for state, a, b in stages]
    given = {"moments": moments, "log": [event_to_json(event) for event in seen], "seats": SEATS}
    names = {kind: kind for kind in GAME.rules.goods}
    return page.evaluate(
        SAID, given | {"card_names": names, "suspense": suspense, "staged": staged}
    )


def test_every_reader_gets_the_spectators_lines_whatever_secrets_they_know(visit, played):
    page = visit()
    for staged in (True, False):
        public = said(page, played, staged=staged)
        assert any(public)
        for reader in (1, OPEN):
            assert said(page, played, reader, staged=staged) == public
    assert not any(said(page, played, suspense=True)), "it would tell how an inspection ends"


def test_only_bots_speak_and_one_at_a_time_and_now_and_then(visit, played):
    lines = said(visit(), played)
    spoken = [line for line in lines if line]
    assert {tuple(line) for line in spoken} == {("1",), ("2",), ("3",)}
    assert len(spoken) < len(lines) / 2
    assert len({text for line in spoken for text in line.values()}) > 15


def test_a_sheriff_brings_up_an_empty_promise_only_after_there_was_one(visit, played):
    log, stages = played
    grudges = ("you once promised", "for a change", "I know your promises")
    recalled = [
        (start, end)
        for line, (_, start, end) in zip(said(visit(), played), stages, strict=True)
        if any(grudge in text for text in line.values() for grudge in grudges)
    ]
    assert recalled
    told = [event_to_json(event) for event in log]
    for start, end in recalled:
        faithless = {event["seat"] for event in told[:start] if event["type"] == "promise_empty"}
        assert faithless & {event.get("seat") for event in told[start:end]}
