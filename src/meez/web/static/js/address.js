/** The root of this Meez, which may lie under a sub-path. */
const root = new URL(document.documentElement.dataset.root ?? "/", location.href);

/** The full address of a page or route, such as `api/tables`. @param {string} path */
export const address = (path) => new URL(path, root).href;

/** The full address of a file in `static/`. @param {string} path */
export const asset = (path) => new URL(`../${path}`, import.meta.url).href;

/**
 * Puts these in the page's query, for a reload or a shared link. Null takes one out.
 * @param {Record<string, string | number | null>} values
 */
export function keepInAddress(values) {
  const here = new URL(location.href);
  for (const [key, value] of Object.entries(values)) {
    if (value === null) here.searchParams.delete(key);
    else here.searchParams.set(key, `${value}`);
  }
  try {
    if (here.href !== location.href) history.replaceState(history.state, "", here);
  } catch {
    // Safari refuses many changes in a row, which must not stop the page.
  }
}
