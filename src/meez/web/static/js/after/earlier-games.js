/** A table's finished games, once it has gone on to another. */
import { address } from "../address.js";
import { language, t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Sheet } from "../parts/sheet.js";
import { Pending } from "../parts/site.js";
import { request, useLoaded } from "../request.js";
import { changeKeys, useKeys } from "../tokens.js";
import { html, useEffect, useState } from "../ui.js";
import { Scores, Winners } from "./scores.js";

/** @typedef {import("../api.js").Table} Table */
/** @typedef {import("../api.js").FinishedGame} FinishedGame */

/** @param {{id: string, game: Pick<FinishedGame, "number" | "game" | "parts">}} props */
export function GameLinks({ id, game: { number, game, parts } }) {
  const replay = address(`t/${id}/replay?number=${number}`);
  return html`
    <div class="after-links">
      <a class="button" href=${replay}><${Icon} name="play" />${t("Replay")}</a>
      ${
        parts.includes("analyst") &&
        html`<a class="button" href="${replay}&review"><${Icon} name="chart" />${t("Review")}</a>`
      }
      <a class="button" href=${address(`api/tables/${id}/record?number=${number}&lang=${language}`)} download="meez-${game}.json">
        <${Icon} name="download" />${t("Record")}
      </a>
    </div>`;
}

/** The latest first. @param {Table} table @param {boolean} wanted */
function useEarlierGames({ id, number }, wanted) {
  /** @param {{games: FinishedGame[]}} reply */
  const earlier = ({ games }) => games.slice(0, number - 1).reverse();
  return useLoaded(
    () => (wanted ? request(`tables/${id}/games`).then(earlier) : null),
    [number, wanted],
  );
}

/** @param {FinishedGame} game */
const heading = ({ number, title }) => t("Game {number}: {title}", { number, title });

/** @param {{id: string, game: FinishedGame}} props */
const GameResults = ({ id, game }) => html`
  <div class="stack">
    <${Winners} names=${game.names} outcome=${game.outcome} seat=${null} />
    <${GameLinks} id=${id} game=${game} />
    <${Scores} names=${game.names} outcome=${game.outcome} />
  </div>`;

/** @param {{table: Table}} props */
export function EarlierGames({ table }) {
  const games = useEarlierGames(table, true);
  const [shown, show] = useState(/** @type {FinishedGame | null} */ (null));
  if (!games.value) return html`<${Pending} ...${games} />`;
  return html`
    <ol class="earlier-games">
      ${games.value.map(
        (game) => html`
          <li key=${game.number}>
            <div class="row wrap">
              <p class="grow">
                <b>${heading(game)}</b>
                <small>${t("Won by {names}", { names: game.outcome.winners.map((seat) => game.names[seat]) })}</small>
              </p>
              <button type="button" class="button quiet" onClick=${() => show(game)}>${t("Results")}</button>
            </div>
            <${GameLinks} id=${table.id} game=${game} />
          </li>`,
      )}
    </ol>
    ${
      shown &&
      html`<${Sheet} title=${heading(shown)} onClose=${() => show(null)}>
        <${GameResults} id=${table.id} game=${shown} />
      <//>`
    }`;
}

/** @param {{table: Table}} props */
export const EarlierGamesPanel = ({ table }) =>
  table.number > 1 &&
  html`
    <section class="panel stack">
      <h2>${t("Earlier games")}</h2>
      <${EarlierGames} table=${table} />
    </section>`;

/** Leads to the results that someone else's Play again took away, or that were never seen. @param {{table: Table}} props */
export function LastResults({ table }) {
  const { id, number, status } = table;
  const { followed = 0 } = useKeys(id);
  const [open, setOpen] = useState(false);
  const games = useEarlierGames(table, open);
  useEffect(() => {
    if (status === "over" || (status === "playing" && !followed))
      changeKeys(id, { followed: number });
  }, [number, status]);
  if (!followed || followed >= number) return null;
  function dismiss() {
    setOpen(false);
    changeKeys(id, { followed: number });
  }
  const last = games.value?.[0];
  return html`
    <div class="strip last-results">
      <p class="grow" role="status">
        ${table.status === "waiting" ? t("The next game is being set up.") : t("The next game has begun.")}
      </p>
      <button type="button" class="button quiet" onClick=${() => setOpen(true)}>${t("Last results")}</button>
      <${IconButton} icon="close" label=${t("Close")} onClick=${dismiss} />
    </div>
    ${
      open &&
      html`<${Sheet} title=${last ? heading(last) : t("Last results")} onClose=${dismiss}>
        ${last ? html`<${GameResults} id=${table.id} game=${last} />` : html`<${Pending} ...${games} />`}
      <//>`
    }`;
}
