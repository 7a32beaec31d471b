/** The pictures on the printed pieces. */
import { html } from "../../js/ui.js";
import { Art, Die, Portrait } from "./art.js";
import { cardOf } from "./catalogue.js";

/** @param {import("../../js/board.js").IllustrationProps} props */
export function Illustration({ card, picture, rules, names }) {
  if (card) return html`<${Portrait} card=${cardOf({ rules, card_names: names }, card)} />`;
  const face = picture?.match(/^green-(\d)$/)?.[1];
  return face
    ? html`<${Die} colour="green" face=${Number(face)} />`
    : html`<${Art} name=${picture} />`;
}
