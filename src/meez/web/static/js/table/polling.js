/** Following a table by long poll, for a page whose socket is not live. */

/** How long the server is asked to hold a poll. A dead line is noticed only once that is up. */
const LONGEST_HOLD_MS = 10_000;
const SHORTEST_HOLD_MS = 1000;
/** An answer that is this late counts as an outage, until it comes. */
const LATE_MS = 5000;
const RETRY_MS = [500, 1000, 2000, 3000];

/** @typedef {import("../request.js").Options} Options */
/** @typedef {import("../request.js").Refusal} Refusal */

/** @param {number} ms */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {number[]} delays @param {number} failures */
export const backOff = (delays, failures) =>
  delays[Math.min(failures, delays.length - 1)] * (0.75 + Math.random() / 2);

/**
 * @typedef {object} Follower
 * @property {(options: Options) => Promise<void>} catchUp takes in a whole snapshot
 * @property {(holdMs: number, options: Options) => Promise<void>} readNews takes in what is new
 * @property {() => void} onLate
 * @property {(refusal: Refusal) => void} onFailure
 */

/**
 * A proxy may cut a request that is idle, with a reset, an error page or silence. So a held poll
 * that fails says nothing of the line: one that the server answers at once decides.
 */
export class Polling {
  #holdMs = LONGEST_HOLD_MS;
  /** The loop that is running, with what stops its request. A loop ends when this is replaced. */
  #run = /** @type {{stopper?: AbortController} | null} */ (null);

  /** @param {Follower} follower */
  constructor(follower) {
    this.follower = follower;
  }

  /** Starts with a whole snapshot, unless it is polling already. */
  async start() {
    if (this.#run) return;
    /** @type {{stopper?: AbortController}} */
    const run = {};
    this.#run = run;
    const stoppable = () => {
      run.stopper = new AbortController();
      if (this.#run !== run) run.stopper.abort();
      return { stopper: run.stopper };
    };
    for (let failures = 0; this.#run === run; ) {
      try {
        await this.#promptly(run, this.follower.catchUp(stoppable()));
        failures = 0;
        while (this.#run === run) await this.#poll(run, stoppable);
      } catch (refusal) {
        if (this.#run !== run) return;
        this.follower.onFailure(/** @type {Refusal} */ (refusal));
        await sleep(backOff(RETRY_MS, failures++));
      }
    }
  }

  stop() {
    this.#run?.stopper?.abort();
    this.#run = null;
  }

  /** @param {object} run @param {() => Options} stoppable */
  async #poll(run, stoppable) {
    const [holdMs, began] = [this.#holdMs, performance.now()];
    try {
      await this.follower.readNews(holdMs, { ...stoppable(), patience: holdMs + LATE_MS });
      // Creeps back, in case what cut a poll short was no proxy.
      this.#holdMs = Math.min(LONGEST_HOLD_MS, holdMs * 1.02);
    } catch {
      const lastedMs = performance.now() - began;
      await this.#promptly(run, this.follower.readNews(0, stoppable()));
      this.#holdMs = Math.max(SHORTEST_HOLD_MS, Math.min(holdMs, lastedMs) / 2);
      await sleep(SHORTEST_HOLD_MS - lastedMs);
    }
  }

  /** @param {object} run @param {Promise<void>} answer */
  async #promptly(run, answer) {
    const timer = setTimeout(() => this.#run === run && this.follower.onLate(), LATE_MS);
    await answer.finally(() => clearTimeout(timer));
  }
}
