/** The strips about who sits where, during a game and after it. */
import { LastResults } from "../after/earlier-games.js";
import { t } from "../i18n.js";
import { freeSeats, JoinForm } from "../lobby/join.js";
import { SeatRequests } from "../lobby/seat-requests.js";
import { claimable, OwnRequest, ThatIsMe, useAsking } from "../lobby/that-is-me.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Sheet } from "../parts/sheet.js";
import { html, useState } from "../ui.js";

/** @typedef {import("./use-table.js").Session} Session */

/** Tells a visitor why they have no hand, and how to get one. @param {{session: Session}} props */
function Watching({ session }) {
  const { table } = session;
  const [dismissed, setDismissed] = useState(false);
  const [sheet, show] = useState("");
  const free = freeSeats(table).length > 0;
  const people = claimable(session);
  if (!free && (dismissed || (table.status === "over" && !people.length))) return null;
  /** @param {string} name @param {string} label */
  const opener = (name, label) =>
    html`<button type="button" class="button quiet" onClick=${() => show(name)}>${label}</button>`;
  return html`
    <div class="strip watching">
      <${Icon} name="eye" />
      <p class="grow">${free ? t("A seat is free.") : t("Every seat is taken, so you are watching.")}</p>
      ${people.length > 0 && opener("ask", t("That is me"))}
      ${
        free
          ? opener("join", t("Sit down"))
          : html`<${IconButton} icon="close" label=${t("Close")} onClick=${() => setDismissed(true)} />`
      }
    </div>
    ${
      sheet &&
      html`
      <${Sheet} title=${sheet === "join" ? t("Pull up a chair.") : t("Which player are you?")} onClose=${() => show("")}>
        <div class="stack">
          ${sheet === "join" ? html`<${JoinForm} session=${session} />` : html`<${ThatIsMe} table=${table} seats=${people} />`}
        </div>
      <//>`
    }`;
}

/** @param {{session: Session}} props */
export function SeatNotices({ session }) {
  const { table, locals, act } = session;
  const asking = useAsking(table.id);
  return html`
    <${SeatRequests} table=${table} act=${act} />
    <${OwnRequest} session=${session} />
    ${!locals.length && !asking && html`<${Watching} session=${session} />`}
    <${LastResults} table=${table} />`;
}
