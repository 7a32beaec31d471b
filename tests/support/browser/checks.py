"""What must hold on every page."""

from axe_playwright_python.sync_playwright import Axe

from tests.support.browser.visitors import wait_until_settled

LEAST_TARGET_PX = 44

_SMALL_TARGETS = """(least) => {
  const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
  const targets = scope.querySelectorAll("a[href], button, input, select, summary, [role=button]");
  return [...targets]
    .filter((target) => target.checkVisibility() && !target.closest("[inert], .sr-only"))
    .filter((target) => Math.min(target.offsetWidth, target.offsetHeight) < least)
    .map((small) => `${small.offsetWidth}×${small.offsetHeight} ${small.outerHTML.slice(0, 99)}`);
}"""

_TOO_WIDE = """() => [...document.querySelectorAll("html, .stage, .sheet-body, .feed, .frame > *")]
  .filter((box) => box.scrollWidth > box.clientWidth)
  .map((box) => `${box.tagName}.${box.className}: ${box.scrollWidth} > ${box.clientWidth}`)"""

_HIDDEN = """(targets) => targets.filter((target) => {
  const { x, y, width, height } = target.getBoundingClientRect();
  const corners = [y + 6, y + height - 6].map((at) => document.elementFromPoint(x + width / 2, at));
  return !corners.every((found) => target.contains(found));
}).map((target) => target.ariaLabel ?? target.textContent)"""


def hidden(targets):
    """Those that lie off the screen or under something else."""
    wait_until_settled(targets.page)  # a button that takes no taps yet is found at no point
    return targets.evaluate_all(_HIDDEN)


def assert_accessible(page):
    """axe-core finds nothing serious or critical."""
    # To preload imported styles axe would inline them, which the pages' policy forbids.
    report = Axe().run(page, options={"preload": False, "resultTypes": ["violations"]})
    found = [
        f"{violation['id']}: {node['html'][:160]}\n{node['failureSummary']}"
        for violation in report.response["violations"]
        if violation["impact"] in ("serious", "critical")
        for node in violation["nodes"]
    ]
    assert not found, "\n".join(found)


def assert_no_sideways_scroll(page):
    too_wide = page.evaluate(_TOO_WIDE)
    assert not too_wide, too_wide


def assert_targets_are_big(page):
    small = page.evaluate(_SMALL_TARGETS, LEAST_TARGET_PX)
    assert not small, "\n".join(small)


def assert_usable(page):
    assert_no_sideways_scroll(page)
    assert_targets_are_big(page)
    assert_accessible(page)
