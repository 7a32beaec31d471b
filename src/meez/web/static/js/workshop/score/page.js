/** The score pad, for a game that was played with real cards. */

import { keepInAddress } from "../../address.js";
import { Scores, Winners } from "../../after/scores.js";
import { askedFor, coverOf, useBoard, usualPlayers } from "../../games.js";
import { number, t } from "../../i18n.js";
import { Confirm } from "../../parts/confirm.js";
import { Select, TextField } from "../../parts/form.js";
import { Icon } from "../../parts/icon.js";
import { Pending, Site } from "../../parts/site.js";
import { recall, remember } from "../../storage.js";
import { html, useEffect, useMemo, useRef, useState } from "../../ui.js";
import { useChosenRules } from "../chosen-rules.js";
import { withValue } from "../places.js";
import { useAnswer } from "../use-answer.js";
import { useKept } from "../use-kept.js";
import { answersTo, Holdings } from "./holdings.js";

/** @import { GameInfo } from "../../api.js" */
/** @typedef {{players: number, rules?: Record<string, string>, seats: Record<number, {name?: string, held?: object}>}} Sheet */
/** @typedef {{outcome: import("../../rules-api.js").Outcome, doubts: {seat: number | null, text: string}[]}} Result */

const LONGEST_NAME = 20;

/** @param {any} held @returns {number} */
const total = (held) =>
  typeof held === "object" ? Object.values(held).reduce((sum, own) => sum + total(own), 0) : held;

/** The address's part that names the rules. */
function namedRules() {
  const named = [...new URLSearchParams(location.search)].filter(([key]) =>
    ["rules", "from", "table"].includes(key),
  );
  return named.length ? Object.fromEntries(named) : undefined;
}

/** A seat that is taken away keeps its answers, in case that was a slip. @param {GameInfo} game */
function useSheet(game) {
  const key = `score:${game.name}`;
  const kept = () => {
    const sheet = recall(key, /** @type {Sheet | null} */ (null));
    return sheet && game.players.includes(sheet.players) ? sheet : null;
  };
  /** @returns {Sheet} */
  function opened() {
    const sheet = kept() ?? { players: usualPlayers(game), seats: {} };
    const given = new URLSearchParams(location.search).has("players");
    const players = given ? askedFor(game).players : sheet.players;
    // The same cards would score otherwise by other rules.
    keepInAddress({ ...(namedRules() ?? sheet.rules), players: null });
    return { ...sheet, players };
  }
  return useKept(opened, kept, (sheet) => remember(key, sheet));
}

/** @param {{result: Result, names: string[], empty: boolean, Face?: unknown}} props */
const Outcome = ({ result: { outcome, doubts }, names, empty, Face }) => html`
  ${doubts.map(
    ({ seat, text }) => html`
      <p class="notice">
        <${Icon} name="warning" />${seat === null ? text : t("{name}: {doubt}", { name: names[seat], doubt: text })}
      </p>`,
  )}
  ${!empty && html`<${Winners} names=${names} outcome=${{ ...outcome, ending_text: "" }} seat=${null} Face=${Face} />`}
  <${Scores} names=${names} outcome=${outcome} Face=${Face} />`;

