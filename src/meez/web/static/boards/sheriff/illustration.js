/** The pictures on the printed pieces. */
import { html } from "../../js/ui.js";
import { Face, Picture } from "../sheriff_common/art.js";
import { catalogue } from "./catalogue.js";

/** @param {import("../../js/board.js").IllustrationProps} props */
export function Illustration({ card, picture, rules, names }) {
  if (picture === "badge") return html`<${Face} seat=${4} mood="stern" sheriff />`;
  if (!card) return html`<${Picture} name=${picture} />`;
  const isGood = Object.hasOwn(rules.goods, card);
  return html`<${Picture} name=${isGood ? catalogue(rules, names).good(card).picture : "bonus"} />`;
}
