import pytest

import meez
from benchmarks.best_reply.account import judge
from benchmarks.best_reply.bot import Reply
from benchmarks.best_reply.models import load, save
from benchmarks.best_reply.training import train


def learned(game, bot, games):
    *_, last = train(game, bot, games, seed=1)
    return last.models


def rate(habits, deed, out_of):
    return sum(own[deed] for own in habits.values()) / sum(own[out_of] for own in habits.values())


def reply_to(bot, fine_per_card):
    game = meez.new_game("sheriff", 2, "bluff", {"rounds": 4, "fine_per_card": fine_per_card})
    return judge(game, Reply(game, learned(game, bot, 60)), bot, games=40, seed=1)


def test_the_learner_smuggles_past_a_trusting_sheriff_and_trusts_an_honest_merchant():
    account = reply_to("honest-trusting", fine_per_card=2)
    assert rate(account.reply, "lied", "shipped") > 0.3
    assert rate(account.reply, "inspected", "judged") < 0.1
    assert account.win_share.value > 0.7


def test_the_learner_is_honest_with_a_strict_sheriff_and_inspects_a_smuggler_for_free():
    account = reply_to("smuggler-strict", fine_per_card=0)
    assert rate(account.reply, "lied", "shipped") < 0.1
    assert rate(account.reply, "inspected", "judged") > 0.6
    assert account.win_share.value > 0.7


def test_a_saved_reply_plays_as_one_learned_again_from_the_same_seed(tmp_path):
    game, path = meez.new_game("sheriff", 3, "bribes", {"rounds": 3}), tmp_path / "reply"
    save(learned(game, "normal", 4), "this table", path)
    saved, again = (
        meez.play(game, [Reply(game, models), "normal", "normal"], seed=1).steps
        for models in (load("this table", path), learned(game, "normal", 4))
    )
    assert saved == again
    with pytest.raises(ValueError, match="learned for this table"):
        load("another table", path)
