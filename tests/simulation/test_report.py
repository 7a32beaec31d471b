import re
from html.parser import HTMLParser

import pytest

import meez
from meez.games.registry import BUILT_IN
from meez.simulation.report import write_report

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
        label: meez.simulate(game, ["random", "easy"], games=3, statistics=True)
        for label, game in games.items()
    }
    write_report(folder / "report.html", compared, language)
    return Page(folder / "report.html")


@pytest.mark.slow
@pytest.mark.parametrize("name", BUILT_IN)
def test_a_persian_report_stands_alone_and_its_plots_hold_real_persian_text(name, tmp_path):
    page = report(tmp_path, "fa", quick=meez.new_game(name, 2, "quick"))
    assert {("lang", "fa"), ("dir", "rtl")} <= set(page.attributes)
    assert page.tags.count("svg") == page.tags.count("details") >= 13
    assert "://" not in page.source
    assert all(value.startswith("#") for key, value in page.attributes if key in ("href", "src"))
    assert "نفر ۱" in page.plotted
    latin = set(re.findall("[A-Za-z0-9]+", " ".join(page.words + page.plotted)))
    assert latin == {"random", "easy", "quick"}
    ids = [value for key, value in page.attributes if key == "id"]
    assert len(ids) == len(set(ids))


def test_a_comparison_shows_a_new_card_by_its_name_as_text(tmp_path):
    goods = {"gem": {"value": 9, "count": 40, "name": {"en": HOSTILE}}}
    mine = meez.new_game("sheriff", 2, {"game": "sheriff", "extends": "quick", "goods": goods})
    page = report(tmp_path, "en", classic=meez.new_game("sheriff", 2), mine=mine)
    assert "script" not in page.tags
    assert HOSTILE in page.plotted
    assert {HOSTILE, "classic", "mine", "goods.gem.value", "Lies and inspections"} <= {*page.words}
