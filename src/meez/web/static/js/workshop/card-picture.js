import { html, useEffect, useErrorBoundary } from "../ui.js";

/** @import { BoardModule } from "../board.js" */
/**
 * @typedef {object} Props
 * @property {BoardModule} [board]
 * @property {string} card its key
 * @property {Parameters<BoardModule["cardPicture"]>[1]} rules
 * @property {Record<string, string>} names
 */

/** @param {Props} props */
const Drawn = ({ board, card, rules, names }) => board?.cardPicture(card, rules, names);

/** A card as its board draws it, or nothing if the board cannot: a draft may be unsound. @param {Props} props */
export function CardPicture(props) {
  const [mistake, tryAgain] = useErrorBoundary();
  useEffect(() => {
    if (mistake) tryAgain();
  }, [props.rules]);
  return html`<span class="card-picture" inert>${!mistake && html`<${Drawn} ...${props} />`}</span>`;
}