/** @param {{game: GameInfo}} props */
export function ScorePage({ game }) {
  const [{ players, seats }, changeSheet] = useSheet(game);
  const { variant, controls } = useChosenRules(game, {
    players,
    family: { page: "score", part: "score_pad" },
  });
  const board = useBoard(game.name).value;
  const [wanted, setShown] = useState(0);
  const [clearing, setClearing] = useState(false);
  const form = useRef(/** @type {HTMLElement | null} */ (null));
  const path = `games/${game.name}/score`;
  const asked = useAnswer(path, variant);
  const pad = variant && asked.answer;
  useEffect(() => changeSheet((sheet) => ({ ...sheet, rules: namedRules() })), [variant]);
  const everyone = Array.from({ length: players }, (_, seat) => seat);
  const held = pad && everyone.map((seat) => answersTo(pad, seats[seat]?.held ?? {}));
  const body = useMemo(
    () => (asked.current ? { ...variant, held } : undefined),
    [variant, asked.current, JSON.stringify(held)],
  );
  const scored = useAnswer(path, body);
  const { answer, current } = scored;
  const { error, retry } = asked.error ? asked : scored;
  const uncounted =
    pad && everyone.some((seat) => total(seats[seat]?.held ?? {}) > total(held[seat]));
  const result = answer?.outcome.scores.length === players ? answer : undefined;
  const names = everyone.map(
    (seat) => seats[seat]?.name?.trim() || t("Player {number}", { number: seat + 1 }),
  );
  const shown = Math.min(wanted, players);
  /** @param {string[]} place @param {unknown} value */
  const set = (place, value) => changeSheet((sheet) => withValue(sheet, place, value));
  /** @param {number} next */
  function show(next) {
    setShown(next);
    form.current?.focus({ preventScroll: true });
    form.current?.scrollIntoView();
  }
  function clear() {
    for (const seat of Object.keys(seats)) set(["seats", seat, "held"], null);
    show(0);
  }
  const heading = t("Score pad: {game}", { game: game.title });
  const own = ["seats", `${shown}`];
  const content =
    shown < players
      ? html`
        <${TextField} label=${t("Name")} value=${seats[shown]?.name ?? ""} placeholder=${names[shown]} maxlength=${LONGEST_NAME}
          onInput=${(/** @type {string} */ name) => set([...own, "name"], name)} />
        <${Holdings} key=${shown} pad=${pad} board=${board} held=${seats[shown]?.held ?? {}}
          onChange=${(/** @type {string[]} */ place, /** @type {number} */ count) => set([...own, "held", ...place], count || null)} />
        <button type="button" class="button primary large" data-action=${shown} onClick=${() => show(shown + 1)}>
          ${shown + 1 < players ? t("Next: {name}", { name: names[shown + 1] }) : t("See the result")}
        </button>`
      : html`
        ${result && current ? html`<${Outcome} result=${result} names=${names} empty=${!total(held)} Face=${board?.Portrait} />` : !error && html`<${Pending} />`}
        <button type="button" class="button" onClick=${() => setClearing(true)}>${t("Clear the pad")}</button>`;
  return html`
    <${Site} title=${heading} kind="reading workshop score-pad">
      <section class="lobby-banner">
        <img src=${coverOf(game.name)} alt="" />
        <div>
          <h1>${heading}</h1>
          <p class="muted">${t("Tap in what each player holds at the end.")}</p>
        </div>
      </section>
      <div class="panel">
        <${Select} label=${t("Players")} value=${players} onChange=${(/** @type {number} */ count) => set(["players"], count)}
          choices=${game.players.map((value) => ({ value, label: number(value) }))} />
        ${controls}
      </div>
      <section class="panel stack" hidden=${!variant || (!pad && error)} ref=${form} tabindex="-1" aria-label=${names[shown] ?? t("Results")}>
        ${uncounted && html`<p class="notice"><${Icon} name="warning" />${t("Some of what was tapped in has no place in these rules, and is not counted.")}</p>`}
        ${pad ? content : variant && !error && html`<${Pending} />`}
      </section>
      <div class="dock stack">
        ${error && html`<${Pending} error=${error} retry=${retry} />`}
        <div class="pad-seats" data-current=${current}>
          ${everyone.map(
            (seat) => html`
              <button type="button" aria-current=${seat === shown} onClick=${() => show(seat)}>
                <bdi>${names[seat]}</bdi>
                <b>${result && !error ? number(result.outcome.scores[seat]) : "–"}</b>
              </button>`,
          )}
          <button type="button" aria-current=${shown === players} onClick=${() => show(players)}>
            <span>${t("Results")}</span><${Icon} name="crown" />
          </button>
        </div>
      </div>
      ${
        clearing &&
        html`
        <${Confirm} title=${t("Clear the pad?")} action=${t("Clear it")} onConfirm=${clear} onClose=${() => setClearing(false)}>
          <p>${t("The names stay, for your next game.")}</p>
        <//>`
      }
    <//>`;
}
