/**
 * The contract between the table's frame and a game's board.
 *
 * A board is the module `static/boards/<game>/index.js`, whose exports are `BoardExports`.
 * The frame loads it, with `board.css` from the same folder, only on that game's pages. The home
 * page takes `cover.svg` from that folder, and `blurb()` from its `cover.js`.
 */
import type { ComponentChildren, FunctionComponent } from "preact";

/** A move as a record writes it. */
export type Move = { type: string } & Record<string, unknown>;

/** An event as this reader saw it. Its other fields are the game's. */
export type GameEvent = {
  type: string;
  /** Its line for the log. */
  text: string | null;
  /** The seconds that the board's `pause_after` gives it, unless that is 0. */
  pause_after?: number;
  // biome-ignore lint/suspicious/noExplicitAny: each game types its own events
} & Record<string, any>;

/**
 * Moves that the table makes for a seat, whether or not its page is awake. At the seat's next
 * decision it takes the first step whose `after` fits an event that the seat has seen since: each
 * field must be equal, and `{}` needs no event. It makes that `move` if it is legal, and `next` is
 * the plan from then on. The seat alone gets a `table_plan` event that says what became of it.
 */
export type Plan = { after: Record<string, string | number>; move: Move; next?: Plan }[];

/** What may go with a move. */
export interface MoveOptions {
  /** The tap's further moves. */
  more?: Move[];
  plan?: Plan;
}

/** The moment that the frame keeps on the board, for the longest `pause_after` of its events. */
export interface Scene {
  events: GameEvent[];
  /** True for the first `suspenseMs`. The other props are then still those of the moment before. */
  suspense: boolean;
}

/** What a board is drawn from. `View` is the engine's view and `Board` the presenter's part. */
// biome-ignore lint/suspicious/noExplicitAny: the frame never looks inside either
export interface Snapshot<View = any, Board = any> {
  status: "waiting" | "playing" | "over";
  /** The reader's seat, or null for a spectator and in a replay. */
  seat: number | null;
  names: string[];
  seats: { away: boolean }[];
  to_move: number[];
  /** Changes only when the reader gets a new decision: the key for a half-made choice. */
  decision: number | null;
  view: View;
  board: Board;
  /** The complete rules file. */
  // biome-ignore lint/suspicious/noExplicitAny: each game types its own rules
  rules: any;
  /** Each card's name in the reader's language, by its key. */
  card_names: Record<string, string>;
  scores: number[] | null;
  winners: number[] | null;
}

/** The frame gives a board one moment at a time. Its figures, events and decision belong together. */
// biome-ignore lint/suspicious/noExplicitAny: as in Snapshot
export interface BoardProps<View = any, Board = any> {
  snapshot: Snapshot<View, Board>;
  /** Every event that this reader has seen up to this moment, oldest first. */
  events: GameEvent[];
  /** This moment's events, in a new array for each moment. Empty after a jump, as when a page opens. */
  fresh: GameEvent[];
  /** Null once the moment has had its time, or the reader has skipped it. */
  scene: Scene | null;
  /** Only `play` takes moves; a lesson is `play`. A `replay` shows the engine's open view. */
  mode: "play" | "watch" | "tv" | "replay";
  /** Answers this snapshot's decision. False if refused; the frame has then said why. Never rejects. */
  play(move: Move, options?: MoveOptions): Promise<boolean>;
  /** What the table holds for the reader's next decision. */
  plan: Plan;
  /** Replaces it, between the reader's decisions. Null where there is no table, as in a lesson. */
  setPlan: ((plan: Plan) => Promise<boolean>) | null;
  /** True while a move is on its way. */
  busy: boolean;
  /** Takes back the reader's last tap, and drops their plan or puts `instead` in its place. Null when not allowed. */
  takeBack: ((instead?: { move: Move; plan?: Plan }) => Promise<boolean>) | null;
  /** The move of a hint or of a lesson's step. Mark it, and leave the player's choice as it is. */
  suggestion: Move | null;
  /** Call it while drawing if a hint that the player takes needs more than `play`, such as a plan. */
  playHintsBy?(play: (move: Move) => Promise<boolean>): void;
  /** In a review, the decision that is remarked on: show it, and mark the cards of both moves. */
  remark: { seat: number; move: Move; better: Move } | null;
  /** The part that a lesson's step speaks of. The frame outlines whatever has this `data-focus`. */
  focus: string | null;
  /** Opens the rulebook's note on a card. */
  explain(cardKey: string): void;
  /** Names this seat in this game: the start of a key for `useDraft`. */
  draftKey: string;
  /** Sends one of `phrases()` to the chat. Null where there is no chat. */
  say: ((phraseKey: string) => void) | null;
  /** What each seat said in the last few seconds, for speech bubbles. */
  bubbles: Record<number, string>;
}

/** The picture of a `card` of the rules file, or else a `picture` that the game's `Components` name. */
export interface IllustrationProps {
  card?: string | null;
  picture?: string | null;
  rules: Snapshot["rules"];
  names: Snapshot["card_names"];
}

/** Only `Board` and `status` are required. */
export type BoardExports = Pick<BoardModule, "Board" | "status"> & Partial<BoardModule>;

/** A board's exports, with defaults filled in. */
export interface BoardModule {
  /** Drawn in `.stage`, a scrolling flex column and a size container named `stage`. */
  Board: FunctionComponent<BoardProps>;
  /** What the game waits for, and from whom. Two short lines at most on a phone. */
  status(snapshot: Snapshot, scene?: Scene | null): string;
  /** A picture for a section of the rulebook, or null. */
  sectionPicture(
    key: string,
    rules: Snapshot["rules"],
    names: Snapshot["card_names"],
  ): ComponentChildren;
  /** A picture for a card of the rulebook. */
  cardPicture(
    key: string,
    rules: Snapshot["rules"],
    names: Snapshot["card_names"],
  ): ComponentChildren;
  /** One-tap chat phrases in the reader's language, by keys of `a-z` and `_`. */
  phrases(): Record<string, string>;
  /** A player as this board pictures them, `var(--avatar)` wide, in place of their initial. */
  Portrait?: FunctionComponent<{ seat: number; name: string }>;
  /** A picture on a printed piece. The page stretches its `<svg>`s to a square. */
  Illustration?: FunctionComponent<IllustrationProps>;
  /** How long a scene of these events runs before their outcome is shown. */
  suspenseMs?(fresh: GameEvent[]): number;
  /** Whether these events hold one to stay on. A replay or a lesson stops at the last such stage of a move. */
  lingers?(events: GameEvent[]): boolean;
  /** Shown under the scores. Its snapshot and events are the replay's last, secrets and all. */
  Epilogue?: FunctionComponent<{ snapshot: Snapshot; events: GameEvent[] }>;
}
