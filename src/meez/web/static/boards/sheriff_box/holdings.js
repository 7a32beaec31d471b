/** One player's things in full, as far as the reader may see them, and their record at the gate. */
import { t } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { html } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { coinsInWords } from "../sheriff_common/cards.js";
import { Pile } from "../sheriff_common/pile.js";
import { isVerdict, record, recordInWords } from "../sheriff_common/verdicts.js";
import { CardFace, goodLabel } from "./card-face.js";
import { readVerdict } from "./merchants.js";

/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table, seat: number, onClose: () => void}} props */
export function Holdings({ table, seat, onClose }) {
  const { snapshot, events } = table;
  const player = snapshot.view.players[seat];
  const own = record(events.filter(isVerdict).map(readVerdict), seat);
  const empty = events.filter((event) => event.type === "promise_empty" && event.seat === seat);
  const looks = { table, label: goodLabel, Face: CardFace };
  return html`
    <${Sheet} title=${snapshot.names[seat]} onClose=${onClose}>
      <div class="sh-holdings stack">
        <div class="row wrap">
          <${Portrait} seat=${seat} sheriff=${seat === snapshot.view.sheriff} />
          <span class="chip"><${Picture} name="coin" />${coinsInWords(player.coins)}</span>
          ${empty.length > 0 && html`<span class="chip bad">${t("Empty promises: {count}", { count: empty.length })}</span>`}
        </div>
        ${own.suitcases.length > 0 && html`<p>${recordInWords(own)}</p>`}
        <${Pile} ...${looks} picture="stall" title=${t("Stall")} pile=${player.stall} />
        <${Pile} ...${looks} picture="mask" title=${t("Contraband")} pile=${player.contraband} size=${player.contraband_size} />
        <${Pile} ...${looks} picture="hand" title=${t("Hand")} pile=${player.hand} size=${player.hand_size} />
      </div>
    <//>`;
}
