/** The titles that a finished game hands out. */
import { list } from "../../js/i18n.js";
import { html } from "../../js/ui.js";
import { Picture } from "./art.js";

/**
 * A title goes to those with the most merit, unless that is none or all have as much.
 * @param {{picture: string, title: string, names: string[], merit: (seat: number) => number,
 *   reason?: (best: number) => string}} props
 */
export function Award({ picture, title, names, merit, reason }) {
  const merits = names.map((_, seat) => merit(seat));
  const best = Math.max(...merits);
  const holders = names.filter((_, seat) => merits[seat] === best);
  if (best === 0 || holders.length === names.length) return null;
  return html`
    <li>
      <${Picture} name=${picture} /><b>${title}</b>${list(holders)}
      ${reason && html`<span class="muted">${reason(best)}</span>`}
    </li>`;
}
