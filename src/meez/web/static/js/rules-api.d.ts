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

/** How a rule differs from a preset's. */
export interface Change {
  key: string;
  text: string;
}

export interface CardNote {
  key: string;
  name: string;
  text: string;
  house_changes: Change[];
}

export interface Rulebook {
  game: string;
  parts: Part[];
  rules: Snapshot["rules"];
  card_names: Snapshot["card_names"];
  /** The title of the preset that these rules are, or were made from. */
  way: string;
  house_changes: Change[];
  /** The title of the default preset. If that is `way`, `usual_changes` is empty. */
  usual: string;
  usual_changes: Change[];
  /** The rules that a table adds. */
  table: string[];
  sections: {
    key: string;
    title: string;
    paragraphs: { text: string; ruling: boolean; house_changes: Change[] }[];
    cards: CardNote[];
    /** The lesson's step that teaches it, counted from 1. */
    lesson: { chapter: string; step: number } | null;
  }[];
}
