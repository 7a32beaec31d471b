/** The pictures of the rules page, drawn with the table's own goods. */
import { Icon } from "../../js/parts/icon.js";
import { html } from "../../js/ui.js";
import { Face, Picture } from "../sheriff_common/art.js";
import { Card, Count, Tally } from "../sheriff_common/cards.js";
import { BonusCard } from "./cards.js";
import { catalogue } from "./catalogue.js";
import { ScoreBoard } from "./centre.js";

/** @import { BoardModule } from "../../js/board.d.ts" */

/** @type {BoardModule["cardPicture"]} */
export function cardPicture(key, rules, names) {
  const cards = catalogue(rules, names);
  const card = Object.hasOwn(rules.goods, key)
    ? html`<${Card} good=${cards.good(key)} />`
    : html`<${BonusCard} bonus=${cards.bonus(key)} />`;
  return html`<span class="sh-specimen">${card}</span>`;
}

/** @type {BoardModule["sectionPicture"]} */
export function sectionPicture(key, rules, names) {
  const cards = catalogue(rules, names);
  const goods = Object.keys(rules.goods).map(cards.good);
  const legal = goods.filter((good) => !good.price);
  const plain = legal.find((good) => good.key === "cheese") ?? legal[0];
  const hidden = goods.filter((good) => good.price).at(-2) ?? goods[goods.length - 1];
  const { starting_coins, merchant_income, sheriff_income, max_bribe } = rules.options;

  /** @param {string} name */
  const picture = (name) => html`<${Picture} name=${name} />`;
  /** @param {import("./types.d.ts").Good | null} good */
  const card = (good) => html`<${Card} good=${good} />`;
  /** @param {number} count */
  const coins = (count) => html`<${Count} picture="coin" count=${count} />`;
  const then = html`<${Icon} name="next" />`;
  const merchant = html`<${Face} seat=${0} mood="sly" />`;
  const sheriff = html`<${Face} seat=${4} mood="stern" sheriff />`;
  const claim = html`
    <span class="sh-said"><${Tally} cards=${cards} pile=${Array(3).fill(plain.key)} /></span>`;

  /** @type {Record<string, unknown[]>} */
  const strips = {
    about: [merchant, picture("suitcase"), sheriff],
    setup: [card(null), card(null), card(null), picture("bag"), coins(starting_coins)],
    round: [merchant, coins(merchant_income), sheriff, coins(sheriff_income)],
    market: [picture("lantern"), card(hidden), then, coins(hidden.price)],
    gate: [card(plain), card(plain), card(hidden), then, merchant, claim],
    pass: [card(plain), then, picture("warehouse"), card(null), then, picture("bag")],
    inspect: [
      html`<${Face} seat=${0} mood="shocked" liar />`,
      picture("suitcase-open"),
      card(hidden),
      html`<${Face} seat=${4} mood="glad" sheriff />`,
    ],
    bribes: [merchant, coins(max_bribe), then, sheriff],
    scoring: [html`<${ScoreBoard} scores=${[12, 27, 21]} />`],
    secrets: [card(null), picture("bag"), picture("suitcase")],
  };
  return key in strips ? html`<div class="sh-strip" aria-hidden="true">${strips[key]}</div>` : null;
}
