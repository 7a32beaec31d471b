/** The scene at the city gate: who stands there, what they say, and what the suitcase held. */
import { number, t, tn } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html, useState } from "../../js/ui.js";
import { Face, Picture } from "./art.js";
import { Card, pointsInWords, Tally } from "./cards.js";
import { inWords } from "./catalogue.js";
import { featured, lastMove, SUSPENSE_MS } from "./scenes.js";
import { headline, isVerdict, readVerdict, seizures, stampWord } from "./verdicts.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Mood, Table, Verdict } from "./types.d.ts" */

/** The merchant's face, then the sheriff's. @type {Record<Verdict["kind"], [Mood, Mood]>} */
const MOODS = {
  caught: ["shocked", "glad"],
  honest: ["glad", "shocked"],
  smuggled: ["glad", "shocked"],
  fooled: ["glad", "stern"],
  passed: ["calm", "calm"],
};

/** @param {{table: Table, seat: number, mood: Mood, sheriff?: boolean, liar?: boolean}} props */
const Figure = ({ table, seat, ...looks }) => html`
  <div class=${classes("sh-figure", looks.sheriff ? "sheriff" : "merchant", looks.mood)}>
    <${Face} seat=${seat} ...${looks} />
    <bdi class="sh-figure-name" style=${{ background: seatColour(seat) }}>
      ${table.snapshot.names[seat]}
    </bdi>
  </div>`;

/** @param {{table: Table, declared: string[], bribe: number}} props */
const Declaration = ({ table, declared, bribe }) => html`
  <div class="sh-speech">
    <span class="sh-speech-goods"><${Tally} cards=${table.cards} pile=${declared} /></span>
    <q>${inWords(table.cards, declared)}</q>
    ${
      bribe > 0 &&
      html`<span class="sh-offer">
        <${Picture} name="coin" />${t("Bribe: {count}", { count: bribe })}
      </span>`
    }
  </div>`;

/** @param {{table: Table, pile: (string | null)[], seizedFrom?: number}} props */
const Contents = ({ table, pile, seizedFrom = pile.length }) => html`
  <div class="sh-contents" style=${{ "--cards": pile.length }}>
    ${pile.map(
      (key, place) => html`
        <span class=${classes("sh-shown", place >= seizedFrom && "seized")} style=${{ "--place": place }}>
          <${Card} good=${key && table.cards.good(key)} />
          ${place >= seizedFrom && html`<span class="sh-cross"><${Icon} name="close" /></span>`}
        </span>`,
    )}
  </div>`;

/** @param {{table: Table, seized: string[]}} props */
function Seizures({ table: { snapshot, cards }, seized }) {
  const flat = snapshot.board.flat_seizure;
  /** @param {string} key */
  const scores = (key) => (cards.good(key).price ? flat : cards.good(key).value);
  const points = pointsInWords(seized.reduce((sum, key) => sum + scores(key), 0));
  const words = {
    // The cards' faces would mislead where contraband does not score its value.
    seized: flat ? t("the sheriff scores {points}", { points }) : t("to the seized pile"),
    bag: t("to the sheriff's bag"),
    gone: t("out of the game"),
  };
  return html`
    <ul class="sh-seizures">
      ${seizures(seized, snapshot).map(
        ({ place, pile }) => html`
          <li data-place=${place}>
            <${Tally} cards=${cards} pile=${pile} />
            <span class="sr-only">${inWords(cards, pile)}: </span>${words[place]}
          </li>`,
      )}
    </ul>`;
}

/** @param {{table: Table, event: GameEvent, suspense: boolean}} props */
function Reveal({ table, event, suspense }) {
  const verdict = readVerdict(event);
  const { kind, seat, sheriff, arrived, seized, bagged, paid, opened } = verdict;
  const [merchantMood, sheriffMood] = suspense ? ["sly", "stern"] : MOODS[kind];
  const payment = opened
    ? t("Fine: {count}", { count: paid })
    : t("Bribe: {count}", { count: paid });
  return html`
    <div class=${classes("sh-scene", suspense ? "suspense" : ["settled", kind].join(" "))}>
      <${Figure} table=${table} seat=${seat} mood=${merchantMood} liar=${!suspense && kind === "caught"} />
      <${Figure} table=${table} seat=${sheriff} mood=${sheriffMood} sheriff />
      <${Declaration} table=${table} declared=${verdict.declared} bribe=${0} />
      <div class="sh-luggage" style=${{ "--suspense": `${SUSPENSE_MS}ms` }}>
        <${Picture} name=${opened && !suspense ? "suitcase-open" : "suitcase"} />
        ${suspense && html`<${Picture} name="glass" class="sh-glass" />`}
      </div>
      ${
        !suspense &&
        html`
          <${Contents} table=${table} pile=${[...arrived, ...bagged, ...seized]}
            seizedFrom=${arrived.length + bagged.length} />
          ${seized.length > 0 && html`<${Seizures} table=${table} seized=${seized} />`}
          <p class="sh-stamp">${stampWord(kind)}</p>
          ${paid > 0 && html`<p class="sh-offer"><${Picture} name="coin" />${payment}</p>`}`
      }
    </div>`;
}

/** @param {{table: Table, seat: number, sheriff?: boolean, title: string, line: string}} props */
const Notice = ({ table, seat, sheriff, title, line }) => html`
  <div class="sh-scene">
    <${Figure} table=${table} seat=${seat} mood="glad" sheriff=${sheriff} />
    <p class="sh-banner"><b>${title}</b>${line}</p>
  </div>`;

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
      <b>${t("Black market")}</b>${t("Merchants sell their contraband while the sheriff sleeps.")}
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
      ${judging ? html`<${Declaration} table=${table} declared=${declared} bribe=${bribe} />` : html`<p class="sh-banner reminder">${reminder(table)}</p>`}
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
  const { view, names, board, winners } = table.snapshot;
  if (moment && isVerdict(moment)) {
    return html`<${Reveal} key=${moment} table=${table} event=${moment} suspense=${suspense} />`;
  }
  if (moment) {
    const round = { round: moment.round, rounds: board.rounds };
    return html`<${Notice} table=${table} seat=${moment.sheriff} sheriff
      title=${moment.round === board.rounds ? t("The last round!") : t("Round {round} of {rounds}", round)}
      line=${t("{name} is sheriff", { name: names[moment.sheriff] })} />`;
  }
  if (view.step === "market") return html`<${MarketScene} table=${table} />`;
  if (view.merchant !== null) {
    return html`<${Arrival} key=${view.merchant} table=${table} merchant=${view.merchant} />`;
  }
  const best = { names: (winners ?? []).map((seat) => names[seat]) };
  return html`<${Notice} table=${table} seat=${winners?.[0] ?? view.sheriff} title=${t("The gate is shut")}
    line=${t("The best in town: {names}", best)} />`;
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
    <section class="sh-gate" aria-label=${t("The city gate")}>
      <div class="sh-backdrop">
        <${Scene} table=${table} moment=${moment ?? again} suspense=${Boolean(moment && scene?.suspense)} />
      </div>
      ${
        last &&
        html`<button type="button" class="sh-again" aria-label=${t("See the last suitcase again")}
          aria-pressed=${again !== null} onClick=${() => recall(again ? undefined : lastMove(events))}>
          <${Icon} name=${again ? "close" : "again"} />
        </button>`
      }
    </section>`;
}
