import { useEffect } from "../ui.js";

/** Scrolls the board just so far that the part is clear of the dock. Its top comes first. @param {Element} part */
function bringIntoView(part) {
  const stage = part.closest(".stage");
  if (!stage || part.closest(".dock")) return part.scrollIntoView({ block: "nearest" });
  const [box, room] = [part.getBoundingClientRect(), stage.getBoundingClientRect()];
  const dock = stage.querySelector(".dock")?.getBoundingClientRect();
  const below = dock && dock.left < box.right && box.left < dock.right;
  const floor = below ? Math.min(dock.top, room.bottom) : room.bottom;
  stage.scrollBy(0, Math.min(box.top - room.top, Math.max(0, box.bottom - floor)));
}

/** Outlines the part of the board that a step speaks of. @param {string | null | undefined} focus @param {number} at */
export function usePointer(focus, at) {
  useEffect(() => {
    const named = focus ? document.querySelectorAll(`[data-focus~="${CSS.escape(focus)}"]`) : [];
    const parts = [...named].filter((part) => part.getClientRects().length > 0);
    for (const part of parts) part.setAttribute("data-pointed", "");
    if (parts[0]) bringIntoView(parts[0]);
    return () => {
      for (const part of parts) part.removeAttribute("data-pointed");
    };
  }, [focus, at]);
}
