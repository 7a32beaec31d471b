"""A draft's faults and changes, and rules on their way in and out of the workshop."""

from functools import reduce

import pytest

from meez.core.rules_file.places import with_value
from meez.games.registry import BUILT_IN, game_class
from tests.support.server import refusal


def edited(game, preset, changes):
    steps = [(tuple(place.split(".")), value) for place, value in changes.items()]
    return with_steps(game_class(game).rules_format.preset(preset), steps)


def with_steps(rules, steps):
    return reduce(lambda done, step: with_value(done, *step), steps, rules)


def check(site, game, changes, preset="classic", lang="en", **more):
    body = {"preset": preset, "rules": edited(game, preset, changes), **more}
    reply = site.http.post(f"api/games/{game}/draft", json=body, params={"lang": lang})
    return reply.raise_for_status().json()


def faults(draft):
    return [([".".join(at) for at in one["places"]], one["text"]) for one in draft["faults"]]


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_option_and_figure_has_a_control_and_a_persian_label(site, game):
    rules_format = game_class(game).rules_format
    draft = check(site, game, {}, lang="fa")
    told = {table["key"]: [field["key"] for field in table["fields"]] for table in draft["tables"]}
    assert told == {"options": list(rules_format.options)} | {
        key: list(getattr(table, "figures", None) or table.fields)
        for key, table in rules_format.tables.items()
    }
    fields = [one for table in draft["tables"] for one in (table, *table["fields"])]
    choices = [one for field in fields for one in field.get("choices", ())]
    assert [one["label"] for one in fields + choices if one["label"].isascii()] == []
    assert "text" not in {field["kind"] for field in fields}
    assert (draft["changes"], draft["faults"]) == ([], [])


def test_every_wrong_figure_is_marked_at_once_with_its_limits(site):
    wrong = {"options.hand_size": 99, "goods.silk.value": "x", "goods.silk.name.en": "n" * 41}
    draft = check(site, "sheriff", wrong | {"goods.apple.value": "۵"})
    assert faults(draft) == [
        (["options.hand_size"], "Give a whole number from 1 to 15."),
        (["goods.silk.value"], "Give a whole number from 0 to 1000."),
        (["goods.silk.name.en"], "This must be text of 1 to 40 letters."),
    ]
    assert draft["file"] is None
    assert [draft["rules"]["goods"][good]["value"] for good in ("apple", "silk")] == [5, 8]


@pytest.mark.parametrize(
    ("game", "preset", "changes", "places", "words"),
    [
        ("sheriff", "fair", {"options.rounds": 0}, ["options.rounds"], "1 to 100"),
        (
            "sheriff",
            "classic",
            {"options.rounds": None, "options.rounds_by_players": [1, "", 1, 1, 1]},
            ["options.rounds_by_players"],
            "Each must be a whole number from 1 to 100.",
        ),
        (
            "sheriff",
            "classic",
            {"goods.fig": {"value": -1, "count": 1}},
            ["goods.fig.value"],
            "0 to 1000",
        ),
        (
            "sheriff",
            "classic",
            {"options.hand_size": 15, "options.max_load": 15, "options.max_bribe": 99},
            ["options.hand_size", "options.max_load", "options.max_bribe"],
            "lower “Most cards in a suitcase”",
        ),
        ("taverns", "quick", {"options.chairs": 1}, ["options.chairs"], "chairs cannot be 1"),
        ("taverns", "quick", {"guests.fisher": None}, ["start.hand"], "names Fisher (green 5)"),
        ("taverns", "quick", {"start.hand": ["nobody"]}, ["start.hand"], "names nobody"),
        ("taverns", "quick", {"guests.monk.dice": [1] * 61}, ["guests.monk.dice"], "at most 60"),
    ],
)
def test_a_fault_stands_at_the_figures_that_cause_it(site, game, preset, changes, places, words):
    [(marked, text)] = faults(check(site, game, changes, preset))
    assert (marked, words in text) == (places, True), text


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("sheriff", {"goods.apple.price": 3}),
        ("sheriff", {"goods.apple": None}),
        ("sheriff", {"options.hand_size": 15, "options.max_load": 15, "options.max_bribe": 99}),
        ("sheriff", {"options.rounds": 99, "goods.pepper.count": 99}),
        ("taverns", {"options.chairs": 1}),
        ("taverns", {"options.waiters": 9}),
        ("taverns", {"options.white_dice": 12}),
        ("taverns", {"options.white_dice": 9, "options.max_green_dice": 8}),
    ],
)
def test_a_persian_fault_names_no_key_of_the_file(site, game, changes):
    texts = [text for _, text in faults(check(site, game, changes, lang="fa"))]
    assert texts
    assert [text for text in texts if any("a" <= letter <= "z" for letter in text)] == []


