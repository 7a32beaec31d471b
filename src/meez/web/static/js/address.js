/** The root of this Meez, which may lie under a sub-path. */
const root = new URL(document.documentElement.dataset.root ?? "/", location.href);

/** The full address of a page or route, such as `api/tables`. @param {string} path */
export const address = (path) => new URL(path, root).href;

/** The full address of a file in `static/`. @param {string} path */
export const asset = (path) => new URL(`../${path}`, import.meta.url).href;
