/** How long events are shown. The lengths come with them, from the board's `pause_after`. */

/** @typedef {import("../board.js").GameEvent} GameEvent */

/** How long after its move an event keeps the bots waiting. @param {GameEvent} event */
export const pauseMs = (event) => 1000 * (event.pause_after ?? 0);
