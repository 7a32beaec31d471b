/** The key, names and figures that a new card starts with. */
import { language, t } from "../../i18n.js";
import { valueAt } from "../places.js";

/** @import { Editing, Field } from "./types.js" */

const LONGEST_STEM = 34; // a key or a name has 40 letters at most

/** @param {Editing} editing @param {string} key */
const isTaken = ({ rules, checked: { tables, usual } }, key) =>
  tables.some(
    (table) =>
      table.kind === "cards" && [rules, usual].some((one) => valueAt(one, [table.key, key])),
  );

/** @param {Editing} editing @param {string} stem @param {number} first */
function freeKey(editing, stem, first) {
  let count = first;
  while (isTaken(editing, `${stem}_${count}`)) count++;
  return { key: `${stem}_${count}`, count };
}

/** @param {Editing} editing @param {Field} table @returns {[string, object]} */
export function newCard(editing, table) {
  const { key, count } = freeKey(editing, "card", 1);
  const model = Object.values(editing.checked.rules[table.key] ?? {})[0] ?? table.blank;
  const pictures = table.fields.filter(({ kind }) => kind === "picture").map(({ key }) => key);
  const figures = Object.entries(model).filter(([own]) => ![...pictures, "name"].includes(own));
  const name = table.name_fields.length > 0 && { [language]: t("New card {count}", { count }) };
  return [key, { ...Object.fromEntries(figures), ...(name && { name }) }];
}

/** @param {Editing} editing @param {Field} table @param {string} source @returns {[string, object]} */
export function copyOf(editing, table, source) {
  const { key, count } = freeKey(editing, source.replace(/_\d+$/, "").slice(0, LONGEST_STEM), 2);
  const copy = { ...valueAt(editing.rules, [table.key, source]) };
  for (const { key: own, kind, choices } of table.fields) {
    if (kind === "picture" && choices.some(({ value }) => value === source)) copy[own] ??= source;
  }
  const named = { ...valueAt(editing.checked.cards, [source])?.name, ...copy.name };
  /** @param {"en" | "fa"} tongue */
  const numbered = (tongue) => {
    const stem = [...(named[tongue] ?? source).replace(/ [0-9۰-۹]+$/, "")].slice(0, LONGEST_STEM);
    return `${stem.join("")} ${count.toLocaleString(tongue)}`;
  };
  if (table.name_fields.length) copy.name = { en: numbered("en"), fa: numbered("fa") };
  return [key, copy];
}

/** A key from its English name, which reads better in a file. @param {Editing} editing @param {any} card */
export function keyFromName(editing, card) {
  const key = `${card?.name?.en ?? ""}`.trim().toLowerCase().replace(/\s+/g, "_");
  return /^[a-z][a-z0-9_]{0,39}$/.test(key) && !isTaken(editing, key) ? key : null;
}
