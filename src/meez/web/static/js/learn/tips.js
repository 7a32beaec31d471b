/** In a real game, a rule is explained in one line when it first applies. */
import { t } from "../i18n.js";
import { Switch } from "../parts/form.js";
import { IconButton } from "../parts/icon.js";
import { recall, remember } from "../storage.js";
import { html, useEffect, useMemo, useRef, useState } from "../ui.js";
import { Ruling } from "./ruling.js";

/** @typedef {import("../api.js").Tip} Tip */
/** @typedef {import("../api.js").Table} Table */

/** After this long a tip counts as read, and may give way to another. */
const READ_MS = 8000;
/** After this long it leaves when it can. */
const STALE_MS = 25_000;

const tipsAreOn = () => recall("tips", /** @type {boolean} */ (true));

/** @param {string} game @returns {string[]} */
const readTips = (game) => recall(`tips read:${game}`, []);

/** @param {string} game @param {Tip} tip */
const markRead = (game, { key }) =>
  remember(`tips read:${game}`, [...new Set([...readTips(game), key])]);

/** @param {Table} table @param {Tip | undefined} shown */
function unread({ game, tips }, shown) {
  const known = [...readTips(game), shown?.key];
  return tips.filter(({ key }) => !known.includes(key));
}

/** @param {Tip} tip @param {Table["events"]} events @param {number | null} seat */
const explains = ({ key, own }, events, seat) =>
  events.some((event) => event.tips?.includes(key) && (!own || event.seat === seat));

/**
 * The strip for the tip on show, if any. It changes the board's height, so it comes and goes only
 * with a new moment on the board, and never in the middle of the reader's decision.
 * @param {{snapshot: Table, fresh: Table["events"]}} moment what the board shows
 * @param {boolean} behind whether the present is yet to be shown @param {boolean} wanted
 */
export function useTips({ snapshot: table, fresh }, behind, wanted) {
  const { game, seat, decision } = table;
  const holding = (!behind && table.tips_now) || [];
  const [, redraw] = useState({});
  const state = useRef(
    /** @type {{shown?: Tip, since: number, waiting?: Tip, decision?: number | null}} */ ({
      since: 0,
    }),
  ).current;
  const on = wanted && tipsAreOn();

  // While drawing, so that the strip and the moment's own controls appear together.
  useMemo(() => {
    const deciding = decision !== null && decision === state.decision;
    const age = performance.now() - state.since;
    state.decision = decision;
    if (!on) return Object.assign(state, { shown: undefined, waiting: undefined });
    const tips = unread(table, state.shown);
    // An event's tip can wait for its turn. A position's is true only now.
    state.waiting = tips.find((tip) => explains(tip, fresh, seat)) ?? state.waiting;
    const next = tips.find((tip) => tip.key === state.waiting?.key || holding.includes(tip.key));
    if (deciding || (state.shown && age < (next ? READ_MS : STALE_MS))) return;
    Object.assign(state, { shown: next, waiting: undefined, since: performance.now() });
  }, [fresh, decision, holding.join(), on]);

  const tip = state.shown;
  useEffect(() => {
    if (!tip) return;
    const timer = setTimeout(() => markRead(game, tip), READ_MS);
    return () => clearTimeout(timer);
  }, [tip]);
  if (!tip) return null;

  const dismiss = () => {
    markRead(game, tip);
    state.shown = undefined;
    redraw({});
  };
  const turnOff = () => {
    remember("tips", false);
    dismiss();
  };
  return html`
    <aside class="strip tip" aria-label=${t("Tip")}>
      <p class="grow" role="alert" tabindex="0">${tip.ruling ? html`<${Ruling} text=${tip.text} />` : tip.text}</p>
      <button type="button" class="button quiet" onClick=${turnOff}>${t("No more tips")}</button>
      <${IconButton} icon="close" label=${t("Got it")} onClick=${dismiss} />
    </aside>`;
}

export function TipsSwitch() {
  const [on, setOn] = useState(tipsAreOn);
  /** @param {boolean} wanted */
  function change(wanted) {
    remember("tips", wanted);
    setOn(wanted);
  }
  return html`<${Switch} label=${t("Tips on the rules")} value=${on} onChange=${change} />`;
}
