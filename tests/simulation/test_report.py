import re
from html.parser import HTMLParser

import pytest

import meez
from meez.core.language import Text
from meez.games.registry import BUILT_IN
from meez.simulation.conclusions import Conclusions
from meez.simulation.figures import Series, Summary
from meez.simulation.report import write_report
from meez.simulation.report.heat_maps import heat_map
from meez.simulation.report.plots import plot
from meez.simulation.results import Share
from tests.support.comparisons import comparison

HOSTILE = '<script>$x^$ id="a"</script>'


class Page(HTMLParser):
    def __init__(self, path):
        super().__init__()
        self.tags, self.attributes, self.words, self.plotted = [], [], [], []
        self.source = path.read_text("utf-8")
        self.feed(self.source)

    def handle_starttag(self, tag, attrs):
        self.tags.append(tag)
        self.attributes += attrs

    def handle_data(self, data):
        if data.strip() and self.tags[-1] != "style":
            words = self.plotted if self.tags[-1] == "text" else self.words
            words.append(data.strip(" \n\u2066\u2067\u2068\u2069"))


def report(folder, language, **games):
    compared = {
        label: meez.simulate(
            game, ["random", *["easy"] * (game.players - 1)], games=3, statistics=True
        )
        for label, game in games.items()
    }
    write_report(folder / "report.html", Conclusions(compared), language)
    return Page(folder / "report.html")


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_persian_report_stands_alone_and_its_plots_hold_real_persian_text(name, tmp_path):
    page = report(tmp_path, "fa", quick=meez.new_game(name, 3, "quick"))
    assert {("lang", "fa"), ("dir", "rtl")} <= set(page.attributes)
    assert page.tags.count("svg") == page.tags.count("details") >= 13
    assert "://" not in page.source
    assert all(value.startswith("#") for key, value in page.attributes if key in ("href", "src"))
    assert "نفر ۱" in page.plotted
    latin = set(re.findall("[A-Za-z0-9]+", " ".join(page.words + page.plotted)))
    assert latin == {"random", "easy", "quick", "verdict"}
    ids = [value for key, value in page.attributes if key == "id"]
    assert len(ids) == len(set(ids))


def test_a_comparison_shows_a_new_card_by_its_name_as_text(tmp_path):
    goods = {"gem": {"value": 9, "count": 40, "name": {"en": HOSTILE}}}
    mine = meez.new_game("sheriff", 2, {"game": "sheriff", "extends": "quick", "goods": goods})
    page = report(tmp_path, "en", classic=meez.new_game("sheriff", 2), mine=mine)
    assert "script" not in page.tags
    assert HOSTILE in page.plotted
    assert {HOSTILE, "classic", "mine", "goods.gem.value"} <= {*page.words}
    assert "Lies and inspections (easy)" in page.words


def test_many_rule_sets_get_a_row_each_and_no_colours_to_tell_apart(tmp_path):
    conclusions = comparison("twenty")
    write_report(tmp_path / "report.html", conclusions, "en")
    page = Page(tmp_path / "report.html")
    assert ("class", "legend") not in page.attributes
    tables = re.findall('<table role="table".*?</table>', page.source, re.DOTALL)
    assert len(tables) > 20
    for table in tables:
        assert re.findall("<span>(.*?)</span>", table) == list(conclusions.compared)
    histograms, ranking = 2, 1
    assert {page.plotted.count(label) for label in conclusions.compared} == {histograms + ranking}
    assert page.words.index(str(conclusions.ranking.text)) < page.words.index("Distance from even")
    assert re.findall('<section id="(.*?)"', page.source)[0] == "verdict"


def test_a_cell_is_shaded_by_its_own_rule_sets_even_share():
    series = [Series("two", [0.5, 0.375, None], 1 / 2), Series("four", [0.5, 0.25, 0.3], 1 / 4)]
    (grid,) = heat_map(Summary(Text(""), Text(""), list("abc"), series, shares=True), "en")
    assert [[cell.shade for cell in cells] for _, cells in grid.rows] == [[0, -0.5, 0], [1, 0, 0.4]]


def test_a_cell_is_shaded_only_as_far_as_its_interval_bears_out():
    shares = [Share(0.292, 0.15, 0.49), Share(0.708, 0.51, 0.85), Share(0.05, 0.01, 0.15)]
    summary = Summary(Text(""), Text(""), list("abc"), [Series("five", shares, 0.2)], shares=True)
    (grid,) = heat_map(summary, "en")
    assert [cell.shade for cell in grid.rows[0][1]] == [0, 1, -0.5]


def test_bars_with_intervals_have_an_axis_and_their_figures_stand_off_it():
    series = [Series("", [Share(0.133, 0, 0.647), Share(0.2, 0.1, 0.3)])]
    drawn = plot(Summary(Text(""), Text(""), list("ab"), series, shares=True), "en")
    x = {words: float(at) for at, words in re.findall(r'<text[^>]* x="(.*?)".*?>(.*?)<', drawn)}
    assert x["13.3%"] == x["20.0%"] < x["0%"] < x["20%"] < x["80%"]
