import { language, leftToRight, number, t } from "../i18n.js";
import { Icon } from "../parts/icon.js";
import { classes, html, useEffect, useState } from "../ui.js";

const HURRY_SECONDS = 10;

/** @param {number} seconds */
function minutesAndSeconds(seconds) {
  const rest = (seconds % 60).toLocaleString(language, { minimumIntegerDigits: 2 });
  return leftToRight(`${number(Math.floor(seconds / 60))}:${rest}`);
}

/**
 * The reader's own timer, or else the one that runs out first.
 * @param {{table: import("../api.js").Table, receivedAt: number}} props
 */
export function Clock({ table: { clocks, seat, settings }, receivedAt }) {
  const [, redraw] = useState({});
  const running = clocks.filter((clock) => clock !== null);
  const ticking = running.length > 0 && !settings.paused;
  useEffect(() => {
    if (!ticking) return;
    const timer = setInterval(() => redraw({}), 250);
    return () => clearInterval(timer);
  }, [ticking]);
  if (!ticking) return null;
  const sent = clocks[seat ?? -1] ?? Math.min(...running);
  const left = Math.max(0, Math.ceil(sent - (performance.now() - receivedAt) / 1000));
  const hurry = left <= HURRY_SECONDS;
  return html`
    <span class=${classes("clock", hurry && "hurry")} role="timer">
      <${Icon} name=${hurry ? "warning" : "clock"} />
      <span class="sr-only">${t("Time left")} </span>${minutesAndSeconds(left)}
    </span>`;
}
