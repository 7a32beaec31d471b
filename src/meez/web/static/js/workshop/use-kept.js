import { useListener, useRef, useState } from "../ui.js";
import { same } from "./places.js";

/**
 * A value that this browser keeps. It follows other tabs, or an older one would write over their work.
 * @template T
 * @param {() => T} first @param {() => T | null} read @param {(value: T) => void} write
 * @returns {[T, (next: (now: T) => T) => void]}
 */
export function useKept(first, read, write) {
  const [value, setValue] = useState(first);
  // Two taps may come before the page is drawn again.
  const latest = useRef(value);
  /** @param {T} next */
  function show(next) {
    latest.current = next;
    setValue(next);
  }
  function follow() {
    const kept = read();
    if (kept && !same(kept, latest.current)) show(kept);
  }
  useListener(window, "storage", follow);
  useListener(window, "pageshow", follow);
  return [
    value,
    (next) => {
      show(next(latest.current));
      write(latest.current);
    },
  ];
}
