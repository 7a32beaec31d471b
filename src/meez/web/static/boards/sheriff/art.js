/** The pictures in `art/`, and the faces that are stacked from them. */
import { asset } from "../../js/address.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html } from "../../js/ui.js";

const ANIMALS = ["fox", "owl", "hare", "cat", "bear", "lion"];

/** @param {string} name */
export const pictureAddress = (name) => asset(`boards/sheriff/art/${name}.svg`);

/** A picture is decoration: words beside it say what it means. @param {{name: string, class?: string}} props */
export const Picture = ({ name, class: extra }) => html`
  <img class=${classes("sh-picture", extra)} src=${pictureAddress(name)} alt="" draggable=${false} />`;

/**
 * A seat's animal.
 * @param {{seat: number, mood?: import("./types.d.ts").Mood, sheriff?: boolean, liar?: boolean}} props
 */
export const Face = ({ seat, mood = "calm", sheriff, liar }) => html`
  <span class="sh-face">
    <${Picture} name=${ANIMALS[seat]} />
    <${Picture} name=${mood} />
    ${sheriff && html`<${Picture} name="hat" class="sh-hat" />`}
    ${liar && html`<${Picture} name="nose" class="sh-nose" />`}
  </span>`;

/** A face on its seat's colour: the player's marker. @param {Parameters<typeof Face>[0]} props */
export const Portrait = (props) => html`
  <span class="sh-portrait" style=${{ background: seatColour(props.seat) }}>
    <${Face} ...${props} />
  </span>`;

/** Fetches pictures early, so that a slow link does not spoil a reveal. @param {string[]} names */
export function preload(names) {
  for (const name of names) new Image().src = pictureAddress(name);
}
