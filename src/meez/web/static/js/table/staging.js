/** Shows a game one moment at a time, however quickly its moves arrive. */
import { longestPauseMs } from "../board/timing.js";
import { useEffect, useMemo, useState } from "../ui.js";

/** @typedef {import("../api.js").Table} Table */
/** @typedef {Table["events"]} Events */
/** @typedef {{position: Partial<Table>, fresh: Events}} Moment */

/** @type {Events} */
export const NO_EVENTS = [];
/** The board is never further behind than this, nor than a quarter of the reader's timer. */
const MOST_BEHIND_MS = 12_000;
/** A board that is drawn later than this does not stage the last events again. */
const FRESH_MS = 1000;
const UNFINISHED = { status: "playing", scores: null, winners: null, outcome: null };

/** @param {Events[number]} event */
const isOfGame = ({ type }) => !type.startsWith("table_");

/** The part of a table that belongs to its moment. Chat, seats and clocks never wait. @param {Table} table */
function positionOf(table) {
  const { version, view, board, to_move, decision, plan, events } = table;
  const { status, scores, winners, outcome } = table;
  return {
    version,
    view,
    board,
    to_move,
    decision,
    plan,
    events,
    status,
    scores,
    winners,
    outcome,
  };
}

/** How many of the events had happened by then. @param {Events} events @param {{version: number, shown: number}} then */
function countBy(events, { version, shown }) {
  const ofMove = events.filter((event) => event.version === version && isOfGame(event));
  return events.indexOf(ofMove[shown - 1]) + 1;
}

export class Staging {
  /** @type {Moment} */
  moment = { position: {}, fresh: NO_EVENTS };
  before = this.moment;
  /** When `moment` came up. */
  since = 0;
  /** Its events, until it has had its time. @type {Events | null} */
  scene = null;
  /** @type {Moment[]} */
  #waiting = [];
  #timer = 0;

  /** @param {() => void} onChange called when time passes or the reader skips */
  constructor(onChange) {
    this.onChange = onChange;
  }

  get behind() {
    return this.#waiting.length > 0;
  }

  get newest() {
    return (this.#waiting.at(-1) ?? this.moment).position;
  }

  /** @param {Table} table with the whole log */
  receive(table) {
    const known = this.newest.version ?? Infinity;
    if (table.version === known) return;
    const news = table.events.filter(({ version }) => version > known);
    const opening =
      news.some(({ type }) => type === "table_started") &&
      new Set(news.filter(isOfGame).map(({ version }) => version)).size <= 1;
    const tookBack = news.some(({ type }) => type === "table_took_back");
    if (opening) this.jump({ ...table, events: [] });
    if (document.hidden || tookBack || !(opening || table.moments)) {
      const notices = news.filter((event) => !isOfGame(event));
      this.jump(table, tookBack ? notices : NO_EVENTS);
    } else this.follow(table, news, known);
  }

  /** Shows the position at once, and stages nothing. @param {Table} table */
  jump(table, fresh = NO_EVENTS) {
    this.#waiting = [];
    this.#show({ position: positionOf(table), fresh });
  }

  /**
   * Lines up the moments that lead to this table.
   * @param {Table} table @param {Events} news the end of its log @param {number} known the version before
   */
  follow(table, news, known = 0) {
    const { events } = table;
    if (!this.behind && !news.some(isOfGame)) {
      this.moment = { position: positionOf(table), fresh: news.length ? news : this.moment.fresh };
      return;
    }
    const { plan } = this.newest;
    let from = events.length - news.length;
    for (const stop of table.moments?.filter(({ version }) => version > known) ?? []) {
      const to = countBy(events, stop);
      const position = { ...stop, ...UNFINISHED, plan, events: events.slice(0, to) };
      this.#waiting.push({ position: /** @type {{}} */ (position), fresh: events.slice(from, to) });
      from = to;
    }
    this.#waiting.push({ position: positionOf(table), fresh: events.slice(from) });
    const usualMs = Math.min(MOST_BEHIND_MS, 250 * (table.clocks[table.seat ?? -1] ?? Infinity));
    const mostMs = table.status === "over" ? Math.max(usualMs, this.#lastMoveMs()) : usualMs;
    do if (!this.scene || this.#waitMs() > mostMs) this.#advance();
    while (this.behind && this.#waitMs() > mostMs);
  }

  /** Ends the scene, and goes to the present. */
  skip = () => {
    const position = this.newest;
    const fresh = this.behind ? NO_EVENTS : this.moment.fresh;
    this.#waiting = [];
    this.#show({ position, fresh });
    this.onChange();
  };

  /** A reader's own move does not wait for the others' to be shown. @param {number | null} decision */
  passOver(decision) {
    while (this.behind && this.moment.position.decision === decision) this.#advance();
    this.onChange();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  /** How long until the present is on the board. */
  #waitMs() {
    const left = this.scene ? this.since + longestPauseMs(this.scene) - performance.now() : 0;
    return this.#waiting.slice(0, -1).reduce((sum, { fresh }) => sum + longestPauseMs(fresh), left);
  }

  /** No one waits for a game's last move, so all its stages are shown. */
  #lastMoveMs() {
    const stages = this.#waiting.filter(({ position }) => position.version === this.newest.version);
    return stages.reduce((sum, { fresh }) => sum + longestPauseMs(fresh), 0);
  }

  /** Moments that take no time are shown with the next one. */
  #advance() {
    const timed = this.#waiting.findIndex(({ fresh }) => longestPauseMs(fresh) > 0);
    const taken = this.#waiting.splice(0, timed < 0 ? Infinity : timed + 1);
    const { position } = taken[taken.length - 1];
    const fresh = taken.flatMap((moment) => moment.fresh);
    this.#show({ position, fresh });
    if (timed < 0) return;
    this.scene = fresh;
    this.#timer = setTimeout(() => {
      this.scene = null;
      if (this.behind) this.#advance();
      this.onChange();
    }, longestPauseMs(fresh));
  }

