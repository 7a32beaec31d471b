/** The scene at the city gate: who stands there, what they say, and what the suitcase held. */
import { number, t, tn } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html, useState } from "../../js/ui.js";
import { Face, Picture } from "../sheriff_common/art.js";
import { Tally } from "../sheriff_common/cards.js";
import { Declaration, Figure, NewRound, Shut } from "../sheriff_common/figure.js";
import { inWords } from "../sheriff_common/goods.js";
import { headline, isVerdict } from "../sheriff_common/verdicts.js";
import { Reveal } from "./reveal.js";
import { featured, lastMove } from "./scenes.js";
import { readVerdict } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

/** For a newcomer, the point of the game; later, for whoever looked away, the last verdict. @param {Table} table */
function reminder({ events, snapshot }) {
  const last = events.filter(isVerdict).at(-1);
  return last
    ? t("Just now: {verdict}", { verdict: headline(readVerdict(last), snapshot.names) })
    : t("Get your goods past the sheriff. Lie if you dare!");
}

/** @param {{table: Table}} props */
const MarketScene = ({ table }) => html`
  <div class="sh-scene night">
    <${Picture} name="lantern" class="sh-lantern" />
    <p class="sh-banner">
      <b>${t("Black market")}</b>
      <span>${t("Merchants sell their contraband while the sheriff sleeps.")}</span>
    </p>
    <div class="sh-crowd">
      ${table.snapshot.view.to_move.map((seat) => html`<${Face} key=${seat} seat=${seat} mood="sly" />`)}
    </div>
  </div>`;

/** @param {{table: Table, merchant: number}} props */
function Arrival({ table, merchant }) {
  const { step, sheriff, suitcase, suitcase_size: size, declared, bribe } = table.snapshot.view;
  const judging = step === "judge";
  return html`
    <div class="sh-scene arriving">
      <${Figure} table=${table} seat=${merchant} mood=${judging ? "sly" : "calm"} />
      <${Figure} table=${table} seat=${sheriff} mood=${judging ? "stern" : "calm"} sheriff />
      <div class="sh-headline">
        ${judging ? html`<${Declaration} table=${table} declared=${declared} bribe=${bribe} />` : html`<p class="sh-banner reminder"><span>${reminder(table)}</span></p>`}
      </div>
      <div class=${classes("sh-luggage", !size && "packing")}>
        <${Picture} name=${size ? "suitcase" : "suitcase-open"} />
        ${
          size > 0 &&
          html`<b class="sh-tag" aria-hidden="true">${number(size)}</b>
            <span class="sr-only">${tn("{count} card in the suitcase", "{count} cards in the suitcase", size)}</span>`
        }
      </div>
      ${
        suitcase &&
        html`<p class="sh-xray">
          <${Icon} name="eye" /><${Tally} cards=${table.cards} pile=${suitcase} />
          <span class="sr-only">${t("Really inside: {goods}", { goods: inWords(table.cards, suitcase) })}</span>
        </p>`
      }
    </div>`;
}

/** @param {{table: Table, moment: GameEvent | null, suspense: boolean}} props */
function Scene({ table, moment, suspense }) {
  const { view } = table.snapshot;
  if (moment && isVerdict(moment)) {
    return html`<${Reveal} key=${moment} table=${table} event=${moment} suspense=${suspense} />`;
  }
  if (moment) return html`<${NewRound} table=${table} event=${moment} />`;
  if (view.step === "market") return html`<${MarketScene} table=${table} />`;
  if (view.merchant !== null) {
    return html`<${Arrival} key=${view.merchant} table=${table} merchant=${view.merchant} />`;
  }
  return html`<${Shut} table=${table} />`;
}

/** @param {{table: Table}} props */
export function Gate({ table }) {
  const { snapshot, events, scene } = table;
  const moment = featured(table);
  // The last suitcase stays only until the game moves on.
  const [recalledAt, recall] = useState(/** @type {GameEvent | undefined} */ (undefined));
  // A sheriff sees no suitcase but the one that Let pass and Inspect act on.
  const judging = snapshot.view.step === "judge" && snapshot.seat === snapshot.view.sheriff;
  const last = moment || judging ? undefined : events.filter(isVerdict).at(-1);
  const again = last && recalledAt === lastMove(events) ? last : null;

  return html`
    <section class=${classes("sh-gate", (moment || again) && "staging", last && "recallable")}
      data-focus="gate verdict" aria-label=${t("The city gate")}>
      <div class="sh-backdrop">
        <${Scene} table=${table} moment=${moment ?? again} suspense=${Boolean(moment && scene?.suspense)} />
        ${
          last &&
          html`<button type="button" class="sh-again" aria-label=${t("See the last suitcase again")}
            aria-pressed=${again !== null} onClick=${() => recall(again ? undefined : lastMove(events))}>
            <${Icon} name=${again ? "close" : "again"} />
          </button>`
        }
      </div>
    </section>`;
}
