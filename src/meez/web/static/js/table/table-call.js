import { address } from "../address.js";
import { t } from "../i18n.js";
import { SeatRequests } from "../lobby/seat-requests.js";
import { succeeds } from "../request.js";
import { useKeys } from "../tokens.js";
import { html } from "../ui.js";
import { useConnection } from "./use-connection.js";

/** What must reach a player in a lesson or a replay: a new game, or a request for a seat. @param {{id: string}} props */
export function TableCall({ id }) {
  const connection = useConnection(id, useKeys(id), null);
  const table = connection?.table;
  if (!table) return null;
  /** @type {import("../api.js").Act} */
  const act = (action) => succeeds(connection.change("actions", action));
  return html`
    <${SeatRequests} table=${table} act=${act} />
    ${
      table.status === "playing" &&
      html`
      <div class="strip">
        <p class="grow" role="alert">${table.number > 1 ? t("The next game has begun.") : t("Your game has started.")}</p>
        <a class="button quiet" href=${address(`t/${id}`)}>${t("Back to your table")}</a>
      </div>`
    }`;
}
