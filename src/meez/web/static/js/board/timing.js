/** How long events are shown. The lengths come with them, from the board's `pause_after`. */

/** @typedef {import("../board.js").GameEvent} GameEvent */

/** A bot's next move seldom changes the scene, so a scene may outlast the bots' pause. */
const LINGER_MS = 800;

/** How long the board has for showing an event. @param {GameEvent} event */
export const pauseMs = (event) => 1000 * (event.pause_after ?? 0);

/** How long after its move an event may fill the board. @param {GameEvent} event */
export const sceneMs = (event) => pauseMs(event) + LINGER_MS;

/** How long a moment of these events stays on the board. @param {GameEvent[]} events */
export const longestPauseMs = (events) => Math.max(0, ...events.map(pauseMs));
