/** The pictures of the rules page, drawn with the table's own goods. */
import { Icon } from "../../js/parts/icon.js";
import { html } from "../../js/ui.js";
import { Face, Picture } from "../sheriff_common/art.js";
import { Count, Tally } from "../sheriff_common/cards.js";
import { CardFace } from "./card-face.js";
import { catalogue } from "./catalogue.js";

/** @import { BoardModule } from "../../js/board.d.ts" */
/** @import { Good } from "./catalogue.js" */

/** @type {BoardModule["cardPicture"]} */
export const cardPicture = (key, rules, names) =>
  html`<span class="sh-specimen"><${CardFace} good=${catalogue(rules, names).good(key)} /></span>`;

/** @type {BoardModule["sectionPicture"]} */
export function sectionPicture(key, rules, names) {
  const cards = catalogue(rules, names);
  const dealt = Object.keys(rules.goods).filter(
    (good) => rules.goods[good].count || rules.goods[good].count_for_three,
  );
  const goods = dealt.map(cards.good);
  const legal = goods.filter((good) => good.legal);
  const plain = legal.find((good) => good.key === "cheese") ?? legal[0];
  const contraband = goods.find((good) => !good.legal);
  const royal = goods.find((good) => good.likeness);
  const other = contraband ?? legal.find((good) => good !== plain) ?? plain;
  const { starting_coins, max_bribe, max_load, max_exchange, haggles } = rules.options;
  const load = [plain, plain, other].slice(-max_load);

  /** @param {string} name */
  const picture = (name) => html`<${Picture} name=${name} />`;
  /** @param {Good | null} good */
  const card = (good) => html`<${CardFace} good=${good} />`;
  /** @param {number} count */
  const coins = (count, name = "coin") => html`<${Count} picture=${name} count=${count} />`;
  /** @param {unknown} words */
  const said = (words) => html`<span class="sh-said">${words}</span>`;
  /** @param {number} wanted */
  const terms = (wanted) => said(coins(Math.min(wanted, max_bribe)));
  const then = html`<${Icon} name="next" />`;
  const merchant = html`<${Face} seat=${0} mood="sly" />`;
  const sheriff = html`<${Face} seat=${4} mood="stern" sheriff />`;
  const suitcase = picture("suitcase");
  const claim = said(html`<${Tally} cards=${cards} pile=${load.map(() => plain.key)} />`);

  /** @type {Record<string, unknown[] | false>} */
  const strips = {
    goal: [merchant, suitcase, then, picture("stall"), picture("king")],
    cards: [plain, contraband !== royal && contraband, royal].flatMap((good) =>
      good ? [card(good)] : [],
    ),
    setup: [card(null), card(null), card(null), coins(starting_coins), picture("stall")],
    market: max_exchange > 0 && [card(plain), then, card(null)],
    load: [...load.map(card), then, suitcase],
    declare: [suitcase, merchant, claim],
    offers: [merchant, terms(3), then, sheriff],
    bounty: max_bribe > 0 && [
      html`<${Face} seat=${1} mood="sly" />`,
      picture("bounty"),
      then,
      suitcase,
    ],
    gate: [suitcase, suitcase, sheriff],
    haggle: haggles > 0 && [merchant, terms(3), terms(6), sheriff],
    pass: [suitcase, picture("door"), then, picture("stall")],
    inspection: [
      html`<${Face} seat=${0} mood="shocked" liar />`,
      picture("suitcase-open"),
      card(other),
      html`<${Face} seat=${4} mood="glad" sheriff />`,
    ],
    penalty: [picture("purse"), then, card(plain), ...(contraband ? [then, card(null)] : [])],
    next_round: [sheriff, then, html`<${Face} seat=${0} mood="glad" sheriff />`],
    kings: [card(plain), coins(plain.king, "king"), coins(plain.queen, "queen")],
    end: [picture("purse"), picture("stall"), picture("king"), picture("queen")],
    secrets: [picture("hand"), suitcase, card(null)],
  };
  const strip = Object.hasOwn(strips, key) && strips[key];
  return strip ? html`<div class="sh-strip" aria-hidden="true">${strip}</div>` : null;
}
