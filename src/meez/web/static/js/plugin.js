/**
 * What the board of another package's game may import, as `../../js/plugin.js`.
 * These names are public. The modules that they come from are not.
 */
export { pictureSheet } from "./board/art.js";
export { fly } from "./board/flights.js";
export { useMoveList } from "./board/move-list.js";
export { pauseMs } from "./board/timing.js";
export { useDraft } from "./draft.js";
export { isolate, language, list, number, t, tn } from "./i18n.js";
export { Avatar, seatColour } from "./parts/avatar.js";
export { classes, html, reducedMotion, useEffect, useMemo, useRef, useState } from "./ui.js";
