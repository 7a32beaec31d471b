import { address } from "../address.js";
import { t } from "../i18n.js";
import { html } from "../ui.js";
import { useTable } from "./use-table.js";

/** Calls a player back from a lesson or a replay when their friends start a game. @param {{id: string}} props */
export function TableCall({ id }) {
  if (useTable(id, false).table?.status !== "playing") return null;
  return html`
    <div class="strip">
      <p class="grow" role="alert">${t("Your game has started.")}</p>
      <a class="button quiet" href=${address(`t/${id}`)}>${t("Back to your table")}</a>
    </div>`;
}
