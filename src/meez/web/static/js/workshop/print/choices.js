/** How to print, and which parts. The page's address keeps it. */
import { keepInAddress } from "../../address.js";
import { t } from "../../i18n.js";
import { Radios, Switch } from "../../parts/form.js";
import { html, useState } from "../../ui.js";

/** The first value of each is the usual one. */
const VALUES = {
  paper: ["a4", "letter"],
  ink: ["colour", "low"],
  backs: ["yes", "no"],
  contents: ["yes", "no"],
  rulebook: ["yes", "no"],
  cards: ["yes", "no"],
  changed: ["no", "yes"],
  boards: ["yes", "no"],
  tokens: ["yes", "no"],
};

/** @typedef {Record<keyof typeof VALUES, string>} Choices */
/** @typedef {(key: keyof Choices, value: string) => void} Choose */

/** @returns {[Choices, Choose]} */
export function useChoices() {
  const [choices, setChoices] = useState(() => {
    const query = new URLSearchParams(location.search);
    const asked = Object.entries(VALUES).map(([key, values]) => [
      key,
      values.find((value) => value === query.get(key)?.trim().toLowerCase()) ?? values[0],
    ]);
    return /** @type {Choices} */ (Object.fromEntries(asked));
  });
  return [
    choices,
    (key, value) => {
      keepInAddress({ [key]: value === VALUES[key][0] ? null : value });
      setChoices((now) => ({ ...now, [key]: value }));
    },
  ];
}

/** @param {{choices: Choices, choose: Choose, set?: import("./print-set.js").PrintSet}} props */
export function ChoiceControls({ choices, choose, set }) {
  /** @param {keyof Choices} key @param {string} label @param {string[]} labels */
  const radios = (key, label, labels) => html`
    <${Radios} label=${label} value=${choices[key]}
      choices=${VALUES[key].map((value, at) => ({ value, label: labels[at] }))}
      onChange=${(/** @type {string} */ value) => choose(key, value)} />`;
  /** @param {keyof Choices} key @param {string} label */
  const toggle = (key, label) => html`
    <${Switch} key=${key} label=${label} value=${choices[key] === "yes"}
      onChange=${(/** @type {boolean} */ on) => choose(key, on ? "yes" : "no")} />`;
  /** @param {string} shape */
  const has = (shape) => set?.piles.some((pile) => pile.shape === shape);
  const isVariant = choices.cards === "yes" && Boolean(set?.changes.length);
  return html`
    ${radios("paper", t("Paper"), [t("A4"), t("Letter")])}
    ${radios("ink", t("Ink"), [t("Full colour"), t("Save ink")])}
    <div>
      ${toggle("backs", t("Double-sided, with backs"))}
      ${toggle("contents", t("List of contents"))}
      ${Boolean(set?.sections.length) && toggle("rulebook", t("Rulebook"))}
      ${has("card") && toggle("cards", t("The cards"))}
      ${has("card") && isVariant && toggle("changed", t("Only new and changed cards"))}
      ${(has("board") || Boolean(set?.tracks.length)) && toggle("boards", t("Boards and tracks"))}
      ${has("token") && toggle("tokens", t("Coins and markers"))}
    </div>`;
}
