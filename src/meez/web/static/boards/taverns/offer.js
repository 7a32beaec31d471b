/** The face-up guests, or the face-up tavern cards. */
import { t, tn } from "../../js/i18n.js";
import { Avatar } from "../../js/parts/avatar.js";
import { classes, html } from "../../js/ui.js";
import { CardButton, Face } from "./card.js";
import { CARD_PILES, cardOf, copies, GUEST_PILES } from "./catalogue.js";

/** @import { Card, Choice, GameEvent, Props } from "./types.js" */

const MOST_IN_A_ROW = { narrow: 7, wide: 16 };
const PILE_ORDER = [...GUEST_PILES, ...CARD_PILES];

/** A fixed order, so that no card moves when another is taken. @param {Card} a @param {Card} b */
const byPlace = (a, b) =>
  PILE_ORDER.indexOf(a.pile) - PILE_ORDER.indexOf(b.pile) ||
  (a.number ?? a.price) - (b.number ?? b.price) ||
  a.id.localeCompare(b.id);

/** This round's events of one type. @param {GameEvent[]} events @param {string} type */
function thisRound(events, type) {
  const start = events.map((event) => event.type).lastIndexOf("offer_dealt");
  return events.slice(start + 1).filter((event) => event.type === type);
}

/** The place of a card that is gone. @param {{card: Card, seat: number, name: string}} props */
const Taken = ({ card, seat, name }) => html`
  <span class="tv-card tv-taken" data-taken=${card.id} role="img"
    aria-label=${t("{card}: taken by {name}", { card: card.name, name })}>
    <${Face} card=${card} />
    <${Avatar} seat=${seat} name=${name} />
    <span class="tv-tag"><bdi>${name}</bdi></span>
  </span>`;

/** @param {{board: Props, guests: boolean, active: boolean, mark?: Choice["mark"]}} props */
export function Offer({ board: { snapshot, events, explain }, guests, active, mark }) {
  const { view, names } = snapshot;
  const offered = (guests ? GUEST_PILES : CARD_PILES).flatMap((pile) => view.offer[pile]);
  const taken = thisRound(events, guests ? "hired" : "bought");
  const slots = copies([...offered, ...taken.map((event) => event.card)])
    .map(({ id, copy }, at) => ({
      card: cardOf(snapshot, id),
      copy,
      taker: taken[at - offered.length]?.seat,
    }))
    .sort((a, b) => byPlace(a.card, b.card));
  /** Makes the rows equally long. @param {number} most */
  const columns = (most) => Math.ceil(slots.length / Math.ceil(slots.length / most)) || 1;
  const rows = { "--narrow": columns(MOST_IN_A_ROW.narrow), "--wide": columns(MOST_IN_A_ROW.wide) };
  const name = guests ? "guests" : "cards";
  const aside = guests
    ? tn("{count} more in the pile", "{count} more in the pile", view.pile_sizes[0])
    : !active && t("Bought in the improve phase");
  return html`
    <section class=${classes("tv-offer", `tv-offer-${name}`, active && "tv-active")} data-focus=${name}>
      <div class="tv-heading">
        <h2>${guests ? t("Guests for hire") : t("Tavern cards")}</h2>
        <span>${aside}</span>
      </div>
      <ul class=${classes("tv-cards", slots.length > 2 * MOST_IN_A_ROW.narrow && "tv-crowded")} style=${rows}>
        ${slots.map(
          ({ card, copy, taker }) => html`
            <li key=${`${view.round} ${card.id} ${copy}`}>
              ${
                taker === undefined
                  ? html`<${CardButton} card=${card} priced explain=${explain}
                      mark=${mark?.({ zone: "offer", id: card.id, copy })} />`
                  : html`<${Taken} card=${card} seat=${taker} name=${names[taker]} />`
              }
            </li>`,
        )}
      </ul>
    </section>`;
}
