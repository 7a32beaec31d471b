import { t } from "../i18n.js";
import { seatColour } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { html, useLayoutEffect, useMemo, useRef } from "../ui.js";

/** A reader this close to the end is following the newest line. */
const NEAR_END_PX = 40;

/** @typedef {import("../board.js").GameEvent} GameEvent */

/** @param {HTMLElement} list */
const sizeOf = (list) => `${list.scrollHeight} ${list.clientHeight}`;

/**
 * A list that follows its newest line, unless the reader has scrolled back.
 * @param {{label: string, kind: string, children?: unknown}} props
 */
export function Feed({ label, kind, children }) {
  const box = useRef(/** @type {HTMLElement | null} */ (null));
  const following = useRef(true);
  const knownSize = useRef("");
  useLayoutEffect(() => {
    const list = box.current;
    if (!list) return;
    const follow = () => {
      knownSize.current = sizeOf(list);
      if (following.current) list.scrollTo(0, list.scrollHeight);
    };
    follow();
    // Sizes change when a sheet opens, the keyboard comes up or the phone is turned.
    const watcher = new ResizeObserver(follow);
    watcher.observe(list);
    if (list.lastElementChild) watcher.observe(list.lastElementChild);
    return () => watcher.disconnect();
  }, [children]);
  /** @param {{currentTarget: HTMLElement}} event */
  function notePlace({ currentTarget: list }) {
    if (sizeOf(list) !== knownSize.current) return; // A new size moved it, not the reader.
    following.current = list.scrollHeight - list.scrollTop - list.clientHeight < NEAR_END_PX;
  }
  return html`
    <ol class="feed ${kind}" ref=${box} tabindex="0" aria-label=${label} onScroll=${notePlace}>
      ${children}
    </ol>`;
}

/** @param {{events: GameEvent[]}} props */
export function Log({ events }) {
  const lines = useMemo(
    () =>
      events
        .filter(({ text }) => text)
        .map(({ type, seat, text }) => {
          const style = typeof seat === "number" ? { "--seat": seatColour(seat) } : undefined;
          return html`<li data-event=${type} style=${style}>${text}</li>`;
        }),
    [events],
  );
  return html`<${Feed} label=${t("Log")} kind="log">${lines}<//>`;
}

/** @param {GameEvent[]} events */
export const lastLine = (events) => events.filter(({ text }) => text).at(-1)?.text ?? "";

/** The log's last line, which opens the rest. @param {{text: string, onClick: () => void}} props */
export const Ticker = ({ text, onClick }) => html`
  <button type="button" class="ticker grow" onClick=${onClick}>
    <span class="sr-only">${t("Log")}: </span>
    <span key=${text} class="ticker-line">${text}</span>
    <span class="ticker-icon" aria-hidden="true"><${Icon} name="log" /><span>${t("Log")}</span></span>
  </button>`;

/** Reads new events to a screen reader. @param {{events: GameEvent[]}} props */
export const Announcer = ({ events }) => html`
  <div class="sr-only" aria-live="polite">
    ${events.map(({ text, version }, index) => text && html`<p key=${`${version}:${index}`}>${text}</p>`)}
  </div>`;
