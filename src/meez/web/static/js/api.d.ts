/** What the server sends, as docs/api.md describes it. */
import type { GameEvent, Move, Plan, Snapshot } from "./board.js";
import type { Outcome, Rulebook } from "./rules-api.js";

export interface Seat {
  name: string | null;
  kind: "person" | "bot" | "open";
  bot: string | null;
  away: boolean;
  host: boolean;
  wins: number;
}

export interface ChatLine {
  version: number;
  seat: number | null;
  name: string;
  text: string | null;
  phrase: string | null;
}

export interface Settings {
  preset: string | null;
  custom: boolean;
  first: number | null;
  timer: number;
  hints: boolean;
  stand_ins: boolean;
  paused: boolean;
  host_starts: boolean;
  rotate_first: boolean;
}

export interface SeatRequest {
  number: number;
  seat: number;
}

export interface TokenState {
  seat: number | null;
  request: "open" | "approved" | "refused" | "withdrawn" | "ended" | null;
}

export interface FinishedGame {
  number: number;
  game: string;
  title: string;
  parts: Part[];
  names: string[];
  outcome: Outcome;
}

/** A game's optional part. A page offers no feature whose part the game lacks. */
export type Part =
  | "bots"
  | "coach"
  | "analyst"
  | "statistics"
  | "encoding"
  | "rulebook"
  | "board"
  | "lesson"
  | "components"
  | "score_pad";

export interface Table extends Snapshot {
  parts: Part[];
  tips: Tip[];
  /** The keys of those that fit the reader's position. */
  tips_now?: string[];
  id: string;
  game: string;
  version: number;
  number: number;
  players: number;
  seats: Seat[];
  requests: SeatRequest[];
  next_first: number | null;
  host: boolean;
  held: (number | null)[];
  code: string | null;
  settings: Settings;
  notes: string[];
  clocks: (number | null)[];
  take_back: number | null;
  take_back_seconds: number | null;
  plan: Plan;
  moments:
    | (Pick<Table, "version" | "view" | "board" | "to_move" | "decision"> & { shown: number })[]
    | null;
  outcome: Outcome | null;
  fresh: boolean;
  events: GameEvent[];
  chat: ChatLine[];
}

export type Action = { type: string } & Record<string, unknown>;

/** Sends an action. False if it was refused; the player has then been told why. */
export type Act = (action: Action) => Promise<boolean>;

export interface Option {
  key: string;
  label: string;
  least: number | null;
  most: number | null;
  /** The option of which this one lists a value for each number of players. */
  by_players_of: string | null;
  choices: { value: string; label: string }[] | null;
}

export interface Preset {
  name: string;
  title: string;
  blurb: string;
  options: Record<string, unknown>;
  /** Such as "6 rounds", by the number of players. */
  lengths: Record<number, string | undefined>;
}

export interface GameInfo {
  name: string;
  title: string;
  players: number[];
  presets: Preset[];
  suggested_preset: string;
  /** Each way to play, as the names of its presets. */
  ways: { full: string; quick: string | null }[];
  options: Option[];
  bots: string[];
  stand_in: string;
  parts: Part[];
  /** The game among whose ways to play this one is offered. */
  way_of: string | null;
  /** The game whose cover stands for it. */
  cover: string | null;
  printable: boolean;
}

export interface Hint {
  decision: number;
  move: Move;
  text: string;
  reason: string;
}

/** A rule in one line. An event lists the keys of those that explain it as its `tips`. */
export interface Tip {
  key: string;
  text: string;
  /** Only for the player who has the event's `seat`. */
  own: boolean;
  ruling: boolean;
}

export interface LessonStep {
  text: string;
  ruling: string | null;
  move: Move | null;
  move_text: string | null;
  focus: string | null;
  /** The moves since the step before are not to be shown. */
  jump: boolean;
  snapshot: Table;
}

/** One chapter of a game's lesson. */
export interface Lesson {
  chapter: string;
  /** All of them, from the first run on. */
  chapters: { key: string; title: string; steps: number }[];
  steps: LessonStep[];
  rulebook: Rulebook;
}

export interface Replay {
  first: Table & { standing: number[] };
  /** For each move, what makes its frame from the one before. */
  patches: import("./patch.js").Operation[][];
  rulebook: Rulebook;
}

export interface Mistake {
  index: number;
  move: Move;
  better: Move;
  move_text: string;
  better_text: string;
  cost: number;
  margin: number;
}

export interface Review {
  chances: { index: number; chances: number[] }[];
  /** By seat; null while it is still being worked out. */
  mistakes: (Mistake[] | null)[];
  /** From 0 to 1. */
  progress?: number;
  /** The reader's seats. */
  own?: number[];
}
