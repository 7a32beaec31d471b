import { address } from "../address.js";
import { patched } from "../patch.js";

/** After this long with nothing received, ask the server whether it is still there. */
const QUIET_MS = 5000;
const ANSWER_MS = 5000;
/** An action that is unanswered for this long is better sent another way. */
const ACTION_MS = 2000;
/** The server pings every 10 s, so a silence this long means that the tab was frozen. */
const FROZEN_MS = 40_000;

/** @typedef {{version: number}} Stored */

/**
 * @typedef {object} Socket
 * @property {() => void} close
 * @property {(action: object) => Promise<Stored | null>} act null unless the server says that it
 * has stored the action, which it may have done all the same
 */

/**
 * Opens a table's socket and watches it, for a socket can go silent without ever closing.
 * @param {string} id
 * @param {() => object} hello
 * @param {(snapshot: import("../api.js").Table) => void} onSnapshot
 * @param {(silent: boolean) => void} onLost called once, unless `close` came first
 * @returns {Socket}
 */
export function openSocket(id, hello, onSnapshot, onLost) {
  /** @type {WebSocket | undefined} */
  let socket;
  let receivedAt = performance.now();
  let askedAt = receivedAt;
  let lastId = 0;
  /** @type {import("../api.js").Table} the last snapshot on this socket, which a patch applies to */
  let latest;
  /** @type {Map<number, (stored: Stored | null) => void>} */
  const unanswered = new Map();

  /** @param {object} message */
  const send = (message) => socket?.send(JSON.stringify(message));

  /** @param {number} actionId @param {Stored | null} stored */
  function settle(actionId, stored) {
    unanswered.get(actionId)?.(stored);
    unanswered.delete(actionId);
  }

  /** @type {Socket["act"]} */
  async function act(action) {
    if (socket?.readyState !== WebSocket.OPEN) return null;
    const actionId = ++lastId;
    send({ ...action, id: actionId });
    setTimeout(() => settle(actionId, null), ACTION_MS);
    return new Promise((answer) => unanswered.set(actionId, answer));
  }

  function close() {
    for (const actionId of unanswered.keys()) settle(actionId, null);
    clearInterval(watch);
    document.removeEventListener("visibilitychange", check);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  /** @param {boolean} silent */
  function lose(silent) {
    close();
    onLost(silent);
  }

  function check() {
    const now = performance.now();
    if (now - receivedAt > FROZEN_MS || (askedAt && now - askedAt > ANSWER_MS)) lose(true);
    else if (!askedAt && now - receivedAt > QUIET_MS) {
      askedAt = now;
      send({ type: "ping" });
    }
  }

  /** @param {import("../patch.js").Operation[]} patch */
  function applied(patch) {
    try {
      latest = patched(latest, patch);
      return true;
    } catch {
      return false; // A new socket starts from a whole snapshot.
    }
  }

  /** @param {MessageEvent<string>} event */
  function receive(event) {
    // Old messages may be waiting for a tab that thaws, though the line died long ago.
    if (performance.now() - receivedAt > FROZEN_MS) return lose(true);
    receivedAt = performance.now();
    askedAt = 0;
    const message = JSON.parse(event.data);
    if (message.type === "ping") send({ type: "pong" });
    if (message.type === "snapshot") latest = message;
    if (message.type === "patch" && !applied(message.patch)) return lose(false);
    if (message.type === "snapshot" || message.type === "patch") onSnapshot(latest);
    const stored = message.type === "ok" ? message : message.ok;
    if (stored) settle(stored.id, stored);
    if (message.type === "refused") settle(message.id, null);
  }

  const watch = setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  try {
    socket = new WebSocket(address(`api/tables/${id}/socket`).replace(/^http/, "ws"));
    socket.onopen = () => send({ type: "hello", patches: true, ...hello() });
    socket.onmessage = receive;
    socket.onclose = () => lose(false);
  } catch {
    // A browser that forbids sockets throws here. The watch then reports the loss.
  }
  return { close, act };
}
