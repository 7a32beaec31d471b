import { address } from "../address.js";

/** After this long with nothing heard, ask the server whether it is still there. */
const QUIET_MS = 5000;
const ANSWER_MS = 5000;
/** The server pings every 15 s, so a silence this long means that the tab was frozen. */
const FROZEN_MS = 40_000;

/**
 * Opens a table's socket and watches it, for a socket can go silent without ever closing.
 * @param {string} id
 * @param {() => object} hello
 * @param {(snapshot: import("../api.js").Table) => void} onSnapshot
 * @param {() => void} onLost called once, unless `close` came first
 * @returns {() => void} close
 */
export function openSocket(id, hello, onSnapshot, onLost) {
  /** @type {WebSocket | undefined} */
  let socket;
  let heardAt = Date.now();
  let askedAt = heardAt;

  /** @param {object} message */
  const send = (message) => socket?.send(JSON.stringify(message));

  function close() {
    clearInterval(watch);
    document.removeEventListener("visibilitychange", check);
    if (socket) Object.assign(socket, { onopen: null, onmessage: null, onclose: null }).close();
  }

  function lose() {
    close();
    onLost();
  }

  function check() {
    const now = Date.now();
    if (now - heardAt > FROZEN_MS || (askedAt && now - askedAt > ANSWER_MS)) lose();
    else if (!askedAt && now - heardAt > QUIET_MS) {
      askedAt = now;
      send({ type: "ping" });
    }
  }

  /** @param {MessageEvent<string>} event */
  function hear(event) {
    // Old messages may be waiting for a tab that thaws, though the line died long ago.
    if (Date.now() - heardAt > FROZEN_MS) return lose();
    heardAt = Date.now();
    askedAt = 0;
    const message = JSON.parse(event.data);
    if (message.type === "ping") send({ type: "pong" });
    if (message.type === "snapshot") onSnapshot(message);
  }

  const watch = setInterval(check, 1000);
  document.addEventListener("visibilitychange", check);
  try {
    socket = new WebSocket(address(`api/tables/${id}/socket`).replace(/^http/, "ws"));
    socket.onopen = () => send({ type: "hello", ...hello() });
    socket.onmessage = hear;
    socket.onclose = lose;
  } catch {
    // A browser that forbids sockets throws here. The watch then reports the loss.
  }
  return close;
}
