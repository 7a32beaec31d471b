/** A merchant chooses the cards to exchange. */
import { useDraft } from "../../js/draft.js";
import { t, tn } from "../../js/i18n.js";
import { toast } from "../../js/parts/toast.js";
import { sound } from "../../js/sound.js";
import { classes, html } from "../../js/ui.js";
import { alike, fromCounts, placesNear, toCounts, toggled } from "../sheriff_common/piles.js";
import { Hand } from "./own-cards.js";

/** @import { Merchant, Table } from "./types.d.ts" */

/** @param {{table: Table, merchant: Merchant}} props */
export function Market({ table, merchant }) {
  const { snapshot, draftKey, suggestion, play, busy } = table;
  const { view, board, rules } = snapshot;
  const hand = view.players[merchant.seat].hand ?? [];
  const most = Math.min(rules.options.max_exchange, hand.length);
  const [chosen, choose] = useDraft(
    `${draftKey}:market:${view.round}`,
    /** @type {number[]} */ ([]),
  );
  const aside = chosen.map((place) => hand[place]);
  const hinted = suggestion?.type === "exchange" ? fromCounts(suggestion.cards ?? {}) : null;

  /** @param {number} place */
  function toggle(place) {
    const changed = toggled(chosen, place);
    if (changed.length > most) return toast(board.why_not.exchange_more);
    sound("tap");
    choose(changed);
  }

  const prompt = most
    ? tn(
        "Tap {count} card to swap it for a new one. Everyone will see what you set aside.",
        "Tap up to {count} cards to swap for new ones. Everyone will see what you set aside.",
        most,
      )
    : t("You can exchange no cards. Go on to pack.");
  return html`
    <div class="sh-caption"><p>${prompt}</p></div>
    <${Hand} table=${table} hand=${hand} chosen=${chosen} suggested=${placesNear(hand, hinted ?? [], chosen)} onTap=${toggle} />
    <div class="sh-actions" data-focus="market">
      <button type="button" class=${classes("button sh-go", hinted && alike(aside, hinted) && "suggested")}
        data-action="exchange" aria-disabled=${busy}
        onClick=${() => busy || play({ type: "exchange", cards: toCounts(aside) })}>
        ${aside.length ? tn("Exchange {count} card", "Exchange {count} cards", aside.length) : t("Keep my hand")}
      </button>
    </div>`;
}
