/** What a merchant says at the gate. */
import { t } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { Tally } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";

/** @import { Table } from "./types.d.ts" */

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
