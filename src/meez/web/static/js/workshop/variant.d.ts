/** The body of a request to the workshop: `web/workshop/variant.py`. */
export interface Variant {
  preset: string;
  /** Complete rules. If left out, they are the preset's. */
  // biome-ignore lint/suspicious/noExplicitAny: each game has its own rules
  rules?: any;
  players: number;
}
