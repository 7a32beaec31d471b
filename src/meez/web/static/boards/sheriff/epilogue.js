/** Who lied, and who was caught. */
import { fraction, list, t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { html } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { Count, Tally } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { record, recordInWords, stampWord } from "../sheriff_common/verdicts.js";
import { catalogue } from "./catalogue.js";
import { verdictsIn } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Catalogue, Snapshot, Verdict } from "./types.d.ts" */

/** What a merchant said each time, beside what they carried. @param {{cards: Catalogue, verdicts: Verdict[]}} props */
export function Suitcases({ cards, verdicts }) {
  const rows = verdicts.map(({ kind, declared, arrived, seized, bagged }) => {
    const seen = [...arrived, ...seized, ...bagged.filter((key) => key !== null)];
    const unseen = declared.length - seen.length;
    const carried = [
      inWords(cards, seen),
      unseen && t("Cards in the bag: {count}", { count: unseen }),
    ];
    return html`
      <tr>
        <td><${Tally} cards=${cards} pile=${declared} /><span class="sr-only">${inWords(cards, declared)}</span></td>
        <td>
          <span aria-hidden="true">
            <${Tally} cards=${cards} pile=${seen} />${unseen > 0 && html`<${Count} picture="mask" count=${unseen} />`}
          </span>
          <span class="sr-only">${carried.filter(Boolean).join(". ")}</span>
        </td>
        <td><span class="sh-badge ${kind}">${stampWord(kind)}</span></td>
      </tr>`;
  });
  return html`
    <table class="sh-suitcases">
      <thead><tr><th>${t("Declared")}</th><th>${t("Carried")}</th><th>${t("At the gate")}</th></tr></thead>
      <tbody>${rows}</tbody>
    </table>`;
}

/** @param {{snapshot: Snapshot, events: GameEvent[]}} props */
export function Epilogue({ snapshot: { names, rules, card_names, board }, events }) {
  const verdicts = verdictsIn(events);
  const cards = catalogue(rules, card_names, board.plurals);
  const people = names.map((name, seat) => {
    const opened = verdicts.filter((verdict) => verdict.sheriff === seat && verdict.opened);
    const catches = opened.filter((verdict) => verdict.lied).length;
    return { name, seat, opened: opened.length, catches, ...record(verdicts, seat) };
  });

  /** @param {string} picture @param {string} title @param {(person: typeof people[0]) => number} merit */
  function award(picture, title, merit) {
    const best = Math.max(...people.map(merit));
    const holders = people.filter((person) => merit(person) === best).map(({ name }) => name);
    if (best === 0 || holders.length === people.length) return null;
    return html`<li><${Picture} name=${picture} /><b>${title}</b>${list(holders)}</li>`;
  }

  return html`
    <section class="sh-epilogue stack">
      <h2>${t("Who lied, and who was caught")}</h2>
      <ul class="sh-awards">
        ${award("mask", t("Smoothest liar"), ({ lies, caught }) => lies - caught)}
        ${award("nose", t("Longest nose"), ({ caught }) => caught)}
        ${award("star", t("Sharpest sheriff"), ({ catches }) => catches)}
        ${award("apple", t("Most honest"), ({ suitcases, lies }) => suitcases.length - lies)}
      </ul>
      ${people.map(
        (person) => html`
          <details>
            <summary>
              <${Portrait} seat=${person.seat} mood=${person.lies ? "sly" : "calm"} />
              <span class="grow">
                <bdi class="sh-name">${person.name}</bdi>
                <span class="muted">${recordInWords(person)}</span>
                ${
                  person.opened > 0 &&
                  html`<span class="muted">
                    ${t("Right as sheriff: {share}", { share: fraction(person.catches, person.opened) })}
                  </span>`
                }
              </span>
              <${Icon} name="plus" />
            </summary>
            <${Suitcases} cards=${cards} verdicts=${person.suitcases} />
          </details>`,
      )}
    </section>`;
}
