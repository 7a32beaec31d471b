/** Those who stand at the gate, and what they say. */

import { t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html } from "../../js/ui.js";
import { Face, Picture } from "./art.js";
import { Tally } from "./cards.js";
import { inWords } from "./goods.js";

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

/** @param {{table: Table, seat: number, sheriff?: boolean, title: string, line: string}} props */
const Notice = ({ table, seat, sheriff, title, line }) => html`
  <div class="sh-scene">
    <${Figure} table=${table} seat=${seat} mood="glad" sheriff=${sheriff} />
    <p class="sh-banner"><b>${title}</b><span>${line}</span></p>
  </div>`;

/** @param {{table: Table, event: import("../../js/board.d.ts").GameEvent}} props */
export function NewRound({ table, event: { round, sheriff } }) {
  const { names, board } = table.snapshot;
  const { rounds } = board;
  return html`<${Notice} table=${table} seat=${sheriff} sheriff
    title=${round === rounds ? t("The last round!") : t("Round {round} of {rounds}", { round, rounds })}
    line=${t("{name} is sheriff", { name: names[sheriff] })} />`;
}

/** @param {{table: Table}} props */
export function Shut({ table }) {
  const { view, names, winners } = table.snapshot;
  const best = { names: (winners ?? []).map((seat) => names[seat]) };
  return html`<${Notice} table=${table} seat=${winners?.[0] ?? view.sheriff} title=${t("The gate is shut")}
    line=${t("The best in town: {names}", best)} />`;
}
