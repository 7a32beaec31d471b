/** Sheriff of Nottingham's board, as `js/board.d.ts` asks for it. */
export { Board } from "./board.js";
export { Epilogue } from "./epilogue.js";
export { finaleMs } from "./moments.js";
export { cardPicture, sectionPicture } from "./pictures.js";
export { phrases, status } from "./words.js";
