/** The engine's view and events, and the presenter's part, as JSON. Null is a secret. */
import type { BoardProps, Snapshot as TableSnapshot } from "../../js/board.d.ts";
import type { Good as CommonGood } from "../sheriff_common/types.d.ts";

export interface Player {
  coins: number;
  debt: number;
  warehouse: string[];
  seized: string[];
  bonuses: string[];
  hand_size: number;
  bag_size: number;
  board_score: number;
  hand: string[] | null;
  bag: string[] | null;
  score: number | null;
}

export interface View {
  round: number;
  sheriff: number;
  step: "market" | "load" | "declare" | "judge" | "round_over" | "over";
  to_move: number[];
  merchant: number | null;
  suitcase_size: number;
  suitcase: string[] | null;
  declared: string[];
  bribe: number;
  deck_size: number;
  bonuses: string[];
  players: Player[];
}

export interface Market {
  from_hand: string[];
  last_chance: boolean;
}

export interface Packing {
  most: number;
  legal: string[];
  most_bribe: number;
  market_ahead: boolean;
  empty: string;
  too_full: string;
}

export interface Choices {
  rounds: number;
  plurals: Record<string, string>;
  fine_if_true: number;
  /** The goods that miss the seized pile when they are seized. */
  unscored: string[];
  /** What each contraband card scores in a seized pile; 0 if that is its own value. */
  flat_seizure: number;
  market: Market | null;
  packing: Packing | null;
}

export interface Good extends CommonGood {
  /** On the black market; 0 for a legal good. */
  price: number;
}

export interface Bonus {
  key: string;
  good: Good;
  needs: number;
  points: number;
}

export interface Catalogue {
  good(key: string): Good;
  bonus(key: string): Bonus;
}

export type { Verdict } from "../sheriff_common/types.d.ts";
export type Snapshot = TableSnapshot<View, Choices>;

/** What each part of the board is given. */
export type Table = BoardProps<View, Choices> & { cards: Catalogue };
