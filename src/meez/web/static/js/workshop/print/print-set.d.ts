/** What `web/workshop/print_set.py` sends. `core/components.py` explains the fields. */
import type { ComponentChildren } from "preact";
import type { Snapshot } from "../../board.js";

export interface Figure {
  label: string;
  value: string;
  picture: string | null;
}

export interface Piece {
  name: string;
  copies: number;
  /** Of a card: how many of them the preset lacks. */
  new_copies: number;
  text: string | null;
  card: string | null;
  picture: string | null;
  seat: number | null;
  colour: string | null;
  label: string | null;
  corner: Figure | null;
  figures: Figure[];
  cost: Figure[];
  areas: { name: string; text: string | null; picture: string | null; width: number }[];
}

export interface Pile {
  title: string;
  pieces: Piece[];
  shape: "card" | "token" | "board";
  picture: string | null;
  colour: string | null;
  note: string | null;
  two_sided: boolean;
}

export interface Track {
  title: string;
  spaces: number[];
  text: string | null;
  goal: number | null;
  picture: string | null;
  colour: string | null;
}

export interface PrintSet {
  rules: Snapshot["rules"];
  card_names: Snapshot["card_names"];
  players: number;
  /** The title of the preset, and how the rules differ from it. */
  way: string;
  changes: string[];
  /** What turns the preset's cards into these. `marks` tell apart cards of one name. */
  swaps: { action: "remove" | "replace" | "add"; name: string; marks: string[]; count: number }[];
  piles: Pile[];
  tracks: Track[];
  bring: string[];
  sections: {
    title: string;
    paragraphs: { text: string; ruling: boolean }[];
    cards: { key: string; name: string; text: string }[];
  }[];
}

/** Draws a picture of the game's, or nothing. */
export type Draw = (of: { card?: string | null; picture?: string | null }) => ComponentChildren;

export interface PieceProps {
  piece: Piece;
  pile: Pile;
  draw: Draw;
}

/** Something to cut out. */
export interface Cutout {
  front: ComponentChildren;
  back: ComponentChildren;
  copies: number;
}

/** In millimetres, with how many fit across and down a sheet. */
export interface Size {
  width: number;
  height: number;
  columns: number;
  rows: number;
}

/** Cutouts of one size, which share sheets. */
export interface Batch {
  size: Size;
  cutouts: Cutout[];
}

/** Text that starts on a new page: a `head` across it, and `blocks` that stay whole in columns. */
export interface Article {
  head: ComponentChildren;
  blocks: unknown[];
}
