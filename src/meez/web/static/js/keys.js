/** The tokens that this browser holds, and its list of tables. */
import { randomKey, request } from "./request.js";
import { recall, remember } from "./storage.js";

const MOST_TABLES = 30;

/**
 * @typedef {object} Keys
 * @property {string | null} host the token of whoever made the table
 * @property {string[]} seats a token for each player on this device
 * @property {string} [pending] the key of a request for a seat that has had no answer yet
 */

/** @param {string} id @returns {Keys} */
export const keysFor = (id) => recall(`keys:${id}`, { host: null, seats: [] });

/** @param {string} id @param {Partial<Keys>} change */
export const changeKeys = (id, change) => remember(`keys:${id}`, { ...keysFor(id), ...change });

/**
 * Asks for a seat's token, and keeps it. If the answer is lost, asking again gets the same seat.
 * @param {string} id @param {string} route @param {object} body @param {string | null} token
 */
async function obtain(id, route, body, token) {
  const key = keysFor(id).pending ?? randomKey();
  changeKeys(id, { pending: key });
  const seat = await request(`tables/${id}/${route}`, { body: { ...body, key }, token });
  changeKeys(id, { seats: [...new Set([...keysFor(id).seats, seat.token])], pending: undefined });
}

/** @param {string} id @param {string} name */
export async function sitDown(id, name) {
  const { host, seats } = keysFor(id);
  await obtain(id, "seats", { name }, seats.length ? null : host);
}

/** Moves a seat here from the device that made the private link. @param {string} id @param {string} token */
export const takeOver = (id, token) => obtain(id, "seats/transfer", {}, token);

/** @typedef {{id: string, game: string, names: string[], status: string, at: number}} Visit */

/** The tables that this browser sat at, the latest first. @returns {Visit[]} */
export const visits = () => recall("tables", []);

/** @param {string} id */
const otherVisits = (id) => visits().filter((visit) => visit.id !== id);

/** @param {string} id */
export const forgetVisit = (id) => remember("tables", otherVisits(id));

/** @param {import("./api.js").Table} table */
export function noteVisit({ id, game, names, status }) {
  const visit = { id, game, names: names.filter(Boolean), status, at: Date.now() };
  remember("tables", [visit, ...otherVisits(id)].slice(0, MOST_TABLES));
}
