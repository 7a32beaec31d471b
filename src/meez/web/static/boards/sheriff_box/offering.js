/** A merchant's sealed offer and bounty, which they may prepare while the others pack. */
import { useMoveList } from "../../js/board/move-list.js";
import { useDraft } from "../../js/draft.js";
import { t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { dismissToast, toast } from "../../js/parts/toast.js";
import { classes, html } from "../../js/ui.js";
import { BountyButton } from "./bounty.js";
import { Offers } from "./offers.js";
import { OwnSuitcase } from "./own-cards.js";
import { NO_BRIBE, termsOf, written } from "./terms.js";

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

/** @param {Plan} plan one that `planOf` made @returns {Draft} */
function draftOf([{ move, next }]) {
  if (move.type !== "bounty") return { terms: termsOf(move), bounty: null };
  const offer = next?.[0]?.move;
  const bounty = { seat: Number(move.seat), coins: Number(move.coins) };
  return { terms: offer ? termsOf(offer) : null, bounty };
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
  const [kept, save] = useDraft(`${draftKey}:offer:${view.round}`, NOTHING);
  // What the table will send outranks the draft: a change may not have reached it.
  const saved = plan.length ? draftOf(plan) : kept;
  const moves = useMoveList(table);
  const early = view.phase === "pack";
  const stands = saved.bounty && view.players[saved.bounty.seat].trip?.step !== "sat_out";
  const draft = { ...saved, bounty: stands && !merchant.trip.bounty ? saved.bounty : null };

  /** @param {Draft} changed */
  function prepare(changed) {
    dismissToast();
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

  const whileOthersPack = t("Prepare your offer while the others pack:");
  // A prepared offer is marked, and could be taken for one that is made.
  const now = draft.terms
    ? t("Not sent yet. Tap your offer to send it:")
    : t("Offer the sheriff, to let you pass:");
  const ready = [NO_BRIBE, ...board.usual_bribes.map((coins) => ({ coins, card: null }))];
  return html`
    <${OwnSuitcase} table=${table} merchant=${merchant} />
    <div class="sb-extras">
      <${BountyButton} table=${table} merchant=${merchant} bounty=${merchant.trip.bounty ?? draft.bounty} onChoose=${put} />
      ${early && html`<${SendAhead} table=${table} draft=${draft} />`}
    </div>
    <div class="sb-choices" data-focus="offer">
      <p class="sb-prompt">${early ? whileOthersPack : now}</p>
      <${Offers} table=${table} merchant=${merchant} ready=${ready} own=${draft.terms} drafting=${early} onOffer=${offer} />
    </div>`;
}
