import { language } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { withSnapshot } from "./history.js";
import { openSocket } from "./socket.js";
import { Staging } from "./staging.js";

/** The server holds a poll for 25 s. */
const POLL_MS = 35_000;
const SOCKET_RETRY_MS = [500, 2000, 5000, 15_000, 60_000];
const POLL_RETRY_MS = [500, 1000, 2000, 3000];
const RESEND_MS = [500, 1500, 3000];
/** How long a stored move may take to come back as a snapshot before the page asks for one. */
const ECHO_MS = 1500;
/** The server applies these once, however often they are sent. */
const SAFE_TO_RESEND = new Set(["move", "plan", "take_back", "chat"]);

/** @typedef {import("../api.js").Table} Table */

/** @param {number} ms */
const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {number[]} delays @param {number} failures */
const backOff = (delays, failures) =>
  delays[Math.min(failures, delays.length - 1)] * (0.75 + Math.random() / 2);

/**
 * One reader's connection to a table. Snapshots come by socket, and by long poll whenever the socket is not
 * live. An action that is safe to resend tries the socket first, which costs the server least.
 * Unless that stores it, it goes by HTTP like any other, and has its one answer from there.
 */
export class Connection {
  /** @type {Table | undefined} */
  table;
  /** When `table` came, for its clocks. */
  receivedAt = 0;
  online = true;
  /** Why the table cannot be shown at all. */
  refusal = "";

  #live = false;
  #closed = false;
  #polling = false;
  #poll = new AbortController();
  /** @type {import("./socket.js").Socket | undefined} */
  #socket;
  #socketFailures = 0;
  #socketRetry = 0;
  /** @type {Set<() => void>} */
  #waiting = new Set();

  /**
   * @param {string} id
   * @param {{token: string | null, others: string[]}} tokens
   * @param {() => void} onChange
   */
  constructor(id, tokens, onChange) {
    this.id = id;
    this.tokens = tokens;
    this.onChange = onChange;
    this.staging = new Staging(onChange);
  }

  open() {
    addEventListener("online", this.#reconnect);
    addEventListener("offline", this.#reconnect);
    this.#connect();
    this.#keepPolling();
  }

  close() {
    this.#closed = true;
    this.staging.stop();
    removeEventListener("online", this.#reconnect);
    removeEventListener("offline", this.#reconnect);
    clearTimeout(this.#socketRetry);
    this.#socket?.close();
    this.#poll.abort();
    for (const wake of this.#waiting) wake();
  }

  /**
   * Sends to one of the table's routes, and waits until the page shows what it changed.
   * @param {string} route
   * @param {import("../api.js").Action | Blob} body
   * @throws {Refusal}
   */
  async change(route, body) {
    const bySocket = this.#live && SAFE_TO_RESEND.has(body.type) && (await this.#socket?.act(body));
    const { version } = bySocket || (await this.#post(route, body));
    if (!(await this.#reaches(version))) await this.#catchUp().catch(() => {});
  }

  /** @param {string} route @param {import("../api.js").Action | Blob} body */
  async #post(route, body) {
    for (const delay of SAFE_TO_RESEND.has(body.type) ? RESEND_MS : []) {
      try {
        return await this.ask(route, { body });
      } catch (error) {
        if (!(error instanceof Refusal && error.passing)) throw error;
        await sleep(delay);
      }
    }
    return this.ask(route, { body });
  }

  /** @param {string} route @param {import("../request.js").Options} options */
  ask(route, options = {}) {
    return request(`tables/${this.id}/${route}`, { ...this.tokens, ...options });
  }

  /** @param {number} version @returns {Promise<boolean>} */
  #reaches(version) {
    return new Promise((settle) => {
      const arrived = () => this.#closed || (this.table?.version ?? -1) >= version;
      const finish = () => {
        clearTimeout(timer);
        this.#waiting.delete(check);
        settle(arrived());
      };
      const check = () => arrived() && finish();
      const timer = setTimeout(finish, ECHO_MS);
      this.#waiting.add(check);
      check();
    });
  }

  /** @param {Table} snapshot */
  #receive(snapshot) {
    if (this.#closed) return;
    if (!this.table || snapshot.version >= this.table.version) {
      this.table = withSnapshot(this.table, snapshot);
      this.receivedAt = Date.now();
      this.staging.receive(this.table);
    }
    this.online = true;
    this.refusal = "";
    this.onChange();
    for (const check of this.#waiting) check();
  }

  #goOffline() {
    this.online = false;
    this.onChange();
  }

  /** @param {AbortController} [stopper] */
  async #catchUp(stopper) {
    const before = this.table;
    const snapshot = await this.ask("snapshot", { stopper });
    // With no snapshot in between, this is the truth even if a restored backup has made it older.
    if (this.table === before) this.table = undefined;
    this.#receive(snapshot);
  }

  #connect() {
    this.#socket = openSocket(
      this.id,
      () => ({ ...this.tokens, lang: language, after: this.table?.version }),
      (snapshot) => {
        this.#live = true;
        this.#socketFailures = 0;
        this.#poll.abort();
        this.#receive(snapshot);
      },
      () => this.#loseSocket(backOff(SOCKET_RETRY_MS, this.#socketFailures++)),
    );
  }

  /** @param {number} retryMs */
  #loseSocket(retryMs) {
    if (this.#live) this.#goOffline();
    this.#live = false;
    this.#socketRetry = setTimeout(() => this.#connect(), retryMs);
    this.#keepPolling();
  }

  /** The network has changed, so whatever is open may be dead. */
  #reconnect = () => {
    clearTimeout(this.#socketRetry);
    this.#socket?.close();
    this.#poll.abort();
    this.#loseSocket(0);
  };

  async #keepPolling() {
    if (this.#polling) return;
    this.#polling = true;
    for (let failures = 0, behind = true; !this.#live && !this.#closed; ) {
      const stopper = new AbortController();
      this.#poll = stopper;
      try {
        if (behind) await this.#catchUp(stopper);
        else {
          const route = `snapshot?after=${this.table?.version}`;
          this.#receive(await this.ask(route, { stopper, patience: POLL_MS }));
        }
        [failures, behind] = [0, false];
      } catch (error) {
        if (this.#live || this.#closed) break;
        this.#fail(/** @type {Refusal} */ (error));
        behind = true;
        await sleep(backOff(POLL_RETRY_MS, failures++));
      }
    }
    this.#polling = false;
  }

  /** @param {Refusal} refusal */
  #fail(refusal) {
    const final = [404, 410].includes(refusal.status) || (!this.table && refusal.status !== 0);
    this.refusal = final ? refusal.message : "";
    if (refusal.status === 404) this.close();
    this.#goOffline();
  }
}
