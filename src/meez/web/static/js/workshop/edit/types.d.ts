/** What the server says of a draft: `web/workshop/editor.py`. */
import type { BoardModule } from "../../board.js";
import type { Variant } from "../variant.js";

export type Rules = Variant["rules"];
/** The keys that lead to a value of the rules. */
export type Place = string[];
/** Null takes the value out. */
export type Step = [Place, unknown];

export interface Field {
  key: string;
  label: string;
  kind: "number" | "choice" | "picture" | "text" | "list" | "by_players" | "table" | "cards";
  optional: boolean;
  /** What it stands for where the rules lack it. */
  left_out: unknown;
  least: number;
  most: number;
  /** One that is `gone` is in the draft, but cannot be chosen. */
  choices: { value: string; label: string; gone?: boolean }[];
  item: Field;
  /** The option that a list by players stands in for. */
  of: string;
  counts: number[];
  fields: Field[];
  name_fields: Field[];
  /** A card with the plainest figures. */
  blank: object;
}

export interface Checked {
  preset: string;
  /** With a usable value in place of each wrong one. */
  rules: Rules;
  usual: Rules;
  tables: Field[];
  card_names: Record<string, string>;
  cards: Record<
    string,
    { title: string; name: Record<string, string>; note: string | null; warning: string | null }
  >;
  changes: { place: Place; text: string; undo: Step[] }[];
  faults: { places: Place[]; text: string }[];
  notes: string[];
  /** What a new card is called, by language. */
  new_name: Record<string, string>;
  /** The short rules file, unless there is a fault. */
  file: string | null;
}

/** What every control of the editor is given. */
export interface Editing {
  /** As typed, faults and all. */
  rules: Rules;
  players: number;
  /** The latest answer, which may be a moment behind `rules`. */
  checked: Checked;
  board?: BoardModule;
  /** Says why the latest change could not be checked, if so. */
  trouble: unknown;
  /** False if it is refused, and the designer has been told why. */
  change(steps: Step[]): boolean;
}
