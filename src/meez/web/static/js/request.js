/** Calls to the HTTP API. */
import { address } from "./address.js";
import { language, t } from "./i18n.js";
import { toast } from "./parts/toast.js";
import { useEffect, useState } from "./ui.js";
import { noteBuild } from "./upgrade.js";

const PATIENCE_MS = 15_000;

/** A request that failed, with words for the player. `status` is 0 if no answer came. */
export class Refusal extends Error {
  /** @param {string} message @param {number} status */
  constructor(message, status) {
    super(message);
    this.status = status;
  }

  /** Whether the same request may well succeed in a moment. */
  get passing() {
    return this.status === 0 || this.status >= 500;
  }
}

/**
 * @typedef {object} Options
 * @property {object} [body] JSON or a file; with one, the request is a POST
 * @property {string | null} [token]
 * @property {string[]} [others] the device's other tokens
 * @property {number} [patience] milliseconds to wait for the whole reply, or for each of its lines
 * @property {AbortController} [stopper]
 * @property {(value: any) => void} [onLine] for a reply with a JSON value on each line
 */

export const silence = () => t("The server did not answer. Check your connection and try again.");

/** @param {Options} options */
function headersFor({ body, token, others }) {
  const headers = new Headers({ "Accept-Language": language });
  if (token) headers.set("Authorization", `Bearer ${token}`);
  if (others?.length) headers.set("Meez-Tokens", others.join(","));
  if (body) {
    const type = body instanceof Blob ? "application/octet-stream" : "application/json";
    headers.set("Content-Type", type);
  }
  return headers;
}

/**
 * Passes each line on as it arrives, and gives the last.
 * @param {Response} reply @param {(value: any) => void} onLine
 */
async function readLines(reply, onLine) {
  const reader = /** @type {ReadableStream} */ (reply.body).getReader();
  const decoder = new TextDecoder();
  let [rest, last] = ["", undefined];
  for (let done = false; !done; ) {
    const read = await reader.read();
    done = read.done;
    const lines = (rest + (done ? "\n" : decoder.decode(read.value, { stream: true }))).split("\n");
    rest = lines.pop() ?? "";
    for (const line of lines.filter(Boolean)) {
      const value = JSON.parse(line);
      if (value.error) throw new Refusal(value.message, 503);
      last = value;
      onLine(value);
    }
  }
  return last;
}

/**
 * @param {string} path under `api/`
 * @param {Options} options
 * @returns {Promise<any>} the reply's JSON
 * @throws {Refusal}
 */
export async function request(path, options = {}) {
  const { body, onLine, patience = PATIENCE_MS, stopper = new AbortController() } = options;
  const wait = () => setTimeout(() => stopper.abort(), patience);
  let timer = wait();
  /** @param {unknown} value */
  function heard(value) {
    clearTimeout(timer);
    timer = wait();
    onLine?.(value);
  }
  try {
    const reply = await fetch(address(`api/${path}`), {
      method: body ? "POST" : "GET",
      headers: headersFor(options),
      body: body instanceof Blob ? body : JSON.stringify(body),
      signal: stopper.signal,
    });
    noteBuild(reply);
    if (reply.ok) return await (onLine ? readLines(reply, heard) : reply.json());
    // A proxy's own error page is not JSON.
    const refusal = await reply.json().catch(() => ({}));
    throw new Refusal(refusal.message ?? silence(), reply.status);
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(silence(), 0);
  } finally {
    clearTimeout(timer);
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  if (error instanceof Refusal) return error.message;
  console.error(error);
  return t("Something did not load. Check your connection and try again.");
}

/** Whether a request succeeds. If not, the player is told why. @param {Promise<unknown>} sent */
export const succeeds = (sent) =>
  sent.then(
    () => true,
    (error) => {
      toast(messageOf(error));
      return false;
    },
  );

/**
 * What `load` gives, loaded again when `keys` change. Until then both fields are undefined.
 * @template T
 * @param {() => Promise<T> | null} load null while there is nothing to load
 * @param {unknown[]} keys
 * @returns {{value?: T, error?: string, retry: () => void}}
 */
export function useLoaded(load, keys) {
  const [attempt, setAttempt] = useState(0);
  const asked = [...keys, attempt];
  const [result, setResult] = useState({ asked: /** @type {unknown[]} */ ([]), outcome: {} });
  useEffect(() => {
    let wanted = true;
    load()?.then(
      (value) => wanted && setResult({ asked, outcome: { value } }),
      (error) => wanted && setResult({ asked, outcome: { error: messageOf(error) } }),
    );
    return () => {
      wanted = false;
    };
  }, asked);
  const current = asked.every((key, index) => key === result.asked[index]);
  return { ...(current && result.outcome), retry: () => setAttempt(attempt + 1) };
}

/**
 * Runs a form's work once at a time, and keeps its refusal to show.
 * @param {(...values: any[]) => Promise<unknown>} work
 */
export function useSubmit(work) {
  const [busy, setBusy] = useState(false);
  const [error, setError] = useState("");
  /** @param {unknown} cause the form's event, or whatever the work needs */
  async function submit(cause) {
    if (cause instanceof Event) cause.preventDefault();
    if (busy) return;
    setBusy(true);
    setError("");
    await work(cause).catch((refusal) => setError(messageOf(refusal)));
    setBusy(false);
  }
  return { submit, busy, error };
}

/** A secret of the page's own. `randomUUID` is missing on plain http. */
export const randomKey = () =>
  Array.from(crypto.getRandomValues(new Uint32Array(5)), (word) =>
    word.toString(16).padStart(8, "0"),
  ).join("");