def test_a_good_that_turns_contraband_is_marked_with_each_card_that_asks_for_it(site):
    draft = check(site, "sheriff", {"goods.apple.price": 3, "goods.silk.value": 1})
    assert faults(draft) == [
        (
            [f"bonuses.apple_{count}.good", "goods.apple.price"],
            f"“First to {count} apples” names apple, which these rules do not allow there.",
        )
        for count in (3, 5)
    ]
    choices = draft["tables"][-1]["fields"][0]["choices"]
    assert [one["value"] for one in choices if not one.get("gone")] == [
        "cheese",
        "bread",
        "chicken",
    ]


def test_two_cards_of_one_name_get_a_warning(site):
    draft = check(site, "sheriff", {"goods.silk.name.en": "Apple"})
    assert [key for key, card in draft["cards"].items() if card["warning"]] == ["apple", "silk"]
    assert draft["changes"][0]["text"] == "silk – English name: Apple (Classic: silk)."
    assert "More than one card is called “apple”." in draft["notes"]


def test_each_change_is_listed_and_undone_alone(site):
    changes = {
        "options.rounds": 3,
        "goods.silk.price": None,
        "goods.silk.name.fa": "حریر",
        "goods.pelt.picture": "gem",
        "goods.pepper": None,
        "goods.fig": {"value": 1, "count": 2},
        "bonuses.apple_2.points": 9,
    }
    draft = check(site, "sheriff", changes, "fair")
    texts = [change["text"] for change in draft["changes"]]
    assert "First to 2 apples – Points: 9 (Fair: 4)." in texts
    assert sorted(".".join(change["place"]) for change in draft["changes"]) == sorted(changes)
    for change in draft["changes"]:
        body = {"preset": "fair", "rules": with_steps(draft["rules"], change["undo"])}
        after = site.http.post("api/games/sheriff/draft", json=body).json()
        assert [one["text"] for one in after["changes"]] == [
            t for t in texts if t != change["text"]
        ]


def test_other_numbers_of_players_are_warned_of(site):
    gone = {f"bonuses.{good}_3": None for good in ("apple", "cheese", "bread", "chicken")}
    assert "These rules do not work for 5 and 6 players." in check(site, "sheriff", gone)["notes"]
    [(_, text)] = faults(check(site, "sheriff", gone, players=6))
    assert text == "Dealing to 6 players takes 6 bonus cards, and the rules have 4."


@pytest.mark.parametrize(
    ("body", "code"),
    [
        ({"preset": "nope"}, "unknown_preset"),
        ({"players": 9}, "player_count"),
        ({"rules": {}}, "missing_key"),
        ({"rules": {"game": "sheriff", "goods": 3, "options": []}}, "wrong_type"),
        ({"rules": edited("sheriff", "fair", {"goods.silk.colour": 1})}, "unknown_key"),
        ({"rules": edited("taverns", "fair", {})}, "wrong_game"),
    ],
)
def test_what_no_editor_could_show_is_refused(site, body, code):
    assert refusal(site.http.post("api/games/sheriff/draft", json=body)) == (422, code)


def open_file(site, game, text, **query):
    return site.http.post(f"api/games/{game}/rules-file", content=text.encode(), params=query)


def test_a_file_opens_with_its_wrong_figures_to_mend(site):
    text = 'game = "sheriff"\nextends = "Bluff"\n[goods]\nsilk = {value = 2027-01-01, count = 999}'
    opened = open_file(site, "sheriff", text).raise_for_status().json()
    assert opened["preset"] == "bluff"
    draft = site.http.post("api/games/sheriff/draft", json=opened).json()
    assert [places for places, _ in faults(draft)] == [["goods.silk.value"], ["goods.silk.count"]]


