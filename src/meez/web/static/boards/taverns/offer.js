/** The face-up guests, or the face-up tavern cards: what the reader can take, then the rest. */
import { list, t, tn } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html, useState } from "../../js/ui.js";
import { CardButton, Face } from "./card.js";
import { FoldBar, FoldTile, Slate } from "./folds.js";
import { stacksOnOffer, useFront } from "./stacks.js";

/** @import { Choice, Mark, Props, Stack } from "./types.js" */

/** The place of a card that is gone. @param {{stack: Stack, names: string[]}} props */
function Taken({ stack: { card, takers }, names }) {
  const name = list([...new Set(takers)].map((seat) => names[seat]));
  const label = t("{card}: taken by {name}", { card: card.name, name });
  return html`
    <span class="tv-card tv-taken" data-taken=${card.id} role="img" aria-label=${label} title=${label}
      style=${{ "--seat": seatColour(takers[0]) }}>
      <${Face} card=${card} />
      <span class="tv-tag"><bdi>${name}</bdi></span>
    </span>`;
}

/** @param {Mark | undefined} mark */
const standsOut = (mark) => mark?.suggested || mark?.ribbon || mark?.look === "refused";

/** The fewer the cards, the larger each is. @param {number} cells @param {boolean} guests */
function columns(cells, guests) {
  if (cells <= (guests ? 4 : 8)) return 4;
  return cells <= 10 ? 5 : 6;
}

/** @param {{board: Props, guests: boolean, active: boolean, mark?: Choice["mark"]}} props */
export function Offer({ board, guests, active, mark }) {
  const { snapshot, events, explain, focus } = board;
  const { view, names } = snapshot;
  const name = guests ? "guests" : "cards";
  const title = guests ? t("Guests for hire") : t("Tavern cards");
  const moment = `${view.round} ${view.phase}`;
  const [openedAt, openAt] = useState("");
  const unfolded = openedAt === moment;
  const pointed = focus === name || (guests && focus === "specials");
  const rolling = active && view.phase === "roll";

  const stacks = stacksOnOffer(snapshot, events, guests);
  const front = useFront(board, stacks, active && !rolling);
  const rest = stacks.filter((stack) => !front.includes(stack));
  // A single card needs no more room than the tile that would hide it.
  const folds = !pointed && rest.length > (front.length ? 1 : 0);
  /** @param {Stack} stack */
  const markOf = ({ card }) => mark?.({ zone: "offer", id: card.id, copy: 0 });

  /** @param {Stack} stack */
  function cell(stack) {
    const { card, count } = stack;
    const folded = rest.includes(stack) && folds && !unfolded && !standsOut(markOf(stack));
    return html`
      <li key=${`${view.round} ${card.id}`} class=${classes(folded && "tv-folded")}
        data-focus=${card.pile === "specials" ? "specials" : undefined}>
        ${
          count
            ? html`<${CardButton} card=${card} count=${count} priced explain=${explain} mark=${markOf(stack)} />`
            : html`<${Taken} stack=${stack} names=${names} />`
        }
      </li>`;
  }

  let Fold = front.length ? FoldTile : FoldBar;
  if (rolling && !unfolded) Fold = Slate;
  const fold =
    folds &&
    html`
      <li key="fold" class=${classes("tv-fold", !front.length && "tv-whole-row")}>
        <button type="button" aria-expanded=${unfolded} onClick=${() => openAt(unfolded ? "" : moment)}>
          <${Fold} title=${title} stacks=${rest} open=${unfolded} markOf=${markOf} />
        </button>
      </li>`;
  const cells = front.length && folds ? front.length + 1 : stacks.length;
  const aside = guests
    ? tn("{count} more in the pile", "{count} more in the pile", view.pile_sizes[0])
    : !active && t("Bought in the improve phase");
  const barred = folds && Fold === FoldBar;
  return html`
    <section data-focus=${name}
      class=${classes("tv-offer", `tv-offer-${name}`, active && "tv-active", unfolded && "tv-unfolded")}>
      <div class=${classes("tv-heading", barred && "tv-folded")}>
        <h2>${title}</h2>
        <span>${aside}</span>
      </div>
      <ul class="tv-cards" style=${{ "--cells": cells, "--columns": columns(cells, guests) }}>
        ${[...front.map(cell), fold, ...rest.map(cell)]}
      </ul>
    </section>`;
}
