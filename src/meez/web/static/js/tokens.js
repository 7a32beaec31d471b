/** The tokens that this browser holds, and its list of tables. */
import { Refusal, randomKey, request } from "./request.js";
import { recall, remember } from "./storage.js";
import { useListener, useState } from "./ui.js";

const MOST_TABLES = 30;

/**
 * @typedef {object} Keys
 * @property {string | null} host the token of whoever made the table
 * @property {string[]} seats a token for each player on this device
 * @property {Claim | null} [claim] a request for a seat that has had no answer yet
 * @property {OwnRequest | null} [request] this browser's word to the host that a taken seat is its own
 * @property {number} [followed] the last game that this browser knows of; a later one took its results away
 * @property {boolean} [shared] set while a seat that is left here may not be in its player's hands
 */

/**
 * @typedef {{route: string, token?: string,
 *   body: {name?: string, key?: string, seat?: number | null, choose?: boolean}}} Claim
 */

/**
 * `number` and `token` come with the server's reply, and `outcome` once it has ended without a seat.
 * @typedef {{name: string, key: string, number?: number, token?: string, outcome?: string}} OwnRequest
 */

/** @param {string} id @returns {Keys} */
export const keysFor = (id) => recall(`keys:${id}`, { host: null, seats: [] });

/** @param {string} id @param {Partial<Keys>} change */
export function changeKeys(id, change) {
  remember(`keys:${id}`, { ...keysFor(id), ...change });
  dispatchEvent(new Event("storage")); // The browser tells only the other tabs.
}

/** The keys as they are now, whichever tab has changed them. @param {string} id */
export function useKeys(id) {
  const [, redraw] = useState({});
  useListener(window, "storage", () => redraw({}));
  return keysFor(id);
}

/** @param {string} id @param {string} token */
const withSeat = (id, token) => [...new Set([...keysFor(id).seats, token])];

/**
 * Asks for a seat's token, and keeps it. The claim is kept until it has an answer, because the
 * server may have given the seat although its reply was lost; the same key gets it again.
 * @param {string} id @param {Claim} claim
 */
async function obtain(id, { route, body, token }) {
  const key = keysFor(id).claim?.body.key ?? randomKey();
  const claim = { route, body: { ...body, key }, token };
  changeKeys(id, { claim });
  try {
    const seat = await request(`tables/${id}/${route}`, claim);
    changeKeys(id, { seats: withSeat(id, seat.token), claim: null });
    if (keysFor(id).request?.outcome) changeKeys(id, { request: null });
  } catch (error) {
    if (error instanceof Refusal && !error.passing) changeKeys(id, { claim: null });
    throw error;
  }
}

/** @param {string} id @param {string} name @param {number | null} seat whose hand a newcomer takes */
export function sitDown(id, name, seat = null) {
  const { host, seats } = keysFor(id);
  const body = { name, seat, choose: true };
  return obtain(id, { route: "seats", body, token: host ?? seats[0] });
}

/**
 * Asks the host for the taken seat of this name. As with a claim, the key outlasts a lost reply.
 * @param {string} id @param {string} name
 */
export async function requestSeat(id, name) {
  const { host, seats, request: earlier } = keysFor(id);
  const body = {
    name,
    key: earlier?.name === name && !earlier.outcome ? earlier.key : randomKey(),
  };
  changeKeys(id, { request: body });
  try {
    const made = await request(`tables/${id}/seats/requests`, { body, token: seats[0] ?? host });
    changeKeys(id, { request: { ...body, number: made.request, token: made.token } });
  } catch (error) {
    if (error instanceof Refusal && !error.passing) changeKeys(id, { request: null });
    throw error;
  }
}

/** @param {string} id @param {string} token @returns {Promise<import("./api.js").TokenState>} */
export const tokenState = (id, token) => request(`tables/${id}/token`, { token });

/** Learns what became of this browser's request, and keeps the seat if it got one. @param {string} id */
export async function settleRequest(id) {
  const own = keysFor(id).request;
  if (!own?.token) return;
  const { seat, request: outcome } = await tokenState(id, own.token);
  if (outcome === "open" || keysFor(id).request?.key !== own.key) return;
  if (seat !== null) changeKeys(id, { seats: withSeat(id, own.token), request: null });
  else if (outcome === "withdrawn") changeKeys(id, { request: null });
  else changeKeys(id, { request: { ...own, outcome: outcome ?? "ended" } });
}

/** Moves a seat here from the device that made the private link. @param {string} id @param {string} token */
export const takeOver = (id, token) => obtain(id, { route: "seats/transfer", body: {}, token });

/** Repeats a claim that had no answer before the page was loaded again. @param {string} id */
export function resumeClaim(id) {
  const { claim } = keysFor(id);
  return claim ? obtain(id, claim) : null;
}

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
