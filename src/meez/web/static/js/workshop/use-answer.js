import { request, silence, useLoaded } from "../request.js";
import { useEffect, useRef } from "../ui.js";

/** Long enough that a typed number, or a run of taps, is sent once. */
const PAUSE_MS = 150;
const RETRY_MS = 3000;

/**
 * The server's answer to a body that changes often. The last one stays until the next has come.
 * @param {string} path @param {object | undefined} body a new object for each change
 * @returns {{answer: any, current: boolean, error?: string, retry: () => void}}
 */
export function useAnswer(path, body) {
  const [latest, last] = [useRef(body), useRef(undefined)];
  const lastError = useRef(/** @type {string | undefined} */ (undefined));
  latest.current = body;
  const { value, error, retry } = useLoaded(async () => {
    if (last.current) await new Promise((done) => setTimeout(done, PAUSE_MS));
    return body && latest.current === body ? request(path, { body }) : undefined;
  }, [body]);
  useEffect(() => {
    if (error !== silence()) return;
    const timer = setTimeout(retry, RETRY_MS);
    return () => clearTimeout(timer);
  }, [error]);
  last.current = value ?? last.current;
  // So that the message does not blink while the page tries again.
  lastError.current = value ? undefined : (error ?? lastError.current);
  return { answer: last.current, current: Boolean(value), error: lastError.current, retry };
}