  /** @param {Moment} moment */
  #show(moment) {
    this.stop();
    this.before = this.moment;
    this.moment = moment;
    this.since = performance.now();
    this.scene = null;
  }
}

/**
 * What the board, the log and the controls show now.
 * @template {Table} Shown
 * @param {Staging | null} staging @param {Shown} table @param {import("../board.js").BoardModule} board
 */
export function useMoment(staging, table, board) {
  const events = staging?.scene ?? null;
  const [revealed, reveal] = useState(/** @type {Events | null} */ (null));
  const age = performance.now() - (staging?.since ?? 0);
  const hiddenMs = events && events !== revealed ? (board.suspenseMs?.(events) ?? 0) - age : 0;
  const suspense = hiddenMs > 0;
  useEffect(() => {
    if (!suspense) return;
    const timer = setTimeout(() => reveal(events), hiddenMs);
    return () => clearTimeout(timer);
  }, [events]);

  const [stale] = useState(!events && age > FRESH_MS ? staging?.moment.fresh : null);
  const moment = suspense ? staging?.before : staging?.moment;
  const lagging = suspense || Boolean(staging?.behind);
  const answered = moment?.position.decision !== staging?.moment.position.decision;
  const snapshot = useMemo(
    () =>
      lagging ? { ...table, ...moment?.position, ...(answered && { decision: null }) } : table,
    [table, moment, lagging, answered],
  );
  return {
    snapshot,
    events: snapshot.events,
    fresh: !moment || moment.fresh === stale ? NO_EVENTS : moment.fresh,
    scene: useMemo(() => events && { events, suspense }, [events, suspense]),
    /** Null while the present is on show. */
    skip: lagging && staging ? staging.skip : null,
  };
}

/**
 * The same for a lesson's or a replay's frame. Only a step forward is staged.
 * @template {Table & {news: Events}} Frame
 * @param {Frame} frame @param {boolean} stepped @param {import("../board.js").BoardModule} board
 */
export function useFrameMoment(frame, stepped, board) {
  const [, redraw] = useState({});
  const staging = useMemo(() => new Staging(() => redraw({})), []);
  useEffect(() => () => staging.stop(), []);
  useMemo(() => {
    const last = { ...frame, ...staging.newest };
    staging.jump(stepped ? last : frame);
    if (stepped) staging.follow(frame, frame.news);
  }, [frame]);
  return useMoment(staging, frame, board);
}
