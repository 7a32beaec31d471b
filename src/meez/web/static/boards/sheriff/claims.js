/** The words of a declaration: a slot for each packed card, and the bribe that goes with them. */
import { t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { Sheet } from "../../js/parts/sheet.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { GoodPicture, HintMark } from "../sheriff_common/cards.js";
import { CardButton } from "./cards.js";

/** @import { Catalogue } from "./types.d.ts" */
/** @typedef {ReturnType<typeof import("./suitcase.js").wording>["slots"][number]} Slot */

/** With more legal goods than this, tapping through them is slower than choosing from a sheet. */
const MOST_TO_CYCLE = 5;

/**
 * @param {{cards: Catalogue, slots: Slot[], legal: string[], suggested: Record<number, string>,
 *   onClaim: (place: number, good: string) => void}} props
 */
export function Claims({ cards, slots, legal, suggested, onClaim }) {
  const [choosing, choose] = useState(/** @type {Slot | null} */ (null));
  /** @param {Slot} slot */
  function change(slot) {
    if (legal.length > MOST_TO_CYCLE) choose(slot);
    else onClaim(slot.place, legal[(legal.indexOf(slot.claim) + 1) % legal.length]);
  }
  /** @param {Slot} slot @param {string} key */
  function settle(slot, key) {
    choose(null);
    onClaim(slot.place, key);
  }
  const buttons = slots.map((slot) => {
    const facts = { card: cards.good(slot.card).name, claim: cards.good(slot.claim).name };
    const label = slot.lie
      ? t("{card}, declared as {claim}: a lie. Change it", facts)
      : t("{card}, declared as {claim}. Change it", facts);
    const other = suggested[slot.place] ?? slot.claim;
    const hint = other === slot.claim ? null : cards.good(other);
    return html`
      <button type="button" key=${slot.place} class=${classes("sh-claim", slot.lie && "lie", hint && "suggested")}
        aria-label=${hint ? `${label}. ${t("Suggested")}: ${hint.name}` : label}
        data-claim=${slot.claim} onClick=${() => change(slot)}>
        <${GoodPicture} key=${slot.claim} good=${cards.good(slot.claim)} />
        <span class="sh-claim-note">
          ${slot.lie ? html`<${GoodPicture} good=${cards.good(slot.card)} />${t("lie")}` : html`<${Icon} name="check" />`}
        </span>
        ${hint && html`<${HintMark}><${GoodPicture} good=${hint} /><//>`}
      </button>`;
  });
  return html`
    <div class=${classes("sh-claims", slots.length > 3 && "full")} data-focus="claims" role="group"
      aria-label=${t("You say")}>
      ${
        slots.length > 0
          ? html`<p class="sh-claims-title"><b>${t("You say")}</b><span>${t("tap to change")}</span></p>${buttons}`
          : html`<p class="sh-claims-empty">${t("Then say what is inside. You may lie!")}</p>`
      }
    </div>
    ${
      choosing &&
      html`<${Sheet} title=${t("You say")} onClose=${() => choose(null)}>
        <div class="sh-cards">
          ${legal.map((key) => html`<${CardButton} good=${cards.good(key)} suggested=${suggested[choosing.place] === key} onTap=${() => settle(choosing, key)} />`)}
        </div>
      <//>`
    }`;
}

/** @param {{bribe: number, most: number, suggested: number | null, onChange: (bribe: number) => void}} props */
export function Bribe({ bribe, most, suggested, onChange }) {
  /** @param {{currentTarget: HTMLSelectElement}} event */
  const offer = (event) => onChange(Number(event.currentTarget.value));
  /** @param {number} count */
  const words = (count) => (count ? t("Bribe: {count}", { count }) : t("No bribe"));
  const sums = [...Array(most + 1).keys()];
  return html`
    <label class="sh-bribe">
      <${Picture} name="coin" />
      <select class=${classes(suggested !== null && "suggested")} aria-label=${t("Bribe, paid only if you pass")} value=${bribe} onChange=${offer}>
        ${sums.map((count) => html`<option value=${count}>${words(count)}</option>`)}
      </select>
      ${suggested !== null && html`<${HintMark}>${words(suggested)}<//>`}
    </label>`;
}
