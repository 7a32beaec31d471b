import { t } from "../i18n.js";
import { Confirm } from "../parts/confirm.js";
import { succeeds } from "../request.js";
import { html, useState } from "../ui.js";

/** @typedef {import("../api.js").GameInfo} GameInfo */

/**
 * Switching a table's game. It asks first if that would drop anything.
 * @param {import("../table/use-table.js").Session} session
 * @param {(choice: {game: string, rules: string}) => Promise<unknown>} change makes the switch
 */
export function useGameSwitch({ connection }, change) {
  const [asked, setAsked] = useState(
    /** @type {{game: GameInfo, losses: string[]} | null} */ (null),
  );
  /** @param {GameInfo} game */
  const switchTo = (game) => change({ game: game.name, rules: game.suggested_preset });
  /** @param {GameInfo} game */
  async function preview(game) {
    const { losses } = await connection.ask(`switch?game=${encodeURIComponent(game.name)}`);
    if (losses.length) setAsked({ game, losses });
    else await switchTo(game);
  }
  return {
    /** @param {GameInfo} game */
    to: (game) => succeeds(preview(game)),
    question:
      asked &&
      html`
      <${Confirm} title=${t("Switch to {game}?", { game: asked.game.title })} action=${t("Switch")}
        onConfirm=${() => switchTo(asked.game)} onClose=${() => setAsked(null)}>
        <ul class="losses">${asked.losses.map((loss) => html`<li>${loss}</li>`)}</ul>
      <//>`,
  };
}
