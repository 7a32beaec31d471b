/** The Taverns of Tiefenthal board, as the frame loads it. */
export { Board } from "./board.js";
export { Epilogue } from "./epilogue.js";
export { Illustration } from "./illustration.js";
export { cardPicture, sectionPicture } from "./rulebook-pictures.js";
export { phrases, status } from "./words.js";
