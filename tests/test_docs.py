import doctest
import re
from pathlib import Path

import pytest

from meez.core.language import catalogue
from tests.support.persian import faults_in

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/*.md")])


def test_the_readmes_example_runs():
    failed, tried = doctest.testfile(str(ROOT / "README.md"), False, encoding="utf-8")
    assert (failed, tried > 0) == (0, True)


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text("utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_link_within_the_project_leads_somewhere(page):
    broken = []
    prose = re.sub(r"```.*?```", "", page.read_text("utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        if not target.exists() or (anchor and anchor not in anchors(target)):
            broken.append(f"{path}#{anchor}")
    assert not broken


@pytest.mark.parametrize(
    "page", [page for page in PAGES if page.name.endswith(".fa.md")], ids=lambda page: page.name
)
def test_a_persian_page_is_spelled_as_the_messages_are(page):
    markup = r"```.*?```|<[^>]*>|!(?=\[)|(?<=\])\([^)]*\)"
    prose = re.sub(markup, "", page.read_text("utf-8"), flags=re.DOTALL)
    assert [fault for line in prose.splitlines() for fault in faults_in(line.strip())] == []


def test_the_persian_guide_names_buttons_as_the_pages_do():
    guide = (ROOT / "docs" / "playing.fa.md").read_text("utf-8")
    named = set(re.findall(r"\*\*(.+?)\*\*", guide))
    assert named
    assert named - {*catalogue("fa").values(), *catalogue("fa", "browser").values()} == set()
