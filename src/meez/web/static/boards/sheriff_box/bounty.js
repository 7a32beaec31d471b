/** A merchant's bounty: whose suitcase, and how many coins for opening it. */
import { t } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { toast } from "../../js/parts/toast.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { coinsInWords, HintMark } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { Amounts } from "./amounts.js";
import { claimOf, merchantsOf } from "./merchants.js";

/** @import { Bounty, Merchant, Table } from "./types.d.ts" */
/** @typedef {{table: Table, merchant: Merchant, bounty: Bounty | null, onChoose: (bounty: Bounty | null) => void}} Props */

/** @param {Props & {rivals: Merchant[], onClose: () => void}} props */
function BountySheet({ table, merchant, bounty, rivals, onChoose, onClose }) {
  const { snapshot, cards, suggestion } = table;
  const [seat, aim] = useState(bounty?.seat ?? rivals[0].seat);
  const hint = suggestion?.type === "bounty" ? suggestion : null;
  /** @param {Bounty | null} chosen */
  function choose(chosen) {
    onClose();
    onChoose(chosen);
  }
  const targets = rivals.map(
    (rival) => html`
      <button type="button" class=${classes("sb-option", hint?.seat === rival.seat && "suggested")}
        data-rival=${rival.seat} aria-pressed=${rival.seat === seat} onClick=${() => aim(rival.seat)}>
        <${Portrait} seat=${rival.seat} /><bdi class="sh-name">${snapshot.names[rival.seat]}</bdi>
        ${rival.trip.good && html`<q>${inWords(cards, claimOf(rival.trip))}</q>`}
        ${hint?.seat === rival.seat && html`<${HintMark} />`}
      </button>`,
  );
  return html`
    <${Sheet} title=${t("Put a bounty")} onClose=${onClose} wide>
      <div class="sb-sheet">
        <div>
          <h3><${Picture} name="bounty" />${t("On whose suitcase?")}</h3>
          <div class="sb-options rivals" role="group" aria-label=${t("On whose suitcase?")}>${targets}</div>
          <p class="muted">${t("You pay the sheriff only if that suitcase is inspected.")}</p>
          ${bounty && html`<button type="button" class="button" data-action="no-bounty" onClick=${() => choose(null)}>${t("No bounty")}</button>`}
        </div>
        <div>
          <${Amounts} title=${t("Tap the coins to put on it")} least=${1} most=${merchant.stakes.most_coins}
            suggested=${hint?.seat === seat ? hint.coins : null} label=${coinsInWords}
            onPick=${(/** @type {number} */ coins) => choose({ seat, coins })} />
        </div>
      </div>
    <//>`;
}

/** @param {Props} props `bounty` is a draft, or the one that was put */
export function BountyButton(props) {
  const { table, merchant, bounty } = props;
  const [open, setOpen] = useState(false);
  const rivals = merchantsOf(table.snapshot).filter(
    ({ seat, trip }) => seat !== merchant.seat && trip.step !== "sat_out",
  );
  if (!rivals.length || !merchant.stakes.most_coins) return null;
  const hinted = table.suggestion?.type === "bounty";
  const put = merchant.trip.bounty !== null;
  const refuse = () => toast(t("Your bounty is put. Take your move back to change it."));
  return html`
    <button type="button" class=${classes("button sb-bounty", hinted && "suggested", bounty && "chosen")}
      data-action="bounty" data-focus="bounty" aria-haspopup="dialog" onClick=${put ? refuse : () => setOpen(true)}>
      ${bounty ? html`<${Portrait} seat=${bounty.seat} />` : html`<${Picture} name="bounty" />`}
      <span>${bounty ? t("Bounty: {count}", { count: bounty.coins }) : t("Put a bounty")}</span>
      ${bounty && html`<span class="sr-only">(${table.snapshot.names[bounty.seat]})</span>`}
      ${hinted && html`<${HintMark} />`}
    </button>
    ${open && html`<${BountySheet} ...${props} rivals=${rivals} onClose=${() => setOpen(false)} />`}`;
}
