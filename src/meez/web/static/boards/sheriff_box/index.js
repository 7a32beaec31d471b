/** The boxed Sheriff's board, as `js/board.d.ts` asks for it. */
import { html } from "../../js/ui.js";

export { Portrait } from "../sheriff_common/art.js";
export const Board = () => html`<div class="sh-board" />`;
export const status = () => "";
