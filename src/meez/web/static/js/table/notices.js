/** The strips above a board. */
import { useDraft } from "../draft.js";
import { t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icon.js";
import { toast } from "../parts/toast.js";
import { html, useEffect, useRef } from "../ui.js";

/** A plan's result is news for about a round. */
const RECENT_EVENTS = 60;

/** @typedef {import("./use-table.js").Session} Session */

/** @param {{online: boolean}} props */
export function Offline({ online }) {
  const wasOffline = useRef(false);
  useEffect(() => {
    if (online && wasOffline.current) toast(t("The connection dropped. You are up to date again."));
    wasOffline.current = !online;
  }, [online]);
  if (online) return null;
  return html`<p class="strip bad" role="alert"><span class="spinner" />${t("Connection lost. Reconnecting…")}</p>`;
}

/** @param {{session: Session}} props */
export function Paused({ session: { table, act } }) {
  if (!table.settings.paused || table.status !== "playing") return null;
  const resume = () => act({ type: "pause", paused: false });
  return html`
    <div class="strip">
      <${Icon} name="pause" />
      <p class="grow">${t("Timers and stand-ins are paused.")}</p>
      ${table.host && html`<button type="button" class="button quiet" onClick=${resume}>${t("Resume")}</button>`}
    </div>`;
}

/** @param {{hint: import("../api.js").Hint, onPlay: () => void, onClose: () => void}} props */
export const HintStrip = ({ hint, onPlay, onClose }) => html`
  <div class="strip hint">
    <div class="grow" role="alert"><b>${hint.text}</b> <p>${hint.reason}</p></div>
    <button type="button" class="button quiet" onClick=${onPlay}>${t("Make this move")}</button>
    <${IconButton} icon="close" label=${t("Close")} onClick=${onClose} />
  </div>`;

/**
 * What became of the reader's plans. It stays until they move or close it, as they may be away.
 * @param {Session["table"]} shown @param {string} draftKey
 */
export function usePlanNews({ events, version }, draftKey) {
  const [read, setRead] = useDraft(`${draftKey}:plans read`, 0);
  const news = events
    .slice(-RECENT_EVENTS)
    .filter((event) => event.type === "table_plan" && event.version > read);
  const dismiss = () => setRead(version);
  const strip =
    news.length > 0 &&
    html`<div class="strip plan-news">
      <div class="grow">${news.slice(-2).map(({ text }) => html`<p>${text}</p>`)}</div>
      <${IconButton} icon="close" label=${t("Close")} onClick=${dismiss} />
    </div>`;
  return { strip, dismiss };
}
