/** One of a player's piles, on a sheet. */
import { number, tn } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Picture } from "./art.js";
import { Card } from "./cards.js";
import { counted } from "./piles.js";

/** @import { Good, Table } from "./types.d.ts" */

/**
 * A pile with one card for each kind. A secret one shows only its `size`.
 * @param {{table: Table, picture: string, title: string, pile: string[] | null, size?: number,
 *   note?: string, label: (good: Good) => string, Face?: unknown}} props
 */
export function Pile({
  table,
  picture,
  title,
  pile,
  size = pile?.length ?? 0,
  note,
  label,
  Face = Card,
}) {
  const kinds = counted(pile ?? []).map(([key, count]) => {
    const good = table.cards.good(key);
    return html`
      <button type="button" class="sh-card-button" onClick=${() => table.explain(key)}
        aria-label=${`${number(count)} × ${label(good)}`}>
        <${Face} good=${good} /><b class="sh-copies" aria-hidden="true">×${number(count)}</b>
      </button>`;
  });
  return html`
    <section class="sh-pile">
      <h3>
        <${Picture} name=${picture} />${title}
        <span class="muted">${tn("{count} card", "{count} cards", size)}</span>
      </h3>
      ${kinds.length > 0 && html`<div class="sh-cards">${kinds}</div>`}
      ${kinds.length > 0 && note && html`<p class="muted">${note}</p>`}
    </section>`;
}
