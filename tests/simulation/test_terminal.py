import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rich.cells import cell_len

from meez.core.language import LANGUAGES, digits, tell
from meez.core.user_input import INVISIBLE_MARKS
from meez.simulation.conclusions import Conclusions
from meez.simulation.figures import blocks, figure_text
from meez.simulation.summaries import chapters
from meez.simulation.terminal import print_results
from tests.support.comparisons import COMPARISONS, comparison
from tests.support.made_up_runs import made_up


@pytest.fixture
def printed(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "80")

    def print_out(name, language="en", everything=True):
        print_results(comparison(name), language, every_figure=everything, every_verdict=everything)
        return plain(capsys.readouterr().out)

    return print_out


def plain(text):
    return text.translate(INVISIBLE_MARKS)


def summaries(name):
    return [summary for _, own in chapters(comparison(name).compared) for summary in own]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", COMPARISONS)
def test_every_table_fits_80_columns_and_breaks_no_word(printed, name, language):
    text = printed(name, language)
    assert max(map(cell_len, text.splitlines())) <= 80
    for summary in summaries(name):
        own = text.split(f"\n{plain(tell(summary.title, language))}\n")[1]
        for item in summary.items:
            assert set(plain(tell(item, language)).split()) <= set(own.split())


@pytest.mark.parametrize("name", ["two", "twenty", "mixed"])
def test_each_rule_set_has_a_row_with_its_own_figures_in_every_table(printed, name):
    text = printed(name).split("Distance from even")[0]
    for label in comparison(name).compared:
        rows = re.findall(rf"^ {re.escape(label)} (.*)", text, re.MULTILINE)
        shown = re.sub(r"\(.*?\)|±\S+", "", " ".join(rows)).split()
        assert shown == [
            figure_text(figure, summary.shares, "en")
            for summary in summaries(name)
            for series in summary.series
            if series.label == label
            for figure in series.figures
        ]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize(
    "label", ["liar_fine=0 players=6", "classic liar_fine=0 max_load=3 players=6"]
)
def test_the_wins_of_six_places_are_on_one_line(capsys, monkeypatch, label, language):
    monkeypatch.setenv("COLUMNS", "80")
    wins = {label: [50, 10, 10, 10, 10, 10], "other": [100, 0, 0]}
    compared = {name: made_up(own, rounds={6: 100}) for name, own in wins.items()}
    print_results(Conclusions(compared), language, every_figure=False, every_verdict=False)
    lines = plain(capsys.readouterr().out).splitlines()
    row = next(line for line in lines if "liar_fine" in line)
    expected = ["50.0%", *["10.0%"] * 5, "±9.6"]
    assert row.split()[-7:] == [digits(figure, language) for figure in expected]
    assert max(map(cell_len, lines)) <= 80


def test_of_many_rule_sets_only_the_first_gets_its_verdict_unless_all_are_asked_for(printed):
    short = printed("twenty", everything=False)
    assert re.findall("Verdict on “(.*)”", short) == [comparison("twenty").ranking.first]
    assert "the verdict on every rule set" in short
    assert printed("twenty").count("Verdict on") == 20


@given(st.lists(st.integers(1, 30), max_size=20), st.integers(-5, 80))
def test_blocks_keep_every_column_in_order_and_overflow_only_with_one(widths, room):
    split = blocks(widths, room)
    assert [at for block in split for at in block] == list(range(len(widths)))
    assert all(len(block) == 1 or sum(widths[at] for at in block) <= room for block in split)
