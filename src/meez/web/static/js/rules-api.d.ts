/** What the server sends of a game's rules and of its result. */
import type { Part } from "./api.js";
import type { Snapshot } from "./board.js";

export interface Outcome {
  scores: number[];
  winners: number[];
  ending_text: string;
  parts: { key: string; label: string; points: number }[][];
}

export interface CardNote {
  key: string;
  name: string;
  text: string;
}

export interface Rulebook {
  game: string;
  parts: Part[];
  rules: Snapshot["rules"];
  card_names: Snapshot["card_names"];
  sections: {
    key: string;
    title: string;
    paragraphs: { text: string; ruling: boolean }[];
    cards: CardNote[];
  }[];
}
