/** On a small screen, the card that a hint marks may lie under the dock or off the stage. */
import { useLayoutEffect } from "../../js/ui.js";

/** Room for the mark, which lies outside its card. */
const MARGIN_PX = 12;

/** The dock's height varies, so no scroll margin would do. @param {Element} card @param {Element} dock */
function showAbove(card, dock) {
  const stage = card.closest(".stage");
  if (!stage) return;
  const { top, bottom } = card.getBoundingClientRect();
  const covered = bottom + MARGIN_PX - dock.getBoundingClientRect().top;
  const spare = top - MARGIN_PX - stage.getBoundingClientRect().top;
  stage.scrollBy(0, Math.min(Math.max(0, covered), spare));
}

/** @param {{current: HTMLElement | null}} root @param {import("./types.js").Move | null} suggestion */
export function useSuggestionInView(root, suggestion) {
  useLayoutEffect(() => {
    const dock = root.current?.querySelector(".tv-dock");
    const cards = [...(root.current?.querySelectorAll(".tv-card.suggested") ?? [])];
    // Where both do not fit, the guest to hire stays in sight rather than the one who leaves.
    if (dock) for (const card of cards.reverse()) showAbove(card, dock);
  }, [JSON.stringify(suggestion)]);
}
