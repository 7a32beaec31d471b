import { html } from "../ui.js";

const SEAT_COLOURS = 6;

/** The CSS colour of a seat. White text reads on each. @param {number} seat */
export const seatColour = (seat) => `var(--seat-${seat % SEAT_COLOURS})`;

/** A player's marker: their initial on their seat's colour. @param {{seat: number, name: string}} props */
export const Avatar = ({ seat, name }) => html`
  <span class="avatar" aria-hidden="true" style=${{ background: seatColour(seat) }}>
    ${(name.match(/[\p{L}\p{N}]/u)?.[0] ?? [...name][0] ?? "").toUpperCase()}
  </span>`;
