/** A tap counts only for a button that the player had time to see. */
import { useEffect, useMemo, useState } from "./ui.js";

/** Longer than the gap in a double tap, and shorter than it takes to read a button and reach it. */
const SETTLE_MS = 450;
/** `css/base.css` names these too, so that a tap on one that is settling shows no press. */
const CONTROLS = "button, a[href], label";

let quietUntil = 0;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** Shuts off whatever takes the tapped control's place, for the second tap. @param {MouseEvent} tap */
function watchPlace({ target, clientX, clientY }) {
  const tapped = controlOf(target);
  const action = tapped?.getAttribute("data-action");
  const until = performance.now() + SETTLE_MS;
  quietUntil = until;
  function check() {
    const left = until - performance.now();
    if (left <= 0) return;
    const under = controlOf(document.elementFromPoint(clientX, clientY));
    if (under && (under !== tapped || under.getAttribute("data-action") !== action)) {
      under.setAttribute("data-new", "");
      setTimeout(() => under.removeAttribute("data-new"), left);
    }
    requestAnimationFrame(check);
  }
  requestAnimationFrame(check);
}

/** @param {MouseEvent} event */
function checkTap(event) {
  const early =
    event.target instanceof HTMLDialogElement
      ? performance.now() < quietUntil
      : controlOf(event.target)?.closest("[data-settling], [data-new]");
  if (early) {
    event.preventDefault();
    event.stopPropagation();
  } else if (event.detail && controlOf(event.target)) watchPlace(event);
}

export function guardTaps() {
  addEventListener("click", checkTap, true);
  // A key that is held down would press one button after another.
  addEventListener("keydown", (event) => {
    if (event.repeat && event.key === "Enter" && controlOf(event.target)) event.preventDefault();
  });
}

/**
 * The `data-settling` attribute of whatever holds the controls for `subject`. It is set for a
 * moment whenever that changes.
 * @param {unknown} subject
 */
export function useSettling(subject) {
  const change = useMemo(() => ({}), [subject]);
  const [settled, settle] = useState(/** @type {object | null} */ (null));
  useEffect(() => {
    const timer = setTimeout(() => settle(change), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [change]);
  return settled === change ? undefined : "";
}
