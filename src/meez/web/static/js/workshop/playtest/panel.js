/** The workshop's Test tab: one button, and what the bots found. */
import { t, tn } from "../../i18n.js";
import { Problem } from "../../parts/form.js";
import { Icon } from "../../parts/icon.js";
import { html, useEffect, useRef } from "../../ui.js";
import { same } from "../places.js";
import { Results } from "./results.js";
import { useRun } from "./use-run.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Variant } from "../variant.js" */
/** @import { Run } from "./use-run.js" */

/** It changes only when a test begins or ends, since a screen reader says it. @param {Run} run */
function statusOf({ status, games = 0 }) {
  if (status === "running") return t("The bots are playing.");
  if (status === "done") return tn("Done: {count} game.", "Done: {count} games.", games);
  if (status === "idle" || (status === "failed" && !games)) return "";
  return tn("Stopped after {count} game.", "Stopped after {count} games.", games);
}

/**
 * @param {{game: GameInfo, variant: Variant, ready: boolean, enabled: boolean}} props `ready` is
 *   false while the draft has faults, and `enabled` is false if the operator allows no tests
 */
export function Playtest({ game, variant, ready, enabled }) {
  const { run, result, start, stop } = useRun(game.name);
  const button = useRef(/** @type {HTMLElement | null} */ (null));
  const hasFigures = run.status === "running" && Boolean(run.games);
  // On a phone the verdict would appear out of sight.
  useEffect(() => {
    const verdict = document.querySelector(".playtest-answer");
    const hidden = verdict && verdict.getBoundingClientRect().bottom > innerHeight * 0.75;
    if (hasFigures && hidden) button.current?.scrollIntoView();
  }, [hasFigures]);
  if (!enabled) {
    return html`<p class="notice"><${Icon} name="info" />
      ${t("Tests with bots are turned off on this server. You can download your rules and test them with “meez simulate”.")}
    </p>`;
  }
  const running = run.status === "running";
  const act = running ? stop : () => ready && start(variant);
  // One button keeps the focus. Its `data-action` keeps a double tap from starting and stopping.
  return html`
    <div class="playtest stack">
      <section class="panel stack">
        <p>${t("Bots play these rules many times. If you have changed anything, they play the original rules too, with the same luck.")}</p>
        <button type="button" ref=${button} class=${running ? "button large" : "button large primary"}
          data-action=${running ? "stop" : "test"} aria-disabled=${!(running || ready)} onClick=${act}>
          <${Icon} name=${running ? "pause" : "play"} />${running ? t("Stop") : t("Test with bots")}
        </button>
        ${!(running || ready) && html`<p class="muted">${t("A test can start once the rules are checked and have no faults.")}</p>`}
        ${running && html`<progress value=${run.progress} aria-hidden="true" />`}
        <p class="playtest-status muted">
          <span role="status">${statusOf(run)}</span>
          ${running && html`<span>${tn("{count} game so far", "{count} games so far", run.games ?? 0)}</span>`}
        </p>
        <${Problem} text=${run.error} />
      </section>
      ${
        result &&
        html`<${Results} game=${game} report=${result.report} of=${result.of}
          earlier=${!same(result.of, variant)} />`
      }
    </div>`;
}
