/** Pictures for the rules page, made of the board's own pieces. */
import { number, t } from "../../js/i18n.js";
import { Icon } from "../../js/parts/icon.js";
import { html } from "../../js/ui.js";
import { Art, Die } from "./art.js";
import { Amount, Face, Price } from "./card.js";
import { CARD_PILES, cardOf } from "./catalogue.js";
import { DiceRow } from "./dice.js";
import { Race } from "./standings.js";
import { PLACES } from "./words.js";

/** @import { Card, Catalogue } from "./types.js" */

const EXAMPLE_TARGET = 6;
const arrow = html`<${Icon} name="next" />`;

/** @param {Card | undefined} card */
const shown = (card, priced = false) =>
  card &&
  html`<span class="tv-card"><${Face} card=${card} />${priced && html`<${Price} card=${card} />`}</span>`;

/** @param {string} name */
const large = (name) => html`<${Art} name=${name} kind="tv-large" />`;

/** @param {Catalogue} catalogue @returns {Record<string, unknown>} */
function scenes(catalogue) {
  const { rules } = catalogue;
  const { options } = rules;
  const guests = Object.keys(rules.guests).map((kind) => cardOf(catalogue, `${kind}-4`));
  const six = guests.find((guest) => guest.target === EXAMPLE_TARGET);
  const guest = six ?? guests[0];
  const cards = CARD_PILES.flatMap((pile) => Object.keys(rules[pile]).slice(0, 1));
  /** @param {number} seat */
  const picker = (seat) => html`
    <span class="tv-captioned">${large("seal")}${PLACES[seat]}</span>`;
  /** @param {unknown} picture @param {string} caption */
  const captioned = (picture, caption) =>
    html`<span class="tv-captioned">${picture}${caption}</span>`;
  return {
    goal: html`
      <${Race} scores=${[0.75, 0.5, 0.25].map((share) => Math.round(share * options.target_points))}
        target=${options.target_points} />`,
    setup: [
      ...rules.start.seated
        .slice(0, 2)
        .map((/** @type {string} */ id) => shown(cardOf(catalogue, id))),
      large("chair"),
      html`<${Amount} effect="coins" count=${options.starting_coins} />`,
    ],
    roll: [
      captioned(html`<${DiceRow} dice=${{ white: [2, 5] }} />`, t("Serve")),
      captioned(html`<${DiceRow} dice=${{ gold: 1 }} />`, t("any number")),
      captioned(html`<${DiceRow} dice=${{ green: [4] }} />`, t("Hire")),
    ],
    hire: guest && [
      html`<${Die} colour="green" face=${guest.number} />`,
      html`<${Amount} effect="coins" count=${guest.price} />`,
      arrow,
      shown(guest, true),
    ],
    serve: [
      html`<${DiceRow} dice=${{ white: [2, 4] }} />`,
      arrow,
      six ? shown(six) : number(EXAMPLE_TARGET),
    ],
    improve: cards.map((id) => shown(cardOf(catalogue, id), true)),
    picks: [picker(0), shown(guest), picker(1)],
    round_end: [large("chair"), arrow, shown(guests.at(1) ?? guest)],
    game_end: [
      captioned(large("star"), t("Points")),
      "+",
      captioned(large("pennant"), t("At the end")),
    ],
    guests: shown(guest, true),
  };
}

/** @param {unknown} content */
const framed = (content) =>
  content ? html`<div class="tv-picture" aria-hidden="true">${content}</div>` : null;

/** @param {string} key @param {Catalogue["rules"]} rules @param {Catalogue["card_names"]} names */
export const sectionPicture = (key, rules, names) =>
  framed(scenes({ rules, card_names: names })[key]);

/** @param {string} key @param {Catalogue["rules"]} rules @param {Catalogue["card_names"]} names */
export const cardPicture = (key, rules, names) => html`
  <div class="tv-specimen" aria-hidden="true">
    ${shown(cardOf({ rules, card_names: names }, key), true)}
  </div>`;
