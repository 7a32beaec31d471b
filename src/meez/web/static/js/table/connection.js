import { language } from "../i18n.js";
import { Refusal, request } from "../request.js";
import { askForBuild, keepPageFor } from "../upgrade.js";
import { withSnapshot } from "./history.js";
import { backOff, Polling, sleep } from "./polling.js";
import { openSocket } from "./socket.js";
import { Staging } from "./staging.js";
import { watchForWaking } from "./waking.js";

const SOCKET_RETRY_MS = [500, 2000, 5000, 15_000, 60_000];
const RESEND_MS = [500, 1500, 3000];
/** How long a stored move may take to come back as a snapshot before the page asks for one. */
const ECHO_MS = 1500;
/** The server applies these once, however often they are sent. */
const SAFE_TO_RESEND = new Set(["move", "plan", "take_back", "chat"]);

/** @typedef {import("../api.js").Table} Table */
/** @typedef {import("../request.js").Options} Options */

/**
 * One reader's connection to a table. Snapshots come by socket, and by long poll whenever the socket is not
 * live. An action that is safe to resend tries the socket first, which costs the server least.
 * Unless that stores it, it goes by HTTP like any other, and has its one answer from there.
 */
export class Connection {
  /** @type {Table | undefined} */
  table;
  /** When `table` came, by `performance.now()`, for its clocks. */
  receivedAt = 0;
  online = true;
  /** Why the table cannot be shown at all. */
  refusal = "";

  #live = false;
  #closed = false;
  #polling = new Polling({
    catchUp: (options) => this.#catchUp(options),
    readNews: (holdMs, options) => this.#readNews(holdMs, options),
    onLate: () => this.#goOffline(),
    onFailure: (refusal) => this.#fail(refusal),
  });
  #stopWatching = () => {};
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
    // When the network changes, whatever is open may be dead.
    addEventListener("online", this.#reconnect);
    addEventListener("offline", this.#reconnect);
    this.#stopWatching = watchForWaking(this.#wake);
    this.#reconnect();
  }

  close() {
    this.#closed = true;
    this.staging.stop();
    removeEventListener("online", this.#reconnect);
    removeEventListener("offline", this.#reconnect);
    this.#stopWatching();
    this.#disconnect();
    for (const wake of this.#waiting) wake();
  }

  /**
   * Sends to one of the table's routes, and waits until the page shows what it changed.
   * @param {string} route
   * @param {import("../api.js").Action | Blob} body
   * @throws {Refusal}
   */
  async change(route, body) {
    const { version } = await keepPageFor(this.#send(route, body));
    if (!(await this.#reaches(version))) await this.#catchUp().catch(() => {});
  }

  /** @param {string} route @param {import("../api.js").Action | Blob} body */
  async #send(route, body) {
    const bySocket = this.#live && SAFE_TO_RESEND.has(body.type) && (await this.#socket?.act(body));
    if (bySocket) return bySocket;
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

  /** @param {string} route @param {Options} options */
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
      this.receivedAt = performance.now();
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

  /** @param {Options} [options] */
  async #catchUp(options) {
    const before = this.table;
    this.#accept(before, await this.ask("snapshot", options));
  }

  /** @param {number} holdMs how long the server may wait for news @param {Options} [options] */
  async #readNews(holdMs, options) {
    const before = this.table;
    const route = `snapshot?after=${before?.version}&wait=${(holdMs / 1000).toFixed(1)}`;
    this.#accept(before, await this.ask(route, options));
  }

  /** @param {Table | undefined} before the table when the snapshot was asked for @param {Table} snapshot */
  #accept(before, snapshot) {
    // With no snapshot in between, this is the truth even if a restored backup has made it older.
    if (!this.#closed && snapshot.fresh && this.table === before) this.table = undefined;
    this.#receive(snapshot);
  }

  #connect() {
    const again = Boolean(this.#socket);
    this.#socket = openSocket(
      this.id,
      () => ({ ...this.tokens, lang: language, after: this.table?.version }),
      (snapshot) => {
        // A push that a request has overtaken was held up, and so its clocks are old.
        if (this.#live && snapshot.version <= (this.table?.version ?? -1)) return;
        if (again && !this.#live) askForBuild(); // The server may have been upgraded meanwhile.
        this.#live = true;
        this.#socketFailures = 0;
        this.#polling.stop();
        this.#receive(snapshot);
      },
      (silent) => {
        // A socket that closes may only have met a proxy's limit. The first poll will tell.
        if (silent && this.#live) this.#goOffline();
        this.#live = false;
        const retryMs = backOff(SOCKET_RETRY_MS, this.#socketFailures++);
        this.#socketRetry = setTimeout(() => this.#connect(), retryMs);
        this.#polling.start();
      },
    );
  }

  #disconnect() {
    clearTimeout(this.#socketRetry);
    this.#socket?.close();
    this.#polling.stop();
    this.#live = false;
  }

  /** Opens both ways at once. A socket takes three round trips to bring a snapshot, and a request one. */
  #reconnect = () => {
    this.#disconnect();
    this.#polling.start();
    this.#connect();
  };

  /** The clocks need setting, and after a sleep whatever is open may be dead. @param {boolean} slept */
  #wake = (slept) => {
    if (slept) this.#reconnect();
    else if (this.table) this.#readNews(0).catch(() => this.#closed || this.#reconnect());
  };

  /** @param {Refusal} refusal */
  #fail(refusal) {
    const final = [404, 410].includes(refusal.status) || (!this.table && refusal.status !== 0);
    this.refusal = final ? refusal.message : "";
    if (refusal.status === 404) this.close();
    this.#goOffline();
  }
}
