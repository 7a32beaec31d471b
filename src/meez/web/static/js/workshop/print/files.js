/** The files without which the pages would print wrongly. */
import { asset } from "../../address.js";
import { loadPictures } from "../../board/art.js";
import { coverOf } from "../../games.js";
import { t } from "../../i18n.js";
import { Refusal } from "../../request.js";

const FONT = "Vazirmatn";

/** A style sheet's font that has failed once is never asked for again. */
const loadFont = () =>
  document.fonts.load(`1em ${FONT}`).catch(async () => {
    const source = `url("${asset("fonts/vazirmatn.woff2")}")`;
    document.fonts.add(await new FontFace(FONT, source, { weight: "400 900" }).load());
  });

/** @param {string} game */
const loadCover = (game) => Object.assign(new Image(), { src: coverOf(game) }).decode();

/** Into the browser's cache, for the preview to link. @param {string} paper */
async function loadPageSize(paper) {
  const reply = await fetch(asset(`css/workshop/print-${paper}.css`));
  if (!reply.ok) throw new Error(reply.statusText);
  await reply.blob();
}

/** Call it once the game's board has loaded, since that names the pictures. @param {string} game */
export const loadFiles = (game) =>
  Promise.all([
    loadPictures(),
    loadFont(),
    loadCover(game),
    ...["a4", "letter"].map(loadPageSize),
  ]).catch(() => {
    const text = t("The pictures or the font did not load. Check your connection and try again.");
    throw new Refusal(text, 0);
  });
