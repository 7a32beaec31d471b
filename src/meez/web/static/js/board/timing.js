/** How long events are shown. The lengths come with them, from the board's `pause_after`. */

/** @typedef {import("../board.js").GameEvent} GameEvent */

/** How long the board has for showing an event. @param {GameEvent} event */
export const pauseMs = (event) => 1000 * (event.pause_after ?? 0);

/** How long a moment of these events stays on the board. @param {GameEvent[]} events */
export const longestPauseMs = (events) => Math.max(0, ...events.map(pauseMs));