def test_a_complete_file_opens_as_its_nearest_preset(site):
    rules_format = game_class("sheriff").rules_format
    rules = edited("sheriff", "fair", {"goods.silk.value": 1})
    opened = open_file(site, "sheriff", rules_format.to_toml(rules)).json()
    assert opened == {"preset": "fair", "rules": rules}


def test_the_other_games_file_is_named_by_its_title_here_and_in_a_lobby(site):
    rules_format = game_class("taverns").rules_format
    text = rules_format.to_toml(rules_format.preset("classic"))
    party = site.open("sheriff")
    for reply in (open_file(site, "sheriff", text), party.upload_rules(party.host, text.encode())):
        assert refusal(reply) == (422, "wrong_game")
        assert "for “Taverns of Tiefenthal”, not for “Sheriff of" in reply.json()["message"]


@pytest.mark.parametrize("line", ["options.target_points = 3", "[guests]"])
def test_a_key_of_the_other_game_is_named_as_that_games(site, line):
    text, party = f'game = "sheriff"\n{line}', site.open("sheriff")
    for reply in (open_file(site, "sheriff", text), party.upload_rules(party.host, text.encode())):
        assert "is a key of Taverns of Tiefenthal" in reply.json()["message"]


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        ("sheriff", {"goods.pepper": None, "goods.silk.picture": "gem"}),
        ("taverns", {"guests.monk": None, "staff.host.picture": "waiter"}),
    ],
)
def test_a_variant_is_played_and_comes_back_from_its_table(site, game, changes):
    draft = check(site, game, changes, "quick", players=2)
    party = site.start(game, 2, rules="quick", variant=draft["rules"])
    settings = party.snapshot()["settings"]
    assert (settings["preset"], settings["custom"]) == ("quick", True)
    party.play_out()
    assert party.get("/record").json()["rules"] == draft["rules"]
    variant = {"game": game, "preset": "quick", "rules": draft["rules"], "players": 2}
    assert party.get("/variant").json() == variant
    download = party.get("/rules-file")
    assert download.text == draft["file"]
    assert download.headers["content-disposition"] == f'attachment; filename="{game}-rules.toml"'


def test_a_table_with_a_rules_file_gives_it_back_short(site):
    party = site.open("sheriff")
    rules = edited("sheriff", "bluff", {"options.liar_fine": 7})
    party.upload_rules(party.host, game_class("sheriff").rules_format.to_toml(rules).encode())
    assert party.get("/rules-file").text.split()[:9] == (
        ["game", "=", '"sheriff"', "extends", "=", '"bluff"', "[options]", "liar_fine", "="]
    )


def test_a_faulty_variant_opens_no_table(site):
    body = {"game": "sheriff", "players": 4}
    for changes, code in (
        ({"options.rounds": 0}, "out_of_range"),
        ({"bonuses": {}}, "cannot_deal"),
    ):
        variant = edited("sheriff", "classic", changes)
        assert refusal(site.http.post("api/tables", json=body | {"variant": variant})) == (
            422,
            code,
        )


@pytest.mark.parametrize(
    ("changes", "places", "words"),
    [
        ({"goods.chicken.king": None}, ["chicken.queen", "chicken.king"], "“Queen's bonus” (chick"),
        ({"goods.silk.times": 2}, ["silk.times"], "without “Royal good: counts as” (silk)"),
        ({"goods.cheese.counts_as": "apple"}, ["cheese.counts_as"], "Only contraband can count"),
    ],
)
def test_figures_that_do_not_fit_together_are_marked_and_named_by_their_labels(
    site, changes, places, words
):
    [(marked, text)] = faults(check(site, "sheriff_box", changes))
    assert (marked, words in text) == ([f"goods.{place}" for place in places], True)
    [(_, persian)] = faults(check(site, "sheriff_box", changes, lang="fa"))
    assert not any(letter.isascii() and letter.isalpha() for letter in persian)


def test_a_good_made_contraband_is_marked_with_the_royal_good_that_counts_as_it(site):
    changes = {"goods.chicken.king": None, "goods.chicken.queen": None}
    [(marked, _)] = faults(check(site, "sheriff_box", changes, preset="royal"))
    assert marked[:2] == ["goods.royal_rooster.counts_as", "goods.chicken.king"]
