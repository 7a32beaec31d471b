/** The view library, as every page and board imports it. */

import { useLayoutEffect } from "../vendor/hooks.js";
import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export {
  useCallback,
  useEffect,
  useErrorBoundary,
  useId,
  useLayoutEffect,
  useMemo,
  useReducer,
  useRef,
  useState,
} from "../vendor/hooks.js";
export { Fragment, render } from "../vendor/preact.js";

export const html = htm.bind(h);

/**
 * Keeps the first render's `listener` attached. A plain effect would attach it only after the
 * component is painted, and miss what happens in between.
 * @template {Event} Fired
 * @param {EventTarget} target @param {string} type @param {(event: Fired) => void} listener
 */
export function useListener(target, type, listener) {
  useLayoutEffect(() => {
    const untyped = /** @type {EventListener} */ (listener);
    target.addEventListener(type, untyped);
    return () => target.removeEventListener(type, untyped);
  }, []);
}

/** A class attribute from the names that are not false. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Whether the player asked for less motion. CSS animations stop by themselves. */
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
