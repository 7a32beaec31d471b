/**
 * What the server wrote into the document. Each page gets its own further fields as props.
 * @typedef {object} PageData
 * @property {"error" | "home" | "learn" | "replay" | "rules" | "table" | "workshop" | "print" | "score"} page
 * @property {string} build changes with every upgrade of the server
 * @property {Record<string, import("./api.js").GameInfo[]>} games by language
 * @property {Record<string, string>} catalogues each one's address, by language
 */

/** @type {PageData} */
export const pageData = JSON.parse(document.getElementById("page-data")?.textContent ?? "{}");
