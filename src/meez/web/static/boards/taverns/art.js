/** The pictures, drawn from two sprite sheets. */
import { asset } from "../../js/address.js";
import { classes, html } from "../../js/ui.js";

const PEOPLE = new Set(
  `beggar shepherd washer farmer miller fisher weaver baker hunter monk carter scribe smith judge
  trader knight countess minstrel herald mayor stranger waiter server host brewer`.split(/\s+/),
);
const FURNITURE = new Set(
  "cashbox fireplace tapestry guestbook bench table cellar signboard".split(" "),
);

/** @param {string} name */
export const sprite = (name) =>
  `${asset(`boards/taverns/art/${PEOPLE.has(name) ? "people" : "things"}.svg`)}#${name}`;

/** @param {{name: string, kind?: string, dye?: string}} props */
export const Art = ({ name, kind, dye }) => html`
  <svg class=${classes("tv-art", kind)} viewBox="0 0 64 64" aria-hidden="true" color=${dye}>
    <use href=${sprite(name)} />
  </svg>`;

/** A small picture in a line of text. @param {{name: string}} props */
export const Token = ({ name }) => html`<${Art} name=${name} kind="tv-token" />`;

/**
 * A card's picture. One from a user's rules file is a stranger or a crate in a colour of its own.
 * @param {{card: {kind: string, pile: string}}} props
 */
export function Portrait({ card: { kind, pile } }) {
  if (PEOPLE.has(kind) || FURNITURE.has(kind)) {
    return html`<${Art} name=${kind} kind="tv-portrait" />`;
  }
  const hue = [...kind].reduce((sum, letter) => (sum * 47 + letter.charCodeAt(0)) % 360, 0);
  const name = pile === "equipment" || pile === "upgrades" ? "crate" : "stranger";
  return html`<${Art} name=${name} kind="tv-portrait" dye=${`hsl(${hue} 42% 48%)`} />`;
}

/** @typedef {"white" | "green" | "gold"} Colour */

/** A gold die has a wild face. @param {{colour: Colour, face?: number}} props */
export const Die = ({ colour, face }) => html`
  <svg class=${`tv-art tv-die tv-${colour}`} viewBox="0 0 64 64" aria-hidden="true">
    <use href=${sprite(`die-${colour}`)} />
    ${face ? html`<use href=${sprite(`pips-${face}`)} />` : null}
  </svg>`;
