"""Playing any game by its hints, with taps on the board, and seeing what is really painted."""

from contextlib import suppress

from PIL import ImageChops

# What a player who follows the hints taps now: each marked piece once, then the dock's button.
_NEXT_TAP = """() => {
  const all = (selector) => [...document.querySelectorAll(selector)].filter(
    (one) => one.getClientRects().length && one.getAttribute("aria-disabled") !== "true");
  const tap = (kind, target) => target && !target.closest("[data-settling], [data-new]")
    && !target.closest('[aria-busy="true"]') && [kind, target];
  const [[skip], [question], [hint]] =
    ['[data-action="skip"]', "dialog[open] .primary", ".strip.hint"].map(all);
  if (all(".results").length) return ["results", null];
  if (question) return tap("confirm", question);
  if (skip) return tap("skip", skip);
  if (!all(".frame-bar.urgent").length) return null;
  if (!hint) return tap("hint", all(".tool[aria-busy]")[0]);
  hint.tapped ??= new Set();
  const piece = all('.stage button.suggested:not(.button, [aria-pressed="true"])')
    .find((one) => !hint.tapped.has(one));
  const button = all(".dock .button.suggested")[0] ?? all(".dock .button").at(-1);
  if (!piece) return tap("button", button);
  return tap("piece", piece) && hint.tapped.add(piece) && ["piece", piece];
}"""
_IN_FULL_VIEW = """(selector) => {
  for (const animation of document.getAnimations()) animation.pause();
  window.measured = [...document.querySelectorAll(selector)].filter((picture) => {
    const { left, top, right, bottom, width } = picture.getBoundingClientRect();
    const holder = picture.closest("button") ?? picture.parentElement;
    const corners = [[left + 2, top + 2], [right - 2, bottom - 2]];
    return width >= 16 && getComputedStyle(picture).visibility === "visible"
      && corners.every(([x, y]) => holder.contains(document.elementFromPoint(x, y)));
  });
  return measured.map((picture) => {
    const { left, top, right, bottom } = picture.getBoundingClientRect();
    return [picture.dataset.picture, [left, top, right, bottom].map(Math.round)];
  });
}"""
_SHOW_TOP_LAYERS = """(shown) => {
  for (const picture of measured) picture.lastElementChild.style.display = shown ? "" : "none";
  if (shown) for (const animation of document.getAnimations()) animation.play();
}"""
MOST_TAPS = 300


def play_by_hints(page):
    """Plays to the results. Gives the kind of each tap just before it is made."""
    for _ in range(MOST_TAPS):
        kind, target = page.wait_for(_NEXT_TAP)
        if kind == "results":
            return
        yield kind
        with suppress(*page.missed):  # a bot's move came first, so the player looks again
            page.run("(target) => target.scrollIntoView({ block: 'center' })", target)
            target.click()
    raise AssertionError(page.run("() => document.body.innerText"))


def painted_shares(page, selector):
    """For each picture in full view, its name and the share of its box that its top layer paints.

    For a die, that layer is its pips.
    """
    pictures = page.run(_IN_FULL_VIEW, selector)
    whole = page.screenshot()
    page.run(_SHOW_TOP_LAYERS, False)
    bare = page.screenshot()
    page.run(_SHOW_TOP_LAYERS, True)
    changed = ImageChops.difference(whole, bare).convert("L").point(lambda level: level > 16)
    counts = [(name, changed.crop(box).histogram()) for name, box in pictures]
    return [(name, count[1] / sum(count)) for name, count in counts]
