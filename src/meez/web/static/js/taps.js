/** A tap counts only for a button that the player had time to see. */
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "./ui.js";

/** Longer than the gap in a double tap, and shorter than it takes to read a button and reach it. */
const SETTLE_MS = 450;
/** A button that has moved less than this is still where it was seen. */
const SAME_PLACE_PX = 12;
/** `css/base.css` names these too, so that a tap on one that is settling shows no press. */
const CONTROLS = "button, a[href], label";
/** No controls, but a tap on one leaves a sheet. */
const TAKE_TAPS = "dialog, .chart *";

/** @type {{at: number, x: number, y: number, control: Element, action: string | null, scrolls: Map<Element, number>} | undefined} */
let last;

/** @param {EventTarget | null} target */
const controlOf = (target) => (target instanceof Element ? target.closest(CONTROLS) : null);

/** @type {WeakMap<Element, number>} */
const unmarking = new WeakMap();

/** @param {Element} control @param {number} ms */
function markNew(control, ms) {
  control.setAttribute("data-new", "");
  clearTimeout(unmarking.get(control));
  unmarking.set(
    control,
    setTimeout(() => control.removeAttribute("data-new"), ms),
  );
}

/** @param {Element | null} element @returns {number} */
const scrollOf = (element) => (element ? element.scrollTop + scrollOf(element.parentElement) : 0);

/** Whether this control has taken the place of the one that was tapped last. @param {Element} control */
function isReplacement(control) {
  if (!last) return false;
  const { left, right, top, bottom } = control.getBoundingClientRect();
  const there = left <= last.x && last.x <= right && top <= last.y && last.y <= bottom;
  return there && (control !== last.control || control.getAttribute("data-action") !== last.action);
}

/** Marks a replacement as it appears, so that it shows no press either. @param {NonNullable<typeof last>} tap */
function watchPlace(tap) {
  const until = performance.now() + SETTLE_MS;
  function check() {
    const left = until - performance.now();
    if (left <= 0 || last !== tap) return;
    const under = controlOf(document.elementFromPoint(tap.x, tap.y));
    if (under && !under.hasAttribute("data-new") && isReplacement(under)) markNew(under, left);
    requestAnimationFrame(check);
  }
  requestAnimationFrame(check);
}

/** @param {MouseEvent} event */
function checkTap(event) {
  const { target, timeStamp: at, clientX: x, clientY: y, detail } = event;
  const control = controlOf(target);
  // By the taps' own times, since a busy page may handle the second one late.
  const second = detail > 0 && last && at - last.at < SETTLE_MS;
  // Whoever has scrolled to a control means it.
  const replaced = control
    ? isReplacement(control) && scrollOf(control) === (last?.scrolls.get(control) ?? 0)
    : target instanceof Element && target.matches(TAKE_TAPS);
  if ((second && replaced) || control?.closest("[data-settling], [data-new]")) {
    event.preventDefault();
    event.stopPropagation();
  } else if (detail && control) {
    const all = [...document.querySelectorAll(CONTROLS)];
    const scrolls = new Map(all.map((one) => [one, scrollOf(one)]));
    last = { at, x, y, control, action: control.getAttribute("data-action"), scrolls };
    watchPlace(last);
  }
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

/** @param {Element | null} holder */
const placesIn = (holder) =>
  new Map(
    [...(holder?.querySelectorAll("button:not(dialog *)") ?? [])].map((button) => [
      button,
      { box: button.getBoundingClientRect(), action: button.getAttribute("data-action") },
    ]),
  );

/**
 * A `ref` for what holds a board. A button in it that news from the table brings, moves or gives
 * another job takes no tap for a moment: a thumb may be on its way to what was there.
 */
export function useSteadyButtons() {
  const holder = useRef(/** @type {HTMLElement | null} */ (null));
  const before = placesIn(holder.current); // While drawing, the page is still as it was seen.
  useLayoutEffect(() => {
    for (const [button, { box, action }] of placesIn(holder.current)) {
      const old = before.get(button);
      const sides = /** @type {const} */ (["left", "right", "top", "bottom"]);
      const steady =
        old?.action === action &&
        sides.every((side) => Math.abs(old.box[side] - box[side]) < SAME_PLACE_PX);
      if (!steady) markNew(button, SETTLE_MS);
    }
  });
  return holder;
}
