/** How long events are shown. The lengths come with them, from the board's `pause_after`. */

/** @typedef {import("../board.js").GameEvent} GameEvent */

/** A bot's next move seldom changes the scene, so a scene may outlast the bots' pause. */
const LINGER_MS = 800;
const SHORTEST_FINALE_MS = 1500;

/** How long after its move an event keeps the bots waiting. @param {GameEvent} event */
export const pauseMs = (event) => 1000 * (event.pause_after ?? 0);

/** How long after its move an event may fill the board. @param {GameEvent} event */
export const sceneMs = (event) => pauseMs(event) + LINGER_MS;

/** How long the results wait for a game's last events. @param {GameEvent[]} events */
export const finaleMs = (events) => Math.max(SHORTEST_FINALE_MS, ...events.map(sceneMs));
