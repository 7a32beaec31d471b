/** What the shared parts ask of either Sheriff's board. */
import type { BoardProps } from "../../js/board.d.ts";

export interface Good {
  key: string;
  name: string;
  /** The name after a number above one. */
  plural: string;
  value: number;
  contraband: boolean;
  picture: string;
  /** For a good with no picture of its own: the letters that tell its crate from another's. */
  initials: string | null;
}

export interface Catalogue {
  good(key: string): Good;
}

/** A `passed` or `inspected` event, in one shape. */
export interface Verdict {
  kind: "caught" | "honest" | "smuggled" | "fooled" | "passed";
  lied: boolean;
  opened: boolean;
  seat: number;
  sheriff: number;
  declared: string[];
  arrived: string[];
  seized: string[];
  /** What came in face down: a null for each card that this reader may not see. */
  bagged: (string | null)[];
  /** The fine or the bribe. */
  paid: number;
}

export type Mood = "calm" | "sly" | "stern" | "glad" | "shocked";

/** What each part of a board is given. */
export type Table = BoardProps & { cards: Catalogue };
