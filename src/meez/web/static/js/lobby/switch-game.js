import { gameNamed, mainGame } from "../games.js";
import { t } from "../i18n.js";
import { Confirm } from "../parts/confirm.js";
import { succeeds } from "../request.js";
import { html, useState } from "../ui.js";
import { describePreset } from "./preset-choice.js";

/** @typedef {import("../api.js").GameInfo} GameInfo */

/** @param {string | undefined} way */
export const switchToWay = (way = "") => t("Switch to “{way}”?", { way });

/**
 * The pages show a game's ways as one game, so a switch among them names the way.
 * @param {string} from @param {{game: GameInfo, rules: string}} choice
 */
const questionOf = (from, { game, rules }) =>
  mainGame(gameNamed(from) ?? game) === mainGame(game)
    ? switchToWay(describePreset(game, rules)?.title)
    : t("Switch to {game}?", { game: game.title });

/**
 * Switching a table's game. It asks first if that would drop anything.
 * @param {import("../table/use-table.js").Session} session
 * @param {(choice: {game: string, rules: string}) => Promise<unknown>} change makes the switch
 */
export function useGameSwitch({ connection, table }, change) {
  const [asked, setAsked] = useState(
    /** @type {{game: GameInfo, rules: string, losses: string[]} | null} */ (null),
  );
  /** @param {{game: GameInfo, rules: string}} choice */
  const switchTo = ({ game, rules }) => change({ game: game.name, rules });
  /** @param {GameInfo} game @param {string} rules */
  async function preview(game, rules) {
    const { losses } = await connection.ask(`switch?game=${encodeURIComponent(game.name)}`);
    if (losses.length) setAsked({ game, rules, losses });
    else await switchTo({ game, rules });
  }
  return {
    /** @param {GameInfo} game */
    to: (game, rules = game.suggested_preset) => succeeds(preview(game, rules)),
    question:
      asked &&
      html`
      <${Confirm} title=${questionOf(table.game, asked)} action=${t("Switch")}
        onConfirm=${() => switchTo(asked)} onClose=${() => setAsked(null)}>
        <ul class="losses">${asked.losses.map((loss) => html`<li>${loss}</li>`)}</ul>
      <//>`,
  };
}
