/** Under a replay's gate: everyone's hidden cards, or the decision that a review remarks on. */
import { t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { Picture, Portrait } from "./art.js";
import { Card, Tally } from "./cards.js";
import { inWords } from "./goods.js";

/** @import { Table } from "./types.d.ts" */
/** @typedef {{picture: string, title: string, pile: string[] | null}} Pile */

/** @param {{table: Table, piles: Pile[][]}} props `piles` are by seat */
export function SecretPiles({ table: { snapshot, cards }, piles }) {
  /** @param {Pile} secret */
  const shown = ({ picture, title, pile }) =>
    pile?.length
      ? html`<span class="sh-secret">
          <${Picture} name=${picture} /><${Tally} cards=${cards} pile=${pile} />
          <span class="sr-only">${title}: ${inWords(cards, pile)}</span>
        </span>`
      : null;
  return html`
    <ul class="sh-secrets" aria-label=${t("Everyone's secrets")}>
      ${piles.map(
        (own, seat) => html`
          <li>
            <${Portrait} seat=${seat} /><bdi class="sh-name">${snapshot.names[seat]}</bdi>
            ${own.map(shown)}
          </li>`,
      )}
    </ul>`;
}

/**
 * A decision's `options`, or else its `pile` of cards, with the places of two moves marked.
 * @param {{table: Table, seat: number, title: string, pile: string[], played: number[],
 *   better: number[], options: {type: string, picture: string, words: string}[] | null}} props
 */
export function Compared({ table, seat, title, pile, options, played, better }) {
  /** @param {number} place */
  const marks = (place) => html`
    ${played.includes(place) && html`<span class="sh-badge played">${t("Played")}</span>`}
    ${better.includes(place) && html`<span class="sh-badge better">${t("Better")}</span>`}`;
  const held = pile.map((key, place) => {
    const good = table.cards.good(key);
    return html`
      <li data-good=${key} class=${classes(better.includes(place) && "better")}>
        <${Card} good=${good} /><span class="sr-only">${good.name}</span>${marks(place)}
      </li>`;
  });
  const listed = options?.map(
    ({ type, picture, words }, place) => html`
      <li class=${classes("sh-option", better.includes(place) && "better")} data-verdict=${type}>
        <b><${Picture} name=${picture} />${words}</b>${marks(place)}
      </li>`,
  );
  const judging = seat === table.snapshot.view.sheriff;
  return html`
    <section class="sh-remarked" data-seat=${seat} aria-label=${title}>
      <p><${Portrait} seat=${seat} sheriff=${judging} />${title}</p>
      <ul class="sh-cards">${listed ?? held}</ul>
    </section>`;
}
