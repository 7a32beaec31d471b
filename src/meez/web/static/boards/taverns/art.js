/** The pictures, drawn from the two sheets in `art/`. */
import { pictureSheet } from "../../js/board/art.js";
import { classes, html } from "../../js/ui.js";

const PEOPLE = new Set(
  `beggar shepherd washer farmer miller fisher weaver baker hunter monk carter scribe smith judge
  trader knight countess minstrel herald mayor stranger waiter server host brewer`.split(/\s+/),
);
const FURNITURE = new Set(
  "cashbox fireplace tapestry guestbook bench table cellar signboard".split(" "),
);

const Person = pictureSheet(new URL("art/people.svg", import.meta.url));
const Thing = pictureSheet(new URL("art/things.svg", import.meta.url));

/** @param {{name: string, kind?: string, dye?: string}} props */
export const Art = ({ name, kind, dye }) => html`
  <${PEOPLE.has(name) ? Person : Thing} name=${name} class=${classes("tv-art", kind)} color=${dye} />`;

/** A small picture in a line of text. @param {{name: string}} props */
export const Token = ({ name }) => html`<${Art} name=${name} kind="tv-token" />`;

/**
 * A card's picture. A new card that chose none is a stranger or a crate in a colour of its own.
 * @param {{card: {kind: string, pile: string, picture?: string}}} props
 */
export function Portrait({ card: { kind, pile, picture } }) {
  if (!picture && (PEOPLE.has(kind) || FURNITURE.has(kind))) {
    return html`<${Art} name=${kind} kind="tv-portrait" />`;
  }
  const hue = [...kind].reduce((sum, letter) => (sum * 47 + letter.charCodeAt(0)) % 360, 0);
  const name = picture ?? (pile === "equipment" || pile === "upgrades" ? "crate" : "stranger");
  return html`<${Art} name=${name} kind="tv-portrait" dye=${`hsl(${hue} 42% 48%)`} />`;
}

/** @typedef {"white" | "green" | "gold"} Colour */

/** A gold die has a wild face. @param {{colour: Colour, face?: number}} props */
export const Die = ({ colour, face }) => html`
  <${Thing} name=${`die-${colour}`} overlay=${face ? `pips-${face}` : undefined}
    class=${`tv-art tv-die tv-${colour}`} />`;
