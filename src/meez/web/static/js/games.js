/** The games that this server has, and their boards. */
import { asset } from "./address.js";
import { t } from "./i18n.js";
import { request, useLoaded } from "./request.js";

/** @type {Promise<import("./api.js").GameInfo[]> | undefined} */
let listing;

function loadGames() {
  listing ??= request("games").then(
    (reply) => reply.games,
    (error) => {
      listing = undefined;
      throw error;
    },
  );
  return listing;
}

export const useGames = () => useLoaded(loadGames, []);

/** @param {string} game */
export const coverOf = (game) => asset(`boards/${game}/cover.svg`);

/** @param {string} game @returns {Promise<import("./board.js").BoardModule>} */
export const importBoard = (game) => import(asset(`boards/${game}/index.js`));

/** @param {string} game */
function loadStyles(game) {
  const href = asset(`boards/${game}/board.css`);
  if ([...document.styleSheets].some((sheet) => sheet.href === href)) return null;
  return new Promise((onload, onerror) => {
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}

/** @param {string} game */
async function loadBoard(game) {
  const [board] = await Promise.all([importBoard(game), loadStyles(game)]);
  return board;
}

/** @param {string | undefined} game */
export const useBoard = (game) => useLoaded(() => (game ? loadBoard(game) : null), [game]);

/** The levels that a page offers, by the server's names. @returns {Record<string, string>} */
export const botLevels = () => ({ easy: t("Easy"), normal: t("Normal"), hard: t("Hard") });
