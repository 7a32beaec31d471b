import { address } from "../address.js";
import { gameNamed } from "../games.js";
import { t } from "../i18n.js";
import { html } from "../ui.js";
import { Icon } from "./icon.js";

/**
 * The ways from a game's rules to the workshop, to paper and to the score pad.
 * @param {{game: string, parts: import("../api.js").Part[], query?: string, kind?: string,
 *   target?: string}} props `query` names the rules, as `workshop/chosen-rules.js` reads it
 */
export function WorkshopLinks({ game, parts, query = "", kind = "button quiet", target }) {
  /** @param {string} page @param {import("./icon.js").IconName} icon @param {string} label */
  const link = (page, icon, label) => html`
    <a class=${kind} target=${target} href=${address(`${page}/${game}${query && `?${query}`}`)}>
      <${Icon} name=${icon} />${label}
    </a>`;
  return html`
    ${gameNamed(game)?.printable && link("print", "print", t("Print and play"))}
    ${parts.includes("score_pad") && link("score", "pad", t("Score pad"))}
    ${link("workshop", "pencil", t("Workshop"))}`;
}

/** They open beside the game, which goes on. @param {{table: import("../api.js").Table}} props */
export const TableRulesLinks = ({ table: { id, game, parts, players } }) => html`
  <div class="menu">
    <a class="menu-item" download href=${address(`api/tables/${id}/rules-file`)}>
      <${Icon} name="download" />${t("Download the rules file")}
    </a>
    <${WorkshopLinks} game=${game} parts=${parts} query=${`from=table&table=${id}&players=${players}`} kind="menu-item" target="_blank" />
  </div>`;
