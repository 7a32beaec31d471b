import { gameNamed, mainGame } from "../games.js";
import { number, t } from "../i18n.js";
import { useGameSwitch } from "../lobby/switch-game.js";
import { Icon } from "../parts/icon.js";
import { Pending } from "../parts/site.js";
import { request, useLoaded } from "../request.js";
import { changeKeys } from "../tokens.js";
import { html, useRef } from "../ui.js";
import { EarlierGamesPanel, GameLinks } from "./earlier-games.js";
import { framesOf } from "./frames.js";
import { Scores, Winners } from "./scores.js";
import { Summary } from "./summary.js";

/** @typedef {import("../table/use-table.js").Session} Session */
/** @typedef {import("../api.js").GameInfo} GameInfo */

/** @param {{session: Session, games: GameInfo[]}} props */
function PlayAgain({ session, games }) {
  const { table, act } = session;
  const asking = useRef(false);
  /** @param {{game?: string, rules?: string, start?: boolean}} how */
  async function again(how) {
    if (asking.current) return; // a second tap would be refused, over the new game
    asking.current = true;
    changeKeys(table.id, { followed: table.number + 1 });
    await act({ type: "again", ...how });
    asking.current = false;
  }
  const switching = useGameSwitch(session, again);
  if (!table.host) {
    return html`<p class="muted">${t("Stay here: the host can start another game at this table.")}</p>`;
  }
  // With more games, their buttons would cover the scores. Set-up offers them all.
  const played = gameNamed(table.game);
  const others =
    games.length > 2 ? [] : games.filter((game) => !played || game !== mainGame(played));
  return html`
    <div class="row again">
      <button type="button" class="button primary large grow" onClick=${() => again({})}>
        <${Icon} name="again" />${t("Play again")}
      </button>
      <button type="button" class="button large" onClick=${() => again({ start: false })}>
        <${Icon} name="sliders" />${t("Set-up")}
      </button>
    </div>
    ${others.map(
      (game) =>
        html`<button type="button" class="button quiet" onClick=${() => switching.to(game)}>
          ${t("Switch to {game}", { game: game.title })}
        </button>`,
    )}
    ${switching.question}`;
}

/** @param {{table: Session["table"]}} props */
const Wins = ({ table }) => html`
  <section class="panel stack">
    <h3>${t("Wins at this table")}</h3>
    <ul class="tally">
      ${table.seats.map(({ wins }, seat) => html`<li><b>${number(wins)}</b><bdi>${table.names[seat]}</bdi></li>`)}
    </ul>
  </section>`;

/** @param {{session: Session, board: import("../board.js").BoardModule, games: GameInfo[]}} props */
export function Results({ session, board, games }) {
  const { table, locals } = session;
  const { id, names, outcome } = table;
  const which = `?number=${table.number}&patches=true`;
  const replay = useLoaded(() => request(`tables/${id}/replay${which}`).then(framesOf), []);
  return html`
    <div class="results">
      <${Winners} Face=${board.Portrait} names=${names} outcome=${outcome} seat=${locals.length > 1 ? null : table.seat} />
      <div class="pair">
        <div class="column">
          <${Scores} Face=${board.Portrait} names=${names} outcome=${outcome} />
          <${Wins} table=${table} />
        </div>
        <div class="column">
          <${GameLinks} id=${id} game=${table} />
          <div class="panel">
            ${replay.value ? html`<${Summary} frames=${replay.value} board=${board} />` : html`<${Pending} ...${replay} />`}
          </div>
          <${EarlierGamesPanel} table=${table} />
        </div>
      </div>
    </div>
    ${(table.host || locals.length > 0) && html`<div class="dock results-dock"><${PlayAgain} session=${session} games=${games} /></div>`}`;
}
