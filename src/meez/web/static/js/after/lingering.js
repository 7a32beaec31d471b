/** A replay may stay on the first moment of a move, and leave the rest of it for the next step. */

/** @typedef {import("../api.js").Table} Table */
/** @typedef {Table & {news: Table["events"]}} Frame */
/**
 * `lingers` says whether a moment of these events should stay until the reader goes on.
 * @typedef {import("../board.js").BoardModule & {lingers?: (events: Table["events"]) => boolean}} Board
 */

/** The moment of the frame's move that the replay stays on, if not its last. @param {Frame} frame @param {Board} board */
function stayOf({ moments, news }, board) {
  const first = moments?.[0];
  return first && board.lingers?.(news.slice(0, first.shown)) ? first : null;
}

/**
 * What the replay shows for a move.
 * @param {Frame[]} frames from `withFullLogs` @param {number} at @param {Board} board
 * @param {boolean} catchUp whether it starts with what was left of the move before
 * @returns {Frame}
 */
export function frameAt(frames, at, board, catchUp) {
  let frame = frames[at];
  const stay = at < frames.length - 1 && stayOf(frame, board);
  if (stay) {
    const left = frame.news.length - stay.shown;
    const [events, news] = [frame.events, frame.news].map((all) => all.slice(0, -left));
    frame = { ...frame, ...stay, events, news, moments: [] };
  }
  const stayed = catchUp && stayOf(frames[at - 1], board);
  if (!stayed) return frame;
  const { version, view, board: presented, to_move, decision, news, moments } = frames[at - 1];
  const end = { version, view, board: presented, to_move, decision, shown: news.length };
  return {
    ...frame,
    news: [...news.slice(stayed.shown), ...frame.news],
    moments: [...(moments ?? []).slice(1), end, ...(frame.moments ?? [])],
  };
}
