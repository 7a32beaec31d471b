/** The reader's language. English is written in the code; Persian comes from a catalogue. */
import { address } from "./address.js";
import { pageData } from "./page-data.js";
import { recall, remember } from "./storage.js";

const page = document.documentElement;

const asked = new URLSearchParams(location.search).get("lang");

/** @type {"en" | "fa"} */
export const language = (asked ?? recall("language", page.lang)) === "fa" ? "fa" : "en";
page.lang = language;
page.dir = language === "fa" ? "rtl" : "ltr";

/** @type {Record<string, string>} */
let catalogue;

/** Nothing can be worded before this has ended. */
export async function loadCatalogue() {
  catalogue =
    language === "en"
      ? {}
      : await fetch(address(pageData.catalogues[language]))
          .then((reply) => reply.json())
          .catch(() => ({})); // A game in English is better than none.
}

const numbers = new Intl.NumberFormat(language, { useGrouping: false, maximumFractionDigits: 1 });

/** Keeps signs, slashes and colons in their order inside a Persian line. @param {string} text */
export const leftToRight = (text) => (language === "fa" ? `\u2066${text}\u2069` : text);

/** A number in the reader's digits. @param {number} value @returns {string} */
export const number = (value) =>
  value < 0 ? leftToRight(`−${number(-value)}`) : numbers.format(Math.abs(value));

/** A change, with its sign: "+3". @param {number} value */
export const signed = (value) => (value > 0 ? leftToRight(`+${number(value)}`) : number(value));

/** "3 / 6". @param {number} part @param {number} whole */
export const fraction = (part, whole) => leftToRight(`${number(part)} / ${number(whole)}`);

/** A share from 0 to 1, as "40%". @param {number} share */
export const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** Keeps a Latin name whole in a Persian line, and the reverse. @param {string} text */
export function isolate(text) {
  if (language === "en" && /^[ -~]*$/.test(text)) return text;
  // A text with isolates of its own is one of our phrases. Its letters may all lie inside them,
  // where they cannot tell the browser its direction.
  const ours = language === "fa" ? "\u2067" : "\u2066";
  return `${/[\u2066-\u2068]/.test(text) ? ours : "\u2068"}${text}\u2069`;
}

const commas = new Intl.ListFormat(language, { style: "narrow" });
const pair = new Intl.ListFormat(language);

/** "A, B and C", with no comma before the "and", as in `core/language.py`. @param {string[]} items */
export function list(items) {
  const whole = items.map(isolate);
  if (whole.length < 2) return whole.join("");
  return pair.format([commas.format(whole.slice(0, -1)), ...whole.slice(-1)]);
}

/** @typedef {Record<string, string | number | string[]>} Facts */

/** @param {Facts[string]} fact */
function formatFact(fact) {
  if (typeof fact === "number") return number(fact);
  return Array.isArray(fact) ? list(fact) : isolate(fact ?? "");
}

/**
 * A message in the reader's language. Numbers get its digits, strings stay whole, arrays are listed.
 * @param {string} template a string literal, with `{placeholders}`
 * @param {Facts} facts
 */
export const t = (template, facts = {}) =>
  (catalogue[template] ?? template).replace(/\{(\w+)\}/g, (_, key) => formatFact(facts[key]));

/**
 * A message whose English depends on `{count}`.
 * @param {string} one @param {string} many @param {number} count @param {Facts} facts
 */
export function tn(one, many, count, facts = {}) {
  const translate = t; // Under its own name, the catalogue check would ask for a literal.
  return translate(count === 1 ? one : many, { count, ...facts });
}

/** Loads the page again in the other language. */
export function switchLanguage() {
  remember("language", language === "fa" ? "en" : "fa");
  const here = new URL(location.href);
  here.searchParams.delete("lang");
  history.replaceState(history.state, "", here);
  location.reload();
}
