/** @typedef {import("../api.js").Table} Table */

/**
 * The table as a page knows it: the latest snapshot, with the whole log and chat.
 * @param {Table | undefined} known
 * @param {Table} snapshot
 * @returns {Table}
 */
export function withSnapshot(known, snapshot) {
  if (!known || snapshot.fresh) return { ...snapshot, events: withEvents([], snapshot.events) };
  // The socket and a poll may both bring the same events.
  /** @param {Record<string, any>} item */
  const isNew = (item) => item.version > known.version;
  return {
    ...snapshot,
    rules: known.rules,
    card_names: known.card_names,
    parts: known.parts,
    tips: known.tips,
    events: withEvents(known.events, snapshot.events.filter(isNew)),
    chat: [...known.chat, ...snapshot.chat.filter(isNew)],
  };
}

/** @param {Table["events"]} events @param {Table["events"]} added */
function withEvents(events, added) {
  if (!added.length) return events;
  let log = [...events];
  for (const event of added) {
    if (event.type === "table_started") log = [];
    if (event.type === "table_took_back") {
      log = log.filter((old) => !event.versions.includes(old.version));
    }
    log.push(event);
  }
  return log;
}

/**
 * A lesson's or a replay's snapshots, each with the rules and the log so far. That is cut from the
 * whole log when it is asked for, since a copy in each would grow with the square of the moves.
 * @template {Table} Frame
 * @param {Frame[]} frames
 * @returns {(Frame & {news: Table["events"]})[]}
 */
export function withFullLogs(frames) {
  const { rules, card_names } = frames[0];
  const log = frames.flatMap(({ events }) => events);
  let [told, cut] = [0, log];
  return frames.map((frame) => {
    told += frame.events.length;
    const length = told;
    return {
      ...frame,
      rules,
      card_names,
      news: frame.events,
      get events() {
        if (length === log.length) return log;
        // The frame on show gives the same array each time, or all that shows it would redraw.
        if (length !== cut.length) cut = log.slice(0, length);
        return cut;
      },
    };
  });
}
