import meez
from meez.adapters.actions import Spaces
from meez.games.sheriff_box import Bounty, Demand, Inspect
from tests.adapters.rule_sets import every_rule_set


def spelled_out(draft):
    """Each move that following the legal actions can reach."""
    if draft.move is not None:
        return [draft.move]
    return [move for action in draft.legal_actions for move in spelled_out(draft.then(action))]


@every_rule_set
def test_the_legal_actions_reach_every_legal_move_once_and_no_other(game):
    spaces, record = Spaces(game), meez.play(game, "random", seed=2)
    length = 0
    for state, step in zip(record.states, record.steps, strict=False):
        moves = game.legal_moves(state, step.seat)
        reached = spelled_out(spaces.draft(moves, step.seat))
        assert (len(reached), set(reached)) == (len(moves), set(moves))
        length += len(spaces.draft([step.move], step.seat).candidates[0][0])
    assert length <= spaces.longest_game
    assert len(set(spaces.features)) == len(spaces.features)
    assert len(set(spaces.actions)) == len(spaces.actions)


def test_an_observation_counts_players_from_its_own_seat():
    game = meez.new_game("sheriff", 3)
    spaces, record = Spaces(game), meez.play(game, "random", first=0)
    view = game.view(record.states[0], 1)
    silk = spaces.actions.index("good:silk")
    seen = dict(zip(spaces.features, spaces.observe(view, (silk, silk)), strict=True))
    assert [seen[f"{at}:sheriff"] for at in range(3)] == [0, 0, 1]
    assert [seen[f"{at}:coins"] for at in range(3)] == [9, 9, 11]
    assert (seen["step:load"], seen["chosen:good:silk"]) == (1, 2)
    assert all(
        seen[f"hand:{good}"] == view.players[1].hand.count(good) for good in game.rules.goods
    )


def test_an_action_counts_seats_from_the_mover_as_an_observation_does():
    game = meez.new_game("sheriff_box", 4)
    spaces, record = Spaces(game), meez.play(game, "random", seed=2)

    def spelled(move, seat):
        return [spaces.actions[action] for action in spaces.draft([move], seat).candidates[0][0]]

    assert spelled(Inspect(1), 0) == spelled(Inspect(0), 3) == ["seat:1", "inspect"]
    assert spelled(Demand(1, 7, "silk"), 2) == ["seat:3", "demand", "card:silk", "coins:7"]
    bounties = [at for at, step in enumerate(record.steps) if isinstance(step.move, Bounty)]
    assert len(bounties) > 2
    for at in bounties:
        seat, move, _ = record.steps[at]
        seen = spaces.observe(game.view(record.states[at + 1], seat))
        feature = spelled(move, seat)[0].replace("seat", "0:bounty_on")
        assert seen[spaces.features.index(feature)] == move.coins
