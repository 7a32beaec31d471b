/** Whether an option follows the number of seats, and the way back once the host has set it. */
import { t } from "../i18n.js";
import { html } from "../ui.js";

/** @import { GameInfo, Option, Table } from "../api.js" */

/** @param {unknown} values */
const hasValues = (values) => Array.isArray(values) && values.length > 0;

/**
 * @param {{table: Table, game: GameInfo, list: Option, onChange: (options: object) => unknown}} props
 *   `list` holds the other option's value for each number of players.
 */
export function FollowSeats({ table, game, list, onChange }) {
  const setting = game.options.find(({ key }) => key === list.by_players_of)?.label ?? "";
  const shipped = game.presets.find(({ name }) => name === table.settings.preset)?.options[
    list.key
  ];
  const following = hasValues(table.rules.options[list.key]);
  if (!following && !hasValues(shipped)) return null;
  return html`
    <div class="follow-seats">
      <p class="muted preset-line">
        ${
          following
            ? t("{setting}: set by the number of seats, until you change it.", { setting })
            : t("{setting}: stays as you set it, however many play.", { setting })
        }
      </p>
      ${
        !following &&
        html`<button type="button" class="button" onClick=${() => onChange({ [list.key]: shipped })}>
          ${t("Follow the seats again")}
        </button>`
      }
    </div>`;
}
