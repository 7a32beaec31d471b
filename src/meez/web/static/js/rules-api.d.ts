/** What the server sends of a game's rules and of its result. */
import type { Part } from "./api.js";
import type { Snapshot } from "./board.js";

export interface Outcome {
  scores: number[];
  winners: number[];
  ending_text: string;
  parts: { key: string; label: string; points: number }[][];
  /** Null unless a tie-break was called on. A game need not say what it compared. */
  tie: {
    broken: boolean;
    label: string | null;
    figures: { seat: number; figure: number }[];
  } | null;
}

/** How a rule differs from the usual one. */
export interface Change {
  key: string;
  text: string;
}

export interface CardNote {
  key: string;
  name: string;
  text: string;
  changes: Change[];
}

export interface Rulebook {
  game: string;
  parts: Part[];
  rules: Snapshot["rules"];
  card_names: Snapshot["card_names"];
  /** The title of the preset that `changes` compare with. */
  usual: string;
  changes: Change[];
  /** The rules that a table adds. */
  table: string[];
  sections: {
    key: string;
    title: string;
    paragraphs: { text: string; ruling: boolean; changes: Change[] }[];
    cards: CardNote[];
  }[];
}
