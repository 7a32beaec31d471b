import json

import pytest

import meez
from tests.support.games import sample


def edited(name, **changes):
    """A sample record. `deal__first=1` changes a part of a part; None takes it out."""
    data = sample(f"whole/{name}")
    for path, value in changes.items():
        *outer, key = path.split("__")
        part = data[outer[0]] if outer else data
        part[key] = value(part[key]) if callable(value) else value
        if value is None:
            del part[key]
    return json.dumps(data, ensure_ascii=False)


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"format": "pgn"}, "not_a_record"),
        ({"version": 2}, "newer_record"),
        ({"version": True}, "bad_record"),
        ({"game": "chess"}, "unknown_game"),
        ({"game": "taverns"}, "wrong_game"),
        ({"players": 7}, "player_count"),
        ({"players": 4}, "bad_deal"),
        ({"rules__goods": None}, "missing_key"),
        ({"names": ["only one"]}, "bad_record"),
        ({"scores": [1, 2, 3]}, "wrong_result"),
        ({"winners": [2]}, "wrong_result"),
        ({"moves": lambda moves: moves[:-1]}, "wrong_result"),
        ({"moves": [{"seat": 3, "move": {"type": "pass"}}]}, "no_such_seat"),
        ({"moves": [{"seat": 0, "move": {"type": "dance"}}]}, "unknown_move"),
        (
            {"moves": [{"seat": 0, "move": {"type": "load", "cards": {"silk": 1e9}}}]},
            "unreadable_move",
        ),
        ({"deal__first": 3}, "bad_deal"),
        ({"deal__deck": lambda deck: [*deck, "pepper"]}, "bad_deal"),
        ({"deal__hands": lambda h: [h[0][:5], h[1] + h[0][5:], h[2]]}, "bad_deal"),
        ({"deal__bonuses": ["apple_3"] * 3}, "bad_deal"),
    ],
)
def test_a_broken_record_is_refused(changes, code):
    with pytest.raises(meez.MeezError) as refused:
        meez.parse_record(edited("sheriff-classic-3", **changes))
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("changes", "code"),
    [
        ({"deal__dice": lambda dice: [dice[0][:30], dice[1]]}, "dice_ran_out"),
        ({"deal__dice": ["", ""]}, "dice_ran_out"),
        ({"deal__dice": lambda dice: [dice[0] + "7", dice[1]]}, "bad_deal"),
        ({"deal__staff": lambda pile: pile[1:]}, "bad_deal"),
    ],
)
def test_a_taverns_deal_that_the_rules_could_not_give_is_refused(changes, code):
    with pytest.raises(meez.RecordError) as refused:
        meez.parse_record(edited("taverns-classic-2", **changes))
    assert refused.value.code == code


@pytest.mark.parametrize(
    ("change", "words"),
    [
        (lambda draws: draws[:3], "run out after 3 "),
        (lambda draws: draws[:40], "run out after 40 "),
        (lambda draws: [*draws, 2**31], "from 0 to"),
        (lambda draws: [-1, *draws], "from 0 to"),
        (lambda draws: [*draws, 1.5], "draws"),
    ],
)
def test_a_box_s_draws_that_no_deal_could_give_are_refused(change, words):
    with pytest.raises(meez.MeezError, match=words) as refused:
        meez.parse_record(edited("sheriff_box-classic-4", deal__draws=change))
    assert refused.value.code == "bad_deal"


def test_a_record_may_stop_early_and_then_states_no_result():
    text = edited("sheriff-classic-3", moves=lambda moves: moves[:9], scores=None, winners=None)
    record = meez.parse_record(text)
    assert (len(record.steps), record.outcome) == (9, None)
    assert "scores" not in record.to_json()


def test_a_record_reads_the_same_however_it_was_saved():
    text = edited("taverns-classic-2")
    persian = text.translate(str.maketrans("0123456789", "۰۱۲۳۴۵۶۷۸۹"))
    pasted = f"```json\n{text}\n```\n".replace('"seat": 1', '"seat": 1.0')
    for saved in (text.encode("utf-8-sig"), text.encode("utf-16"), text.upper(), persian, pasted):
        assert meez.parse_record(saved).outcome.scores == (15, 12)


def test_a_saved_record_keeps_its_names_in_utf8(tmp_path):
    meez.parse_record(edited("sheriff-classic-2", names=["سارا", "Bo"])).save(tmp_path / "g.json")
    assert "سارا".encode() in (tmp_path / "g.json").read_bytes()
    assert meez.read_record(tmp_path / "g.json").names == ("سارا", "Bo")
