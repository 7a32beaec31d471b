/** The engine's view and the presenter's part, as JSON, and what the board makes of them. */
import type { ComponentChildren } from "preact";
import type { Snapshot as AnySnapshot, BoardProps, Move } from "../../js/board.js";

export type { GameEvent, Move, Plan } from "../../js/board.js";

export type Phase = "roll" | "hire" | "serve" | "improve" | "over";
export type Pile = "guests" | "specials" | "staff" | "equipment" | "upgrades";
export type Dice = { white: number[]; green: number[]; gold: number };
export type Serve = { type: "serve"; card: string; white: number[]; gold: number };

export type SealedPick = { seat: number; card: string; replace: string | null };

export interface Tavern {
  coins: number;
  points: number;
  seated: string[];
  hand: string[];
  served: string[];
  dice: Dice;
  fittings: Record<
    "chairs" | "staff" | "income" | "white_dice" | "gold_dice" | "green_dice",
    number
  > & { cards: string[] };
}

export interface View {
  round: number;
  phase: Phase;
  to_move: number[];
  picked: number[];
  picks: SealedPick[];
  last_round: boolean;
  offer: Record<Pile, string[]>;
  pile_sizes: number[];
  taverns: Tavern[];
  served_this_round: number[];
  scores: number[];
}

/** See `Choices` in the presenter. */
export interface Choices {
  allowed: string[];
  refusals: [string, string][];
  hand_refusal: string | null;
  must_replace: boolean;
  no_green_die: string[];
  servable: string[];
  plans: Serve[][];
  gold_needed: number[];
}

type Presented = { order: number[]; few_guests: boolean; choices: Choices | null };
export type Snapshot = AnySnapshot<View, Presented>;
export type Props = BoardProps<View, Presented>;
export type Catalogue = Pick<Snapshot, "rules" | "card_names">;

export type Effect =
  | "coins"
  | "points"
  | "gold"
  | "white"
  | "green"
  | "chairs"
  | "income"
  | "end_points"
  | "point_per_guests";

/** A guest has a `target` and a green `number`; a tavern card has neither. */
export type Card = Partial<Record<Effect | "target" | "number", number>> & {
  id: string;
  kind: string;
  name: string;
  pile: Pile;
  price: number;
};

/** Equal cards on offer: how many are left, and the seats that took the others in this round. */
export type Stack = { card: Card; count: number; takers: number[] };

/** Where a card lies, and which copy of it this is there. */
export type Place = { zone: "offer" | "seated" | "hand" | "owned"; id: string; copy: number };

/** How a choice marks a card, and what a tap does. With no `tap`, the card explains itself. */
export interface Mark {
  look?: "open" | "closed" | "chosen" | "queued" | "refused";
  ribbon?: string;
  ticked?: boolean;
  /** Drawn under the card. `note` says the whole mark in words. */
  tag?: ComponentChildren;
  note?: string;
  suggested?: boolean;
  tap?: (event: MouseEvent) => void;
}

export interface Action {
  name: string;
  label: ComponentChildren;
  run: () => unknown;
  refusal?: string | null;
  pressed?: boolean;
  suggested?: boolean;
  /** Asked before `run`. */
  warning?: { title: string; text: string; action: string } | null;
}

/** A decision on show: the dock's contents and the marks on the cards. */
export interface Choice {
  prompt: ComponentChildren;
  /** The card that the prompt is about, and how to let go of it. */
  subject?: { card: Card; drop?: () => void };
  dice?: ComponentChildren;
  actions: Action[];
  mark: (place: Place) => Mark;
}

/** What is lined up behind a pick. */
export interface Queued {
  second?: string;
  thenDone?: boolean;
}

/** A half-made choice. It lasts for one phase. */
export interface Draft extends Queued {
  /** Dice, as "white-0". */
  dice?: string[];
  /** The unused dice that `dice` were chosen from, while serving. */
  tray?: string;
  /** Whom to serve, with those who have been served in this phase. */
  guests?: { id: string; copy: number }[];
  place?: Place | null;
  leaver?: Place;
  askingSecond?: boolean;
}

export interface Context extends Props {
  seat: number;
  tavern: Tavern;
  choices: Choices;
  draft: Draft;
  setDraft: (draft: Draft) => void;
  sendMoves: (moves: Move[]) => Promise<boolean>;
}
