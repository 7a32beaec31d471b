/** A replay's place in the page's address: `move=N` after that move, `decision=N` before it. */
import { keepInAddress } from "../address.js";

/** @typedef {import("./playback.js").Place} Place */

/** The start, if the address names no move of this game. @param {number} last @returns {Place} */
export function keptPlace(last) {
  const query = new URLSearchParams(location.search);
  const at = Number(query.get("decision") ?? query.get("move"));
  const valid = Number.isInteger(at) && at >= 1 && at <= last;
  return valid ? { at, deciding: query.has("decision") } : { at: 0 };
}

/** @param {Place} place @param {boolean} reviewOpen */
export const keepPlace = ({ at, deciding }, reviewOpen) =>
  keepInAddress({
    move: at && !deciding ? at : null,
    decision: deciding ? at : null,
    review: reviewOpen ? "" : null,
  });
