/** How the cards look and answer a tap while a pick is being made. */
import { t } from "../../../js/i18n.js";
import { toast } from "../../../js/parts/toast.js";
import { bringIntoView } from "../in-view.js";

/** @import { Context, Draft, Mark, Place, Queued } from "../types.js" */
/** @import { PickState } from "./pick-state.js" */

/** @param {Place | undefined} a @param {Place} b */
const same = (a, b) => a?.zone === b.zone && a.id === b.id && a.copy === b.copy;

/**
 * After a card is chosen, shows the chairs if one must be freed. A keyboard is spared the way
 * to them, or to the button.
 * @param {MouseEvent} event
 */
function leadOn(event) {
  const chair = document.querySelector('.tv-own [data-zone="seated"] [data-look="open"]');
  const button = document.querySelector('.tv-main-action:not([aria-disabled="true"])');
  if (!button && chair) bringIntoView(chair.closest(".tv-own"), [".tv-table"]);
  const next = button ?? chair;
  if (event.detail === 0 && next instanceof HTMLElement) next.focus();
}

/** @param {Context} context @param {PickState} state @returns {(place: Place) => Mark} */
export function marking({ choices }, state) {
  const { hiring, sealed, place: chosen, first, second, leaver, askingSecond, edit, queue } = state;
  const refusals = new Map(choices.refusals);

  /** @param {Draft} change @param {Queued} [queued] @returns {Mark["tap"]} */
  const choosing = (change, queued) => (event) => {
    const edits = { ...change, askingSecond: false };
    if (queued) queue(queued, edits);
    else edit(edits);
    requestAnimationFrame(() => leadOn(event));
  };

  /** @param {Place} place @param {string | null | undefined} refusal @returns {Mark} */
  function selectable(place, refusal) {
    const note = refusal ?? t("You can take this card.");
    if (same(chosen, place)) {
      const look = refusal ? "refused" : "chosen";
      return { look, note, tap: () => edit({ place: null }) };
    }
    return { look: refusal ? "closed" : "open", note, tap: choosing({ place }) };
  }

  /** @param {Place} place @returns {Mark} */
  function offered(place) {
    const { id } = place;
    const refusal = refusals.get(id);
    if (!refusal && !choices.allowed.includes(id)) return {}; // It belongs to the other phase.
    if (askingSecond) {
      if (id === first) return { look: "chosen", tap: () => edit({ askingSecond: false }) };
      if (refusal) return { look: "closed", note: refusal, tap: () => toast(refusal) };
      // With the first pick gone already, only the card's own button can give its warning.
      const warned = sealed && choices.no_green_die.includes(id);
      return { look: "open", tap: warned ? choosing({ place }) : choosing({}, { second: id }) };
    }
    if (id === sealed?.card) return { look: "chosen", ribbon: t("Your pick") };
    const mark = selectable(place, refusal);
    return id === second ? { ...mark, look: "queued", ribbon: t("2nd choice") } : mark;
  }

  /** @param {Place} place @returns {Mark} */
  function seated(place) {
    const replacing = choices.must_replace && chosen?.zone === "offer" && !refusals.has(chosen.id);
    const tap = replacing ? choosing({ leaver: place }) : undefined;
    if (same(leaver, place) && (replacing || sealed)) {
      return { look: "chosen", ribbon: t("Leaves"), tap };
    }
    return replacing ? { look: "open", tap } : {};
  }

  return (place) => {
    if (place.zone === "offer") return offered(place);
    if (!hiring || askingSecond) return {};
    return place.zone === "hand" ? selectable(place, choices.hand_refusal) : seated(place);
  };
}
