/** Those who stand at the gate, and what they say. */
import { t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html } from "../../js/ui.js";
import { Face, Picture } from "./art.js";
import { Tally } from "./cards.js";
import { inWords } from "./catalogue.js";

/** @import { Mood, Table } from "./types.d.ts" */

/** @param {{table: Table, seat: number, mood: Mood, sheriff?: boolean, liar?: boolean}} props */
export const Figure = ({ table, seat, ...looks }) => html`
  <div class=${classes("sh-figure", looks.sheriff ? "sheriff" : "merchant", looks.mood)}>
    <${Face} seat=${seat} ...${looks} />
    <bdi class="sh-figure-name" style=${{ background: seatColour(seat) }}>
      ${table.snapshot.names[seat]}
    </bdi>
  </div>`;

/** @param {{table: Table, declared: string[], bribe: number}} props */
export const Declaration = ({ table, declared, bribe }) => html`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${Tally} cards=${table.cards} pile=${declared} /></span>
    <q>${inWords(table.cards, declared)}</q>
    ${
      bribe > 0 &&
      html`<span class="sh-offer">
        <${Picture} name="coin" />${t("Bribe: {count}", { count: bribe })}
      </span>`
    }
  </div>`;
