/** A line of the reply to a test: `web/workshop/playtest_view.py`. */
export interface Report {
  progress: number;
  /** Under each rule set. */
  games: number;
  verdict: { findings: Finding[]; note: string };
  changes: Finding[];
  /** The same two in each other language. */
  translations: Record<string, Pick<Report, "verdict" | "changes">>;
  /** Null if the rules are the preset's. */
  variant: Figures | null;
  preset: Figures;
}

export interface Finding {
  topic: "places" | "length" | "skill" | "cards";
  answer: string;
  text: string;
}

export interface Share {
  value: number;
  low: number;
  high: number;
}

export interface Figures {
  places: Share[];
  rounds: number | null;
  decisions: number | null;
  score: number | null;
  skill: Share | null;
}

/** One rule set's figures, under the name that the page gives it. */
export interface Column extends Figures {
  kind: "variant" | "preset";
  label: string;
}
