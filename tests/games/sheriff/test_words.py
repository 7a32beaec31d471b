"""The log's lines."""

import pytest

import meez
from meez.games.sheriff.events import Inspected


@pytest.mark.parametrize(
    ("option", "told"),
    [
        ("reward", "Seized, to score for Ann: 1 bread and 1 silk."),
        ("penalty", "Seized, to score for Ann: 1 bread. Seized, into Ann's own bag: 1 silk."),
        ("discard", "Seized, to score for Ann: 1 bread. Seized, and out of the game: 1 silk."),
    ],
)
def test_the_log_says_where_each_seized_card_went(option, told):
    game = meez.new_game("sheriff", 2, options={"seized_contraband": option})
    caught = Inspected(1, 0, ("apple", "apple"), (), ("bread", "silk"), 0, 0)
    assert str(game.narrate(caught, ["Ann", "Bo"])) == f"Ann opens the suitcase: Bo lied! {told}"


def test_the_log_gives_the_points_where_they_are_not_the_cards_values():
    game = meez.new_game("sheriff", 2, options={"seized_points": 1})
    caught = Inspected(1, 0, ("apple", "apple"), (), ("bread", "silk"), 0, 0)
    told = str(game.narrate(caught, ["Ann", "Bo"]))
    assert told.endswith("Seized, to score 4 points for Ann: 1 bread and 1 silk.")
