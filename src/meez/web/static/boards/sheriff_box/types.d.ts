/** The engine's view and the presenter's part, as JSON. Null is a secret. */
import type { BoardProps, Snapshot as TableSnapshot } from "../../js/board.d.ts";
import type { catalogue } from "./catalogue.js";

export interface Terms {
  coins: number;
  card: string | null;
}

export interface Bounty {
  /** Whose suitcase it is on. */
  seat: number;
  coins: number;
}

/** A merchant's round. */
export interface Trip {
  step:
    | "exchange"
    | "load"
    | "declare"
    | "packed"
    | "offer"
    | "gate"
    | "passed"
    | "inspected"
    | "sat_out";
  set_aside: string[];
  drawn: string[] | null;
  size: number;
  suitcase: string[] | null;
  good: string | null;
  /** The one that this merchant gave. */
  bounty: Bounty | null;
  offer: Terms | null;
  demands: number;
}

export interface Player {
  coins: number;
  stall: string[];
  contraband_size: number;
  hand_size: number;
  trip: Trip | null;
  contraband: string[] | null;
  hand: string[] | null;
}

export interface View {
  round: number;
  sheriff: number;
  phase: "pack" | "offers" | "gate" | "round_over" | "crowning" | "over";
  to_move: number[];
  demand: Terms | null;
  deck_size: number;
  discards: string[];
  players: Player[];
}

export interface Stakes {
  /** What the sheriff pays for opening the suitcase, if its claim is true. */
  if_true: number;
  /** In this merchant's offer or bounty, or in a demand of them. */
  most_coins: number;
  demands_left: number;
}

export interface Choices {
  rounds: number;
  plurals: Record<string, string>;
  /** The goods that may be declared, and all that may be promised. */
  legal: string[];
  kinds: string[];
  usual_bribes: number[];
  why_not: Record<"exchange_more" | "load_more" | "load_nothing" | "demand", string>;
  /** By seat; the sheriff has none. */
  stakes: (Stakes | null)[];
}

export type Snapshot = TableSnapshot<View, Choices>;

/** What each part of the board is given. */
export type Table = BoardProps<View, Choices> & { cards: ReturnType<typeof catalogue> };

/** A merchant, as the parts of the gate and of the dock are given one. */
export interface Merchant {
  seat: number;
  trip: Trip;
  stakes: Stakes;
}
