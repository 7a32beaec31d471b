/** The view library, as every page and board imports it. */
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

/** A class attribute from the names that are not false. @param {unknown[]} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** Whether the player asked for less motion. CSS animations stop by themselves. */
export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
