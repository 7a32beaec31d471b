/** The key, names and figures that a new card starts with. */
import { valueAt } from "../places.js";

/** @import { Editing, Field } from "./types.js" */

const LONGEST_STEM = 34; // a key or a name has 40 letters at most
const COUNTED = / \([0-9۰-۹]+\)$/;

/** Whether the editor made this name up, as "silk (2)". @param {unknown} name */
export const isMadeUp = (name) => COUNTED.test(`${name}`);

/** The draft's cards and the preset's, which an undo may bring back. @param {Editing} editing @returns {[string, any][]} */
const allCards = ({ rules, checked: { tables, usual } }) =>
  tables
    .filter(({ kind }) => kind === "cards")
    .flatMap(({ key }) => [rules, usual].flatMap((one) => Object.entries(one[key] ?? {})));

/** @param {Editing} editing @param {string} key */
const isTaken = (editing, key) => allCards(editing).some(([other]) => other === key);

/** @param {number} first @param {(count: number) => boolean} taken */
function firstFree(first, taken) {
  let count = first;
  while (taken(count)) count++;
  return count;
}

/** @param {Editing} editing @param {string} stem @param {number} first */
const freeKey = (editing, stem, first) =>
  `${stem}_${firstFree(first, (count) => isTaken(editing, `${stem}_${count}`))}`;

/** @param {Editing} editing @param {Record<string, string>} stems by language @param {number} first */
function freeNames(editing, stems, first) {
  /** @param {number} count */
  const names = (count) =>
    Object.entries(stems).map(([tongue, stem]) => {
      const short = [...stem.replace(COUNTED, "")].slice(0, LONGEST_STEM).join("");
      return [tongue, `${short} (${count.toLocaleString(tongue)})`];
    });
  const used = allCards(editing).flatMap(([, card]) => Object.values(card.name ?? {}));
  const free = firstFree(first, (count) => names(count).some(([, name]) => used.includes(name)));
  return Object.fromEntries(names(free));
}

/** It has the first card's figures, and a picture that no other has. @param {Editing} editing @param {Field} table @returns {[string, object]} */
export function newCard(editing, table) {
  const model = Object.values(editing.checked.rules[table.key] ?? {})[0] ?? table.blank;
  const { name: _name, ...card } = /** @type {Record<string, unknown>} */ (model);
  for (const { key, choices } of table.fields.filter(({ kind }) => kind === "picture")) {
    const used = allCards(editing).map(([other, figures]) => figures[key] ?? other);
    card[key] = choices.find(({ value }) => !used.includes(value))?.value;
    if (!card[key]) delete card[key];
  }
  if (table.name_fields.length) card.name = freeNames(editing, editing.checked.new_name, 1);
  return [freeKey(editing, "card", 1), card];
}

/** @param {Editing} editing @param {Field} table @param {string} source @returns {[string, object]} */
export function copyOf(editing, table, source) {
  const copy = { ...valueAt(editing.rules, [table.key, source]) };
  for (const { key, kind, choices } of table.fields) {
    if (kind === "picture" && choices.some(({ value }) => value === source)) copy[key] ??= source;
  }
  const { en = source, fa = en } = {
    ...valueAt(editing.checked.cards, [source])?.name,
    ...copy.name,
  };
  if (table.name_fields.length) copy.name = freeNames(editing, { en, fa }, 2);
  return [freeKey(editing, source.replace(/_\d+$/, "").slice(0, LONGEST_STEM), 2), copy];
}

/** A key from its English name, which reads better in a file. @param {Editing} editing @param {any} card */
export function keyFromName(editing, card) {
  const key = `${card?.name?.en ?? ""}`.trim().toLowerCase().replace(/\s+/g, "_");
  return /^[a-z][a-z0-9_]{0,39}$/.test(key) && !isTaken(editing, key) ? key : null;
}
