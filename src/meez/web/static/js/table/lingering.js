/** A replay or a lesson may stay on one of a move's stages, and leave the rest for the next step. */

/** @typedef {import("../api.js").Table} Table */
/** @typedef {Table & {news: Table["events"]}} Frame */
/** @typedef {import("../board.js").BoardModule} Board */

/**
 * Which of the frame's moments to stay on, and how many of its events that leaves.
 * @param {Frame} frame @param {Board} board
 */
function stayOf({ moments, news, version }, board) {
  const all = moments ?? [];
  const events = news.filter((event) => event.version === version);
  /** @param {number} shown */
  const lingersAfter = (shown) => board.lingers?.(events.slice(shown));
  const at = all.findIndex((moment) => moment.version === version && !lingersAfter(moment.shown));
  if (at < 0 || !lingersAfter(0)) return null;
  const [before, after] = [all.slice(0, at), all.slice(at + 1)];
  return {
    moment: all[at],
    before,
    after,
    total: events.length,
    left: events.length - all[at].shown,
  };
}

/**
 * What to show for a step.
 * @param {Frame[]} frames from `withFullLogs` @param {number} at @param {Board} board
 * @param {boolean} catchUp whether it starts with what was left of the step before
 * @param {(at: number) => boolean} mayStay
 * @returns {Frame}
 */
export function frameAt(frames, at, board, catchUp, mayStay = (step) => step < frames.length - 1) {
  let frame = frames[at];
  const stay = mayStay(at) && stayOf(frame, board);
  if (stay) {
    const [events, news] = [frame.events, frame.news].map((all) => all.slice(0, -stay.left));
    frame = { ...frame, ...stay.moment, outcome: null, events, news, moments: stay.before };
  }
  const stayed = catchUp && mayStay(at - 1) && stayOf(frames[at - 1], board);
  if (!stayed) return frame;
  const { version, view, board: presented, to_move, decision, news } = frames[at - 1];
  const end = { version, view, board: presented, to_move, decision, shown: stayed.total };
  return {
    ...frame,
    news: [...news.slice(-stayed.left), ...frame.news],
    moments: [...stayed.after, ...(frame.news.length ? [end] : []), ...(frame.moments ?? [])],
  };
}
