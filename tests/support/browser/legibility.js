// Finds the text that a reader cannot read. legibility.py runs it in the page.
(() => {
  const LEAST_FONT_PX = 12;
  /** Glyphs may touch an edge, or each other, by this much. */
  const SLACK_PX = 1.5;
  /** A longer run of letters is no ordinary word, and may have to break. */
  const LONGEST_WORD = 14;
  const LEAST_LETTERS_PER_LINE = 4;
  const LEAST_EMS_BEFORE_ELLIPSIS = 2.5;
  const NOT_SHOWN = ".sr-only, .flying, script, style, noscript, option, title, desc, defs, symbol";
  const MAY_HAVE_LATIN_DIGITS = "code, kbd, samp, .chat-lines, [lang='en']";
  const AXES = [
    { start: "left", end: "right", overflow: "overflowX" },
    { start: "top", end: "bottom", overflow: "overflowY" },
  ];

  const root = document.documentElement;
  const pen = document.createElement("canvas").getContext("2d");

  function remembered(compute) {
    const known = new Map();
    return (key) => (known.has(key) ? known : known.set(key, compute(key))).get(key);
  }

  const style = remembered((element) => getComputedStyle(element));
  const lineage = remembered((element) =>
    element ? [element, ...lineage(element.parentElement)] : [],
  );
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";
  const isScroller = (box) => AXES.some(({ overflow }) => scrolls(style(box)[overflow]));
  const isPinned = (box) => ["sticky", "fixed"].includes(style(box).position);
  const opacity = (element) => lineage(element).reduce((all, box) => all * style(box).opacity, 1);
  const alpha = (colour) => Number(colour.match(/(?:rgba\(.*,|\/) ([\d.]+)\)/)?.[1] ?? 1);
  const hasArea = (rect) => rect.right - rect.left > SLACK_PX && rect.bottom - rect.top > SLACK_PX;
  const sticksOut = (rect, box, { start, end }) =>
    rect[start] < box[start] - SLACK_PX || rect[end] > box[end] + SLACK_PX;
  const shared = (a, b) => ({
    left: Math.max(a.left, b.left),
    right: Math.min(a.right, b.right),
    top: Math.max(a.top, b.top),
    bottom: Math.min(a.bottom, b.bottom),
  });

  const selector = (element) =>
    lineage(element)
      .slice(0, 3)
      .map((box) => [box.localName, ...box.classList].join("."))
      .reverse()
      .join(" > ");
  const quote = (element) =>
    `"${(element.textContent.trim() || element.ariaLabel || "").replace(/\s+/g, " ").slice(0, 40)}" (${selector(element)})`;

  /** How much transforms, and an SVG's view box, enlarge an element's text. */
  const scale = remembered((element) => {
    if (!element) return 1;
    const matrix = element.getScreenCTM?.();
    if (matrix) return Math.hypot(matrix.c, matrix.d);
    const { transform, scale: factors, zoom } = style(element);
    const { c, d } = new DOMMatrix(transform);
    const [x, y = x] = factors === "none" ? [1] : factors.split(" ");
    return Math.hypot(c, d) * Math.abs(y) * zoom * scale(element.parentElement);
  });
  const fontPx = (element) => Number.parseFloat(style(element).fontSize) * scale(element);

  /** The element and the boxes that carry it. A positioned element skips some of its ancestors. */
  const carriers = remembered((element) => {
    if (!element || element === root) return [];
    const placed = ["absolute", "fixed"].includes(style(element).position);
    return [element, ...carriers(placed ? element.offsetParent : element.parentElement)];
  });
  const clippers = remembered((element) =>
    carriers(element)
      .filter(
        (box) =>
          !["inline", "contents"].includes(style(box).display) || box instanceof SVGSVGElement,
      )
      .filter((box) => AXES.some(({ overflow }) => style(box)[overflow] !== "visible")),
  );
  /** Two things keep their distance, whatever is scrolled, if this is the same for both. */
  const layer = remembered((element) =>
    carriers(element).find((box) => isScroller(box) || isPinned(box)),
  );
  const screen = () => ({ left: 0, top: 0, right: root.clientWidth, bottom: innerHeight });

  function cutBy(boxes, rect) {
    const cut = { ...rect };
    for (const box of boxes) {
      const inner = shared(cut, box.getBoundingClientRect());
      for (const { start, end, overflow } of AXES)
        if (style(box)[overflow] !== "visible") [cut[start], cut[end]] = [inner[start], inner[end]];
    }
    return cut;
  }

  const inView = (element, rect) => shared(cutBy(clippers(element), rect), screen());

  /** What is left of a rectangle when it has been scrolled to. */
  function inReach(element, rect) {
    const boxes = clippers(element);
    const scroller = boxes.findIndex(isScroller);
    return cutBy(scroller < 0 ? boxes : boxes.slice(0, scroller), rect);
  }

  function rangeOf(node, match) {
    const range = new Range();
    range.setStart(node, match.index);
    range.setEnd(node, match.index + match[0].length);
    return range;
  }

  const linesOf = (range) => [...range.getClientRects()].filter(({ width }) => width > 0.5);

  /** Each word's ink, which is much less tall than its line. `ink()` follows scrolling. */
  function wordsOf(node) {
    const element = node.parentElement;
    const { fontStyle, fontWeight, fontFamily } = style(element);
    pen.font = `${fontStyle} ${fontWeight} ${fontPx(element)}px ${fontFamily}`;
    return [...node.data.matchAll(/[^\s\u2066-\u2069\u200e\u200f]+/g)].flatMap((match) => {
      const [range, size] = [rangeOf(node, match), pen.measureText(match[0])];
      const baseline = (size.fontBoundingBoxAscent - size.fontBoundingBoxDescent) / 2;
      return linesOf(range).map((_, line) => ({
        node,
        element,
        ink() {
          const { left, right, top, bottom } = linesOf(range)[line];
          const y = (top + bottom) / 2 + baseline;
          return {
            left,
            right,
            top: y - size.actualBoundingBoxAscent,
            bottom: y + size.actualBoundingBoxDescent,
          };
        },
      }));
    });
  }

  function isShown(element) {
    const box = lineage(element).find((found) => style(found).display !== "contents");
    const shown = box.checkVisibility({ checkOpacity: true, checkVisibilityCSS: true });
    return (
      shown && !element.closest(NOT_SHOWN) && alpha(style(element).color) > 0 && fontPx(element) > 0
    );
  }

  function textNodes(scope, ignored) {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const nodes = [];
    while (walker.nextNode()) nodes.push(walker.currentNode);
    return nodes.filter(
      ({ data, parentElement }) => data.trim() && isShown(parentElement) && !ignored(parentElement),
    );
  }

  const fills = ({ backgroundColor, backgroundImage }) =>
    alpha(backgroundColor) > 0.4 || backgroundImage !== "none";

  function paintsAt(element, x, y) {
    if (opacity(element) < 0.4) return false;
    if (
      element.matches(
        "img, canvas, video, svg :not(g, svg, text, tspan, foreignObject, foreignObject *)",
      )
    )
      return true;
    const { left, right, top, bottom } = element.getBoundingClientRect();
    if (x >= left && x <= right && y >= top && y <= bottom) return fills(style(element));
    return ["::before", "::after"].some((part) => fills(getComputedStyle(element, part)));
  }

  /** The first thing that paints over an element at one of these points. */
  function coverAt(element, points, ignored) {
    for (const [x, y] of points) {
      const stack = document.elementsFromPoint(x, y);
      const own = stack.findIndex((found) => found.contains(element));
      const cover = stack
        .slice(0, Math.max(own, 0))
        .find((found) => !ignored(found) && paintsAt(found, x, y));
      if (cover) return cover;
    }
  }

  function pointsIn({ left, right, top, bottom }, inset, step) {
    const spread = (from, to) => {
      const [first, last] = [
        Math.min(from + inset, (from + to) / 2),
        Math.max(to - inset, (from + to) / 2),
      ];
      const gaps = Math.max(1, Math.ceil((last - first) / step));
      return Array.from(
        { length: gaps + 1 },
        (_, index) => first + ((last - first) * index) / gaps,
      );
    };
    return spread(left, right).flatMap((x) => spread(top, bottom).map((y) => [x, y]));
  }

  const scrollersOf = (element) => [...clippers(element).filter(isScroller), root];

  /** Scrolls a word to this fraction of the height of each box that scrolls it. */
  function scrollTo({ element, ink }, fraction) {
    for (const box of scrollersOf(element)) {
      const { top, bottom } = box === root ? screen() : box.getBoundingClientRect();
      const word = ink();
      const wanted = top + (bottom - top - (word.bottom - word.top)) * fraction;
      box.scrollBy({ top: word.top - wanted, behavior: "instant" });
    }
  }

  function covered(word, ignored) {
    const { element, ink } = word;
    let cover;
    for (const fraction of [null, 0.3, 0.02, 0.6, 0.98]) {
      if (fraction !== null) scrollTo(word, fraction);
      const whole = inReach(element, ink());
      if (!hasArea(whole)) return;
      const seen = inView(element, whole);
      if (sticksOut(whole, seen, AXES[1])) continue;
      cover = coverAt(element, pointsIn(seen, 2.5, 14), ignored);
      if (!cover || layer(cover) === layer(element)) break;
    }
    return cover && `covered by ${selector(cover)}`;
  }

  const endsInEllipsis = (box) =>
    (style(box).textOverflow === "ellipsis" && !/flex|grid/.test(style(box).display)) ||
    style(box).webkitLineClamp !== "none";

  function clipped({ element, ink }) {
    let rect = ink();
    for (const axis of AXES) {
      let scrolled = false;
      for (const box of clippers(element)) {
        const edges = box.getBoundingClientRect();
        if (scrolls(style(box)[axis.overflow])) {
          if (axis.start === "top" && !scrolled && rect.top + box.scrollTop < edges.top - SLACK_PX)
            if (style(box).flexDirection !== "column-reverse")
              return `out of reach above ${selector(box)}`;
          scrolled = true;
        }
        if (scrolled || style(box)[axis.overflow] === "visible" || !sticksOut(rect, edges, axis))
          continue;
        if (!endsInEllipsis(box)) return `clipped by ${selector(box)}`;
        if (edges.width < LEAST_EMS_BEFORE_ELLIPSIS * fontPx(element))
          return "too little is left before the ellipsis";
        rect = shared(rect, edges);
        if (!hasArea(rect)) return;
      }
      const pageScrolls =
        axis.start === "top" && !carriers(element).some((box) => style(box).position === "fixed");
      if (!scrolled && !pageScrolls && sticksOut(rect, screen(), axis)) return "off the screen";
    }
  }

  /** The nearest button or painted box that the text is laid out in. */
  const cardOf = remembered((element) => {
    for (const box of carriers(element)) {
      if (isScroller(box) || box === document.body) return null;
      const { display, position, borderTopWidth, borderLeftWidth } = style(box);
      const framed = borderTopWidth !== "0px" && borderLeftWidth !== "0px";
      const isCard = box.matches("button") || framed || fills(style(box));
      if (isCard && display !== "inline" && display !== "contents") return box;
      if (position === "absolute") return null;
    }
  });

  function spilled({ element, ink }) {
    const [card, rect] = [cardOf(element), inReach(element, ink())];
    const out =
      card &&
      hasArea(rect) &&
      AXES.some((axis) => sticksOut(rect, card.getBoundingClientRect(), axis));
    return out && `runs out of ${selector(card)}`;
  }

  function* overprinted(words) {
    const placed = words.map(({ node, element, ink }) => {
      const reach = inReach(element, ink());
      const pinned = layer(element) && isPinned(layer(element)) && fills(style(layer(element)));
      return { node, element, reach, pinned, seen: inView(element, reach), layer: layer(element) };
    });
    for (const [index, a] of placed.entries())
      for (const b of placed.slice(index + 1)) {
        // Text may scroll under a painted bar. `covered` sees to it that it comes out again.
        if (a.node === b.node || (a.layer !== b.layer && (a.pinned || b.pinned))) continue;
        const common = a.layer === b.layer ? shared(a.reach, b.reach) : shared(a.seen, b.seen);
        if (hasArea(common)) yield `printed over ${quote(b.element)}: ${quote(a.element)}`;
      }
  }

  function tooSmall({ parentElement }) {
    const px = fontPx(parentElement);
    return px < LEAST_FONT_PX - 0.05 && `${px.toFixed(1)} px`;
  }

  function brokenWord(node) {
    for (const match of node.data.matchAll(/[\p{L}\p{M}\p{N}\u200c]{2,}/gu)) {
      const lines = new Set(linesOf(rangeOf(node, match)).map(({ top }) => Math.round(top / 6)))
        .size;
      const letters = match[0].length;
      if (lines > 1 && (letters <= LONGEST_WORD || letters / lines < LEAST_LETTERS_PER_LINE))
        return `"${match[0]}" is broken across ${lines} lines`;
    }
  }

  /** Digits beside Latin letters are a name, an address or a code. */
  const latinDigits = ({ data, parentElement }) =>
    root.lang === "fa" &&
    !parentElement.closest(MAY_HAVE_LATIN_DIGITS) &&
    data.split(/\s/).some((word) => /\d/.test(word) && !/[a-z]/i.test(word)) &&
    "Latin digits";

  const sidewaysScroll = (scope) =>
    [root, scope, ...scope.querySelectorAll("*")]
      .filter((box) => box === root || (isScroller(box) && !box.matches("input, textarea, select")))
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map(
        (box) => `scrolls sideways, ${box.scrollWidth} px in ${box.clientWidth}: ${selector(box)}`,
      );

  /** Waits until the page is still, and lets `elementsFromPoint` find what takes no taps. */
  async function measuring(measure) {
    await document.fonts.ready;
    await new Promise(requestAnimationFrame);
    const ending = document
      .getAnimations()
      .filter(({ effect }) => effect.getComputedTiming().endTime < 2000);
    await Promise.allSettled(ending.map(({ finished }) => finished));
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { pointer-events: auto !important; scroll-snap-type: none !important }");
    document.adoptedStyleSheets.push(sheet);
    const inert = document.querySelectorAll("[inert]");
    for (const element of inert) element.inert = false;
    const places = [...document.querySelectorAll("*")]
      .filter((box) => box.scrollHeight > box.clientHeight)
      .map((box) => [box, box.scrollTop]);
    try {
      return [...new Set(measure())];
    } finally {
      for (const [box, top] of places) box.scrollTo({ top, behavior: "instant" });
      for (const element of inert) element.inert = true;
      document.adoptedStyleSheets.pop();
    }
  }

  function* illegible(ignore) {
    const scope = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
    const ignored = (element) => element.closest(`.flying${ignore && `, ${ignore}`}`);
    const nodes = textNodes(scope, ignored);
    const words = nodes.flatMap(wordsOf);
    const drawn = new Set(words.map(({ node }) => node));
    yield* sidewaysScroll(scope);
    for (const node of drawn)
      for (const fault of [tooSmall(node), brokenWord(node), latinDigits(node)])
        if (fault) yield `${fault}: ${quote(node.parentElement)}`;
    yield* overprinted(words);
    for (const word of words) {
      const fault = clipped(word) || spilled(word) || covered(word, ignored);
      if (fault) yield `${fault}: ${quote(word.element)}`;
    }
  }

  function* outOfView(elements) {
    for (const element of elements) {
      const { left, right, top, bottom } = element.getBoundingClientRect();
      const whole = { left, right, top, bottom };
      const seen = inView(element, whole);
      if (!hasArea(whole) || !element.checkVisibility({ checkVisibilityCSS: true }))
        yield `not shown: ${quote(element)}`;
      else if (AXES.some((axis) => sticksOut(whole, seen, axis)))
        yield `not wholly in view, at ${Math.round(top)} to ${Math.round(bottom)} px: ${quote(element)}`;
      else {
        const harmless = (found) => element.contains(found) || found.closest(".flying");
        const cover = coverAt(element, pointsIn(seen, 5, 20), harmless);
        if (cover) yield `under ${selector(cover)}: ${quote(element)}`;
      }
    }
  }

  return {
    illegible: (ignore) => measuring(() => illegible(ignore)),
    outOfView: (elements) => measuring(() => outOfView(elements)),
  };
})();
