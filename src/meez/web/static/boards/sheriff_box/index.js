/** The boxed Sheriff's board, as `js/board.d.ts` asks for it. */
export { Portrait } from "../sheriff_common/art.js";
export { suspenseMs } from "../sheriff_common/verdict-scene.js";
export { Board } from "./board.js";
export { Epilogue } from "./epilogue.js";
export { cardPicture, sectionPicture } from "./rulebook-pictures.js";
export { lingers } from "./scenes.js";
export { phrases, status } from "./words.js";
