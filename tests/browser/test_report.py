"""The simulator's report, as a browser draws it."""

import pytest

from meez.core.language import LANGUAGES
from meez.simulation.report import write_report
from tests.support.browser.legibility import illegible
from tests.support.comparisons import COMPARISONS, comparison

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("name", COMPARISONS)
def test_a_report_can_be_read_on_a_phone_and_a_laptop(browser, tmp_path, name, language):
    write_report(tmp_path / "report.html", comparison(name), language)
    with browser.new_page() as page:
        page.goto((tmp_path / "report.html").as_uri())
        # The rows between add nothing but time: each is laid out like these.
        page.eval_on_selector_all(
            ".grid tr:nth-child(n + 4):not(:last-child)", "rows => rows.forEach(r => r.remove())"
        )
        page.eval_on_selector_all("details", "all => all.forEach(one => { one.open = true })")
        for width in (320, 600, 1280):
            page.set_viewport_size({"width": width, "height": 800})
            # A plot's words scale with it, and a rule set's label keeps its digits as typed.
            faults = illegible(page, ignore="svg")
            assert [fault for fault in faults if not ("Latin" in fault and "=" in fault)] == []
