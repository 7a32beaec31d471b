import { pageData } from "../../page-data.js";
import { messageOf, Refusal, request, silence } from "../../request.js";
import { recall, remember } from "../../storage.js";
import { useEffect, useRef, useState } from "../../ui.js";

/** @import { Variant } from "../variant.js" */
/** @import { Report } from "./report.js" */

/**
 * @typedef {object} Run
 * @property {"idle" | "running" | "stopped" | "done" | "failed"} status
 * @property {number} [games] played so far
 * @property {number} [progress]
 * @property {string} [error]
 */

/** @typedef {{report: Report, of: Variant, build: string}} Result */

/** Another build's bots may play otherwise, and its report may have another shape. @param {string} game */
function keptResult(game) {
  const kept = recall(`playtest:${game}`, /** @type {Result | null} */ (null));
  return kept?.build === pageData.build ? kept : null;
}

/**
 * One test at a time. `result` is the latest figures, with the rules that gave them. It lasts, through
 * reloads, until the next test has figures of its own.
 * @param {string} game
 */
export function useRun(game) {
  const [run, setRun] = useState(/** @type {Run} */ ({ status: "idle" }));
  const [result, setResult] = useState(() => keptResult(game));
  const current = useRef(/** @type {AbortController | null} */ (null));

  /** @param {Run["status"]} status @param {string} [error] */
  function end(status, error) {
    current.current?.abort();
    current.current = null;
    setRun((now) => ({ ...now, status, error }));
  }

  /** @param {Variant} variant */
  async function start(variant) {
    if (current.current) return;
    const stopper = new AbortController();
    current.current = stopper;
    setRun({ status: "running", games: 0, progress: 0 });
    /** @param {Report} report */
    function onLine(report) {
      if (current.current !== stopper) return;
      setRun({ status: "running", games: report.games, progress: report.progress });
      if (!report.games) return;
      const latest = { report, of: variant, build: pageData.build };
      setResult(latest);
      remember(`playtest:${game}`, latest);
    }
    try {
      const last = await request(`games/${game}/playtest`, { body: variant, onLine, stopper });
      // A proxy may end a broken stream as if it were whole.
      if (last?.progress !== 1) throw new Refusal(silence(), 0);
      if (current.current === stopper) end("done");
    } catch (error) {
      if (current.current === stopper) end("failed", messageOf(error));
    }
  }

  useEffect(() => () => current.current?.abort(), []);
  return { run, result, start, stop: () => end("stopped") };
}
