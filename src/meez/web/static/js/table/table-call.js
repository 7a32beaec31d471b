import { address } from "../address.js";
import { t } from "../i18n.js";
import { SeatRequests } from "../lobby/seat-requests.js";
import { succeeds } from "../request.js";
import { useKeys } from "../tokens.js";
import { html, useLayoutEffect, useMemo, useState } from "../ui.js";
import { Connection } from "./connection.js";

/** With no bearer the device counts as present, and gets only a spectator's view. @param {string} id */
function usePublicConnection(id) {
  const [, redraw] = useState({});
  const { host, seats } = useKeys(id);
  const others = host ? [...seats, host] : seats;
  const connection = useMemo(
    () => new Connection(id, { token: null, others }, () => redraw({})),
    [others.join()],
  );
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);
  return connection;
}

/** What must reach a player in a lesson or a replay: a new game, or a request for a seat. @param {{id: string}} props */
export function TableCall({ id }) {
  const connection = usePublicConnection(id);
  const { table } = connection;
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
