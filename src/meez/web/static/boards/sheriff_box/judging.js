/** The sheriff's three choices for each suitcase. They keep their places until the round ends. */
import { signed, t } from "../../js/i18n.js";
import { toast } from "../../js/parts/toast.js";
import { classes, html, useState } from "../../js/ui.js";
import { Portrait } from "../sheriff_common/art.js";
import { HintMark, Tally } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { bountiesOn, claimOf, merchantsOf } from "./merchants.js";
import { TermsPicture } from "./offers.js";
import { isBribe, NO_BRIBE, suggestedTerms, termsInWords, written } from "./terms.js";
import { TermsSheet } from "./terms-sheet.js";

/** @import { Merchant, Table, Terms } from "./types.d.ts" */

/** @param {{table: Table, merchant: Merchant, onClose: () => void}} props */
function Demanding({ table, merchant: { seat, trip, stakes }, onClose }) {
  const { snapshot, cards, suggestion, play } = table;
  const about = t("“{goods}”. Their offer: {terms}.", {
    goods: inWords(cards, claimOf(trip)),
    terms: termsInWords(cards, trip.offer ?? NO_BRIBE),
  });
  return html`
    <${TermsSheet} table=${table} title=${t("Your demand of {name}", { name: snapshot.names[seat] })}
      send=${t("Tap the coins to demand")} most=${stakes.most_coins}
      about=${about} note=${t("They may have no card of the faded goods.")}
      held=${snapshot.view.players[seat].stall} suggested=${suggestion?.seat === seat ? suggestedTerms(table, "demand") : null}
      onPick=${(/** @type {Terms} */ terms) => play({ type: "demand", seat, ...written(terms) })} onClose=${onClose} />`;
}

/** @param {{table: Table, merchant: Merchant}} props */
function Choices({ table, merchant }) {
  const { snapshot, cards, suggestion, play, busy } = table;
  const { view, names, board, rules } = snapshot;
  const { seat, trip, stakes } = merchant;
  const [demanding, demand] = useState(false);
  const open = snapshot.decision !== null && !busy;
  const claim = claimOf(trip);
  const bounty = bountiesOn(view, seat).reduce((sum, { coins }) => sum + coins, 0);
  const head = html`
    <p class="sb-whose" aria-hidden="true">
      <${Portrait} seat=${seat} /><bdi class="sh-name">${names[seat]}</bdi><${Tally} cards=${cards} pile=${claim} />
    </p>`;
  if (!trip.size) return html`<div class="sb-judged done">${head}</div>`;

  const wait = () => toast(t("{name} must answer first.", { name: names[view.to_move[0]] }));
  /** @param {string} type @param {unknown} title @param {unknown} detail @param {() => void} act */
  function choice(type, title, detail, act, allowed = true) {
    const hinted = suggestion?.type === type && suggestion.seat === seat;
    return html`
      <button type="button" class=${classes("button sh-choice", type, hinted && "suggested")}
        data-action=${type} data-seat=${seat} aria-disabled=${!open || !allowed} onClick=${() => busy || (view.demand ? wait() : act())}>
        <span><b>${title}</b><span class="sr-only"> (${names[seat]})</span> <small>${detail}</small></span>
        ${hinted && html`<${HintMark} />`}
      </button>`;
  }
  const takings =
    trip.offer && isBribe(trip.offer)
      ? html`<${TermsPicture} cards=${cards} terms=${trip.offer} /><span class="sr-only">${termsInWords(cards, trip.offer)}</span>`
      : t("No bribe");
  const reward =
    bounty > 0 &&
    html` <span class="sb-reward" aria-hidden="true">${signed(bounty)}</span>
      <span class="sr-only">(${t("Bounty: {count}", { count: bounty })})</span>`;
  const risk = t("risk {count}", { count: stakes.if_true });
  function ask() {
    if (stakes.demands_left) demand(true);
    else toast(board.why_not.demand);
  }
  return html`
    <div class="sb-judged sh-actions" role="group"
      aria-label=${t("{name}: “{goods}”", { name: names[seat], goods: inWords(cards, claim) })}>
      ${head}
      ${choice("pass", t("Let pass"), takings, () => play({ type: "pass", seat }))}
      ${choice("inspect", [t("Inspect"), reward], risk, () => play({ type: "inspect", seat }))}
      ${
        rules.options.haggles > 0 &&
        choice(
          "demand",
          t("Demand…"),
          t("{count} left", { count: stakes.demands_left }),
          ask,
          stakes.demands_left > 0,
        )
      }
      ${demanding && html`<${Demanding} table=${table} merchant=${merchant} onClose=${() => demand(false)} />`}
    </div>`;
}

/** @param {{table: Table}} props */
export const Judging = ({ table }) => html`
  <div class="sb-judging">
    ${merchantsOf(table.snapshot).map(
      (merchant) => html`<${Choices} key=${merchant.seat} table=${table} merchant=${merchant} />`,
    )}
  </div>
  <p class="sb-prompt optional">
    ${t("The risk is what you pay if the claim is true.")}
  </p>`;
