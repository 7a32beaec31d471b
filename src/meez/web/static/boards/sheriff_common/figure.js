/** A player who stands at the gate. */
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html } from "../../js/ui.js";
import { Face } from "./art.js";

/** @import { Mood, Table } from "./types.d.ts" */

/** @param {{table: Table, seat: number, mood: Mood, sheriff?: boolean, liar?: boolean}} props */
export const Figure = ({ table, seat, ...looks }) => html`
  <div class=${classes("sh-figure", looks.sheriff ? "sheriff" : "merchant", looks.mood)}>
    <${Face} seat=${seat} ...${looks} />
    <bdi class="sh-figure-name" style=${{ background: seatColour(seat) }}>
      ${table.snapshot.names[seat]}
    </bdi>
  </div>`;
