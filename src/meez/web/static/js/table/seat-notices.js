/** The strips about who sits where, during a game. */
import { t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icon.js";
import { html, useState } from "../ui.js";

/** @typedef {import("./use-table.js").Session} Session */

/** Tells a visitor why they have no hand, and offers a free seat. @param {{session: Session, onJoin: () => void}} props */
function Watching({ session: { table }, onJoin }) {
  const [dismissed, setDismissed] = useState(false);
  const free = table.seats.some(({ kind }) => kind === "open");
  if (table.status !== "playing" || (dismissed && !free)) return null;
  return html`
    <div class="strip">
      <${Icon} name="eye" />
      <p class="grow">${free ? t("A seat is free.") : t("Every seat is taken, so you are watching.")}</p>
      ${
        free
          ? html`<button type="button" class="button quiet" onClick=${onJoin}>${t("Sit down")}</button>`
          : html`<${IconButton} icon="close" label=${t("Close")} onClick=${() => setDismissed(true)} />`
      }
    </div>`;
}

/** @param {{session: Session, showSheet: (name: string) => void}} props */
export const SeatNotices = ({ session, showSheet }) =>
  !session.locals.length &&
  html`<${Watching} session=${session} onJoin=${() => showSheet("join")} />`;
