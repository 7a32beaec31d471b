/** A merchant's sealed offer and bounty, which they may prepare while the others pack. */
import { useMoveList } from "../../js/board/move-list.js";
import { useDraft } from "../../js/draft.js";
import { t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { toast } from "../../js/parts/toast.js";
import { classes, html } from "../../js/ui.js";
import { BountyButton } from "./bounty.js";
import { Offers } from "./offers.js";
import { OwnSuitcase } from "./own-cards.js";
import { NO_BRIBE, written } from "./terms.js";

/** @import { Move, Plan } from "../../js/board.d.ts" */
/** @import { Bounty, Merchant, Table, Terms } from "./types.d.ts" */
/** @typedef {{terms: Terms | null, bounty: Bounty | null}} Draft */

/** @type {Draft} */
const NOTHING = { terms: null, bounty: null };

/** @param {Draft} draft @returns {Move[]} */
const movesOf = ({ terms, bounty }) => [
  ...(bounty ? [{ type: "bounty", ...bounty }] : []),
  ...(terms ? [{ type: "offer", ...written(terms) }] : []),
];

/** @param {Draft} draft @returns {Plan} */
function planOf(draft) {
  const [move, then] = movesOf(draft);
  const next = then ? [{ after: {}, move: then }] : [];
  return [{ after: { type: "offers_called" }, move, next }];
}

/** @param {{table: Table, draft: Draft}} props */
function SendAhead({ table: { plan, setPlan }, draft }) {
  if (!setPlan) return null;
  const planned = plan.length > 0;
  function toggle() {
    if (planned || draft.terms) setPlan?.(planned ? [] : planOf(draft));
    else toast(t("Choose an offer first."));
  }
  return html`
    <button type="button" class=${classes("button sb-ahead", planned && "chosen")} data-action="plan"
      aria-pressed=${planned} onClick=${toggle}>
      <${Icon} name=${planned ? "check" : "clock"} /><span>${t("Send when all have packed")}</span>
    </button>`;
}

/** @param {{table: Table, merchant: Merchant}} props */
export function Offering({ table, merchant }) {
  const { snapshot, draftKey, plan, setPlan, play } = table;
  const { view, board } = snapshot;
  const [saved, save] = useDraft(`${draftKey}:offer:${view.round}`, NOTHING);
  const moves = useMoveList(table);
  const early = view.phase === "pack";
  const stands = saved.bounty && view.players[saved.bounty.seat].trip?.step !== "sat_out";
  const draft = { ...saved, bounty: stands && !merchant.trip.bounty ? saved.bounty : null };

  /** @param {Draft} changed */
  function prepare(changed) {
    save(changed);
    if (plan.length) setPlan?.(changed.terms ? planOf(changed) : []);
  }
  /** @param {Terms} terms */
  const offer = (terms) =>
    early ? prepare({ ...draft, terms }) : moves.send(movesOf({ ...draft, terms }));
  /** @param {Bounty | null} bounty */
  function put(bounty) {
    if (early) return prepare({ ...draft, bounty });
    save({ ...draft, bounty: null });
    if (bounty) play({ type: "bounty", ...bounty });
  }

  const ready = [NO_BRIBE, ...board.usual_bribes.map((coins) => ({ coins, card: null }))];
  return html`
    <${OwnSuitcase} table=${table} merchant=${merchant} />
    <div class="sb-extras">
      <${BountyButton} table=${table} merchant=${merchant} bounty=${merchant.trip.bounty ?? draft.bounty} onChoose=${put} />
      ${early && html`<${SendAhead} table=${table} draft=${draft} />`}
    </div>
    <div class="sb-choices" data-focus="offer">
      <p class="sb-prompt">${early ? t("Prepare your offer while the others pack:") : t("Offer the sheriff, to let you pass:")}</p>
      <${Offers} table=${table} merchant=${merchant} ready=${ready} own=${draft.terms} drafting=${early} onOffer=${offer} />
    </div>`;
}
