/** Scrolling a small stage, so that what a decision depends on shows beside its button. */
import { useLayoutEffect } from "../../js/ui.js";

/** @import { Props } from "./types.js" */

/** Room for a card's ring or a suggestion's outline, which lie outside the card. */
const MARK_PX = 7;

/** The part of the stage that the dock leaves free. @param {Element} stage */
export function clearSpan(stage) {
  const { top, bottom, width } = stage.getBoundingClientRect();
  const dock = stage.querySelector(".tv-dock");
  const box = dock?.getBoundingClientRect();
  const covers =
    dock && box && box.width > width / 2 && getComputedStyle(dock).position === "sticky";
  return { top, bottom: covers ? box.top : bottom };
}

/**
 * Scrolls as little as shows each part in turn, so where not all fit, the later ones stay in sight.
 * `scrollIntoView` would not do: it knows nothing of the dock, whose height varies.
 * @param {Element | null} board @param {string[]} selectors
 */
export function bringIntoView(board, selectors) {
  const stage = board?.closest(".stage");
  if (!board || !stage) return;
  for (const selector of selectors) {
    for (const part of [...board.querySelectorAll(selector)].reverse()) {
      const { top, bottom, height } = part.getBoundingClientRect();
      if (!height || part.closest(".tv-dock")) continue;
      const clear = clearSpan(stage);
      const margin = part.matches(".tv-card") ? MARK_PX : 0;
      const covered = Math.ceil(bottom + margin - clear.bottom);
      const spare = Math.floor(top - margin - clear.top);
      stage.scrollBy(0, Math.min(Math.max(0, covered), spare));
    }
  }
}

const OWN_GUESTS = ".tv-own .tv-interior";
const MAY_LEAVE = '.tv-own .tv-table [data-look="open"]';
const OFFER = ".tv-active > .tv-cards";

/** @type {Record<string, string[]>} */
const DECIDED_ON = {
  roll: [OFFER, OWN_GUESTS],
  hire: [OWN_GUESTS, OFFER, MAY_LEAVE],
  serve: [OWN_GUESTS],
  improve: [OFFER],
};

/** Where both do not fit, the guest to hire stays in sight rather than the one who leaves. */
const SUGGESTED = ".tv-card.suggested";
const CHOSEN = '.tv-card:is([data-look="chosen"], [data-look="queued"])';

/**
 * Each decision starts with its cards in view. They stay so when a strip or the dock takes more
 * room, unless the player has scrolled or unfolded something since.
 * @param {{current: HTMLElement | null}} root @param {Props} props
 */
export function useDecisionInView(root, { snapshot, mode, suggestion, focus }) {
  const { decision, view } = snapshot;
  useLayoutEffect(() => {
    const board = root.current;
    const stage = board?.closest(".stage");
    const dock = board?.querySelector(".tv-dock");
    if (!board || !stage || !dock) return;
    const pointed = focus ? [`[data-focus~="${CSS.escape(focus)}"]`] : [];
    // One who waits has the standings instead, which say who is still deciding.
    const decidedOn = decision === null ? [] : DECIDED_ON[view.phase];
    const wanted = [...decidedOn, CHOSEN, ...pointed, SUGGESTED];
    let placed = 0;
    let size = "";
    const place = () => {
      const now = `${stage.clientWidth} ${stage.clientHeight}`;
      // From the top only on a new stage: the cards must not bob as the dock's words change.
      if (now !== size) stage.scrollTo(0, 0);
      bringIntoView(board, wanted);
      [placed, size] = [stage.scrollTop, now];
    };
    place();
    const watcher = new ResizeObserver(() => {
      const turned = !size.startsWith(`${stage.clientWidth} `);
      const left = stage.scrollTop !== placed || board.querySelector(".tv-unfolded");
      if (turned || !left) place();
    });
    watcher.observe(stage);
    watcher.observe(dock);
    return () => watcher.disconnect();
  }, [mode, decision, view.round, view.phase, focus, JSON.stringify(suggestion)]);
}
