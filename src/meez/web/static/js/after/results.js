import { address } from "../address.js";
import { number, t } from "../i18n.js";
import { Icon } from "../parts/icon.js";
import { Pending } from "../parts/site.js";
import { request, useLoaded } from "../request.js";
import { withFullLogs } from "../table/history.js";
import { html } from "../ui.js";
import { Scores, Winners } from "./scores.js";
import { Summary } from "./summary.js";

/** @typedef {import("../table/use-table.js").Session} Session */
/** @typedef {import("../api.js").GameInfo} GameInfo */

/** @param {{session: Session, games: GameInfo[]}} props */
function PlayAgain({ session: { table, act }, games }) {
  if (!table.host) {
    return html`<p class="muted">${t("Stay here: the host can start another game at this table.")}</p>`;
  }
  // With more games, their buttons would cover the scores. Set-up offers them all.
  const others = games.length > 2 ? [] : games.filter(({ name }) => name !== table.game);
  return html`
    <div class="row again">
      <button type="button" class="button primary large grow" onClick=${() => act({ type: "again" })}>
        <${Icon} name="again" />${t("Play again")}
      </button>
      <button type="button" class="button large" onClick=${() => act({ type: "again", start: false })}>
        <${Icon} name="sliders" />${t("Set-up")}
      </button>
    </div>
    ${others.map(
      ({ name, title }) =>
        html`<button type="button" class="button quiet" onClick=${() => act({ type: "again", game: name })}>
          ${t("Switch to {game}", { game: title })}
        </button>`,
    )}`;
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
  const { id, game, names, outcome } = table;
  const which = `?number=${table.number}`;
  const replay = useLoaded(
    () => request(`tables/${id}/replay${which}`).then(({ frames }) => withFullLogs(frames)),
    [],
  );
  return html`
    <div class="results">
      <${Winners} Face=${board.Portrait} names=${names} outcome=${outcome} seat=${locals.length > 1 ? null : table.seat} />
      <div class="pair">
        <div class="column">
          <${Scores} Face=${board.Portrait} names=${names} outcome=${outcome} />
          <${Wins} table=${table} />
        </div>
        <div class="column">
          <div class="after-links">
            <a class="button" href=${address(`t/${id}/replay${which}`)}><${Icon} name="play" />${t("Replay")}</a>
            ${
              table.parts.includes("analyst") &&
              html`<a class="button" href=${address(`t/${id}/replay${which}&review`)}><${Icon} name="chart" />${t("Review")}</a>`
            }
            <a class="button" href=${address(`api/tables/${id}/record${which}`)} download="meez-${game}.json">
              <${Icon} name="download" />${t("Record")}
            </a>
          </div>
          <div class="panel">
            ${replay.value ? html`<${Summary} frames=${replay.value} board=${board} />` : html`<${Pending} ...${replay} />`}
          </div>
        </div>
      </div>
    </div>
    ${(table.host || locals.length > 0) && html`<div class="dock results-dock"><${PlayAgain} session=${session} games=${games} /></div>`}`;
}
