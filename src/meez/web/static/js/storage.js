/**
 * What a browser remembers. Some chat apps' browsers throw at any touch of storage. There the
 * tab's history entry stands in: it outlives a reload, and unlike the address nobody can share it.
 */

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
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export const recall = (key, fallback) => history.state?.[key] ?? stored(key) ?? fallback;

/** @param {string} key @param {unknown} value */
export function remember(key, value) {
  if (history.state?.[key] === undefined) {
    try {
      localStorage.setItem(PREFIX + key, JSON.stringify(value));
      return;
    } catch {
      // Falls through to the history entry.
    }
  }
  history.replaceState({ ...history.state, [key]: value }, "");
}

/**
 * Opens another page of this site, taking along what only this tab remembers.
 * @param {string} url
 * @returns {Promise<never>} never settles, so that a form stays busy until the page is gone
 */
export function go(url) {
  if (history.state) {
    history.pushState(history.state, "", url);
    location.reload();
  } else {
    addEventListener("pageshow", ({ persisted }) => persisted && location.reload());
    location.assign(url);
  }
  return new Promise(() => {});
}

const pageAddress = () => location.pathname + location.search;
const loadedAddress = pageAddress();

// After `go`, the browser takes both entries for one document, and Back would not load the other.
addEventListener("popstate", () => pageAddress() !== loadedAddress && location.reload());

addEventListener("click", (event) => {
  const link = event.target instanceof Element ? event.target.closest("a") : null;
  const special = event.ctrlKey || event.metaKey || link?.target || link?.hasAttribute("download");
  if (!history.state || link?.origin !== location.origin || special) return;
  event.preventDefault();
  go(link.href);
});
