import { Site } from "../../parts/site.js";
import { html } from "../../ui.js";
import { useChosenRules } from "../chosen-rules.js";

/** @param {{game: import("../../api.js").GameInfo}} props */
export function PrintPage({ game }) {
  const { controls } = useChosenRules(game);
  return html`<${Site} title=${game.title}>${controls}<//>`;
}
