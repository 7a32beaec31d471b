/** The pictures of `art/pictures.svg`, and the faces that are stacked from them. */
import { pictureSheet } from "../../js/board/art.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html } from "../../js/ui.js";

const ANIMALS = ["fox", "owl", "hare", "cat", "bear", "lion"];

// By way of the folder above, since the bundle puts this module in each board's own folder.
const Drawing = pictureSheet(new URL("../sheriff_common/art/pictures.svg", import.meta.url));

/** What draws each picture that only one board has. @type {Map<string, typeof Drawing>} */
const added = new Map();

/** Lets `Picture` draw these from a board's own sheet. @param {URL} file @param {string[]} names */
export function addPictures(file, names) {
  const sheet = pictureSheet(file);
  for (const name of names) added.set(name, sheet);
}

/** @param {{name: string, class?: string, viewBox?: string}} props */
export const Picture = (props) =>
  html`<${added.get(props.name) ?? Drawing} ...${props} class=${classes("sh-picture", props.class)} />`;

/**
 * A seat's animal.
 * @param {{seat: number, mood?: import("./types.d.ts").Mood, sheriff?: boolean, liar?: boolean}} props
 */
export const Face = ({ seat, mood = "calm", sheriff, liar }) => html`
  <span class="sh-face">
    <${Picture} name=${ANIMALS[seat]} />
    <${Picture} name=${mood} />
    ${sheriff && html`<${Picture} name="hat" class="sh-hat" />`}
    ${liar && html`<${Picture} name="nose" viewBox="0 0 64 20" class="sh-nose" />`}
  </span>`;

/** A face on its seat's colour: the player's marker. @param {Parameters<typeof Face>[0]} props */
export const Portrait = (props) => html`
  <span class="sh-portrait" style=${{ background: seatColour(props.seat) }}>
    <${Face} ...${props} />
  </span>`;
