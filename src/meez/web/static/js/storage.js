/** What a browser remembers. Some chat apps' browsers throw at any touch of storage. */

const PREFIX = "meez:";

/** @param {string} key */
function stored(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * The tab's own memory. It outlives a reload with no cookie or storage, and unlike the tab's
 * address, nobody can share it.
 * @returns {Record<string, unknown>}
 */
const inTab = () => history.state ?? {};

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export const recall = (key, fallback) => stored(key) ?? inTab()[key] ?? fallback;

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    history.replaceState({ ...inTab(), [key]: value }, "");
  }
}
