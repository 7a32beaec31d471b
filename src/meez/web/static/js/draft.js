import { useState } from "./ui.js";

/** @type {Map<string, unknown>} */
const drafts = new Map(history.state?.drafts);
if (drafts.size) history.replaceState({ ...history.state, drafts: undefined }, "");

/** For the next load of this page alone, where storage may not work. */
export const handOverDrafts = () =>
  history.replaceState({ ...history.state, drafts: [...drafts] }, "");

/** @param {string} key */
function saved(key) {
  try {
    return JSON.parse(sessionStorage.getItem(`meez:draft:${key}`) ?? "null");
  } catch {
    return null;
  }
}

/**
 * State for a half-made choice. It outlives its component and, where storage works, a reload.
 * A new key starts again from `initial`.
 * @template T plain JSON
 * @param {string} key
 * @param {T} initial
 * @returns {[T, (value: T) => void]}
 */
export function useDraft(key, initial) {
  const [, redraw] = useState({});
  if (!drafts.has(key)) drafts.set(key, saved(key));
  /** @param {T} value */
  function change(value) {
    drafts.set(key, value);
    redraw({});
    try {
      sessionStorage.setItem(`meez:draft:${key}`, JSON.stringify(value));
    } catch {
      // The draft then lasts only as long as the page.
    }
  }
  return [/** @type {T} */ (drafts.get(key) ?? initial), change];
}
