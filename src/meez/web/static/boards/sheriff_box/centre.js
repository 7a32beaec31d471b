/** The middle of the table: the round, the race for each king, and the discards. */
import { fraction, number, t } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { html, useState } from "../../js/ui.js";
import { Pile } from "../sheriff_common/pile.js";
import { CardFace, goodLabel } from "./card-face.js";
import { Race } from "./race.js";

/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table, onClose: () => void}} props */
function Discards({ table, onClose }) {
  const { view } = table.snapshot;
  return html`
    <${Sheet} title=${t("Discards")} onClose=${onClose}>
      <div class="sh-holdings stack">
        <${Pile} table=${table} label=${goodLabel} Face=${CardFace} picture="seized"
          title=${t("All the discards")} pile=${view.discards} />
        <p class="muted">${t("Cards left in the deck: {count}", { count: view.deck_size })}</p>
      </div>
    <//>`;
}

/** @param {{table: Table}} props */
export function Centre({ table }) {
  const { snapshot, events } = table;
  const { view, board } = snapshot;
  const [open, setOpen] = useState(false);
  return html`
    <div class="sh-top">
      <p class="sh-round" data-focus="round">
        <span>${view.round === board.rounds ? t("Last round") : t("Round")}</span>
        <b>${fraction(view.round, board.rounds)}</b>
      </p>
      <${Race} snapshot=${snapshot} events=${events} />
      <button type="button" class="sh-round sb-discards" data-focus="discards" aria-haspopup="dialog"
        onClick=${() => setOpen(true)}>
        <span>${t("Discards")}</span> <b>${number(view.discards.length)}</b>
      </button>
    </div>
    ${open && html`<${Discards} table=${table} onClose=${() => setOpen(false)} />`}`;
}
