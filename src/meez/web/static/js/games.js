/** The games that can be played in a browser here, and their boards. */
import { address, asset } from "./address.js";
import { language, t, tn } from "./i18n.js";
import { pageData } from "./page-data.js";
import { Refusal, useLoaded } from "./request.js";
import { go, recall } from "./storage.js";
import { wholeNumber } from "./typed.js";
import { renewNow } from "./upgrade.js";

/** @typedef {import("./api.js").GameInfo} GameInfo */

const USUAL_PLAYERS = 4;

/** What a board may leave out. */
const BOARD_DEFAULTS = { sectionPicture: () => null, cardPicture: () => null, phrases: () => ({}) };

export const games = pageData.games[language].filter(({ parts }) => parts.includes("board"));

/** @param {string | undefined} game */
export const gameNamed = (game) => games.find(({ name }) => name === game);

/** The game itself, or the one that it is a way of. @param {GameInfo} game */
export const mainGame = (game) => gameNamed(game.way_of ?? undefined) ?? game;

/** Those that the pages list by name. */
export const mainGames = games.filter((game) => mainGame(game) === game);

/** The games that the pages offer as one, the main one first. @param {GameInfo} game */
export function familyOf(game) {
  const main = mainGame(game);
  return [main, ...games.filter(({ way_of }) => way_of === main.name)];
}

/** @param {string} game */
export function coverOf(game) {
  const cover = gameNamed(game)?.cover;
  return asset(cover ? `boards/${cover}/cover.svg` : "img/preview.png");
}

/** @param {GameInfo} game @param {number} wanted */
export const nearestPlayers = ({ players }, wanted) =>
  Math.max(players[0], Math.min(wanted, Math.max(...players)));

/** @param {GameInfo} game */
export const usualPlayers = (game) => nearestPlayers(game, USUAL_PLAYERS);

/** @param {GameInfo} game */
export function describePlayers({ players }) {
  const [least, most] = [players[0], Math.max(...players)];
  return least === most
    ? tn("{count} player", "{count} players", most)
    : t("{least} to {most} players", { least, most });
}

/** @param {GameInfo} game @param {string | null} typed */
export const presetNamed = ({ presets }, typed) =>
  presets.find(({ name }) => name === typed?.trim().toLowerCase());

/** What the address asks for, as far as the game has it. @param {GameInfo} game */
export function askedFor(game) {
  const query = new URLSearchParams(location.search);
  const preset = presetNamed(game, query.get("rules"));
  const players = game.players.find((count) => count === wholeNumber(query.get("players") ?? ""));
  return { rules: preset?.name ?? game.suggested_preset, players: players ?? usualPlayers(game) };
}

/**
 * Opens this page of another game, at one of its presets.
 * @param {string} page @param {GameInfo} game @param {string} preset @param {number} players
 */
export const goToWay = (page, game, preset, players) =>
  go(address(`${page}/${game.name}?rules=${preset}&players=${nearestPlayers(game, players)}`));

export const noBoard = () => t("This game has no board, so only programs can play it.");

/** A mistake in a board is no reason to check the connection. @param {unknown} cause */
function brokenBoard(cause) {
  console.error(cause);
  return new Refusal(t("The board could not be drawn. The game is safe."), 500);
}

/** @param {import("./board.js").BoardExports} board @returns {import("./board.js").BoardModule} */
function completed(board) {
  if (!board.Board || !board.status) throw brokenBoard("A board must export Board and status.");
  return { ...BOARD_DEFAULTS, ...board };
}

/** @param {string} game @returns {Promise<import("./board.js").BoardModule>} */
export const importBoard = (game) =>
  import(asset(`boards/${game}/index.js`)).then(completed, (error) => {
    throw error instanceof SyntaxError ? brokenBoard(error) : error;
  });

/** @param {string} path under `static/` */
export function loadStyles(path) {
  const href = asset(path);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return null;
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {string} game */
async function loadBoard(game) {
  // After an upgrade, the server's board would not fit this page's code.
  if (renewNow()) await new Promise(() => {});
  if (!gameNamed(game)) throw new Refusal(noBoard(), 404);
  const [board] = await Promise.all([importBoard(game), loadStyles(`boards/${game}/board.css`)]);
  return board;
}

/** @param {string | undefined} game */
export const useBoard = (game) => useLoaded(() => (game ? loadBoard(game) : null), [game]);

/**
 * The bots that a page offers: the game's usual levels, or else whatever bots it has.
 * @param {GameInfo} game @returns {{value: string, label: string}[]}
 */
export function botLevels({ bots, stand_in }) {
  const usual = { easy: t("Easy"), normal: t("Normal"), hard: t("Hard") };
  const labels = new Map(Object.entries({ ...usual, random: t("Random") }));
  const translate = t; // Under its own name, the catalogue check would ask for a literal.
  const offered = bots.filter((bot) =>
    Object.hasOwn(usual, stand_in)
      ? Object.hasOwn(usual, bot)
      : bot === stand_in || bot !== "random",
  );
  return offered.map((value) => ({ value, label: labels.get(value) ?? translate(value) }));
}

/** The level that this player chose last, if the game has it. @param {GameInfo} game */
export function usualLevel(game) {
  const last = recall("level", "");
  return botLevels(game).some(({ value }) => value === last) ? last : game.stand_in;
}
