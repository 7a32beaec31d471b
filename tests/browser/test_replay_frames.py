"""The frames that a page makes from a replay's patches are those that the server would send."""

import json

import pytest

from benchmarks import long_games

MAKE_FRAMES = """async (replay) => {
  const { framesOf } = await import("./static/js/after/frames.js");
  const frames = framesOf(JSON.parse(replay));
  return JSON.stringify(frames.reverse().map(({ news, events, ...frame }) =>
    ({ ...frame, events: news, told: events.length })).reverse());
}"""


@pytest.mark.parametrize("play", [long_games.sheriff, long_games.taverns])
def test_every_frame_is_whole_and_has_the_log_so_far(visit, server, play):
    record = play(3).to_json()
    frames = server.api.post("api/replay", json=record).json()["frames"]
    patches = server.api.post("api/replay?patches=true", json=record).text
    made = json.loads(visit("./").evaluate(MAKE_FRAMES, patches))
    shared, told = {key: frames[0][key] for key in ("rules", "card_names")}, 0
    for own, frame in zip(made, frames, strict=True):
        told += len(frame["events"])
        assert own == frame | shared | {"told": told}
