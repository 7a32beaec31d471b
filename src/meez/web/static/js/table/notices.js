/** The strips above a board. */
import { t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icon.js";
import { toast } from "../parts/toast.js";
import { html, useEffect, useRef } from "../ui.js";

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
    <p class="grow" role="alert"><b>${hint.text}</b> ${hint.reason}</p>
    <${IconButton} icon="check" label=${t("Make this move")} onClick=${onPlay} />
    <${IconButton} icon="close" label=${t("Close")} onClick=${onClose} />
  </div>`;
