/** A player's tavern board: chairs, guests, hand, dice and cards. */
import { fraction, number, t, tn } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { Icon } from "../../js/parts/icon.js";
import { classes, html } from "../../js/ui.js";
import { Art, Portrait, Token } from "./art.js";
import { CardButton, figure, times } from "./card.js";
import { cardOf, copies, servedThisRound } from "./catalogue.js";
import { DiceRow } from "./dice.js";
import { eachRound, Purse } from "./means.js";
import { RemarkedDice } from "./remark.js";
import { gains } from "./words.js";

/** @import { Card, Choice, Place, Props, Snapshot } from "./types.js" */

/** @param {Snapshot} snapshot @param {number} seat */
export const tavernName = ({ seat: reader, names }, seat) =>
  seat === reader ? t("Your tavern") : t("{name}'s tavern", { name: names[seat] });

/** A seated special guest has already brought the green die. @param {Card} card @param {string} zone */
const asItLies = (card, zone) => (zone === "seated" ? { ...card, green: 0 } : card);

/** @param {{board: Props, ids: string[], zone: Place["zone"], mark?: Choice["mark"]}} props */
const Cards = ({ board: { snapshot, explain }, ids, zone, mark }) =>
  copies(ids).map(
    ({ id, copy }) => html`
      <li key=${`${id} ${copy}`}>
        <${CardButton} card=${asItLies(cardOf(snapshot, id), zone)} explain=${explain}
          mark=${mark?.({ zone, id, copy })} />
      </li>`,
  );

/** Empty chairs are stacked, and narrower than a guest. */
const CHAIR_WIDTH = 0.5;

/** @param {{count: number}} props */
const EmptyChairs = ({ count }) => html`
  <li class="tv-chair">
    <span role="img" aria-label=${tn("{count} empty chair", "{count} empty chairs", count)}>
      ${count > 1 && times(count)}<${Art} name="chair" />
    </span>
  </li>`;

/**
 * @param {{board: Props, seat: number, own?: boolean, mark?: Choice["mark"]}} props
 *   `own` is for the reader's own tavern on the board, whose hand is put away while they serve
 */
function Interior({ board, seat, own, mark }) {
  const { view } = board.snapshot;
  const { seated, hand: held, fittings } = view.taverns[seat];
  const hand = own && view.phase === "serve" && board.focus !== "hand" ? [] : held;
  const empty = fittings.chairs - seated.length;
  const places = seated.length + hand.length + (empty ? CHAIR_WIDTH : 0);
  return html`
    <div class="tv-interior" style=${{ "--places": places }}>
      <div class="tv-table" data-zone="seated">
        <ul class="tv-cards" aria-label=${t("At the table")}>
          <${Cards} board=${board} ids=${seated} zone="seated" mark=${mark} />
          ${empty > 0 && html`<${EmptyChairs} count=${empty} />`}
        </ul>
      </div>
      ${
        hand.length > 0 &&
        html`
          <div class="tv-hand" data-zone="hand" data-focus=${own ? "hand" : undefined}>
            <ul class="tv-cards" aria-label=${t("In hand")}>
              <${Cards} board=${board} ids=${hand} zone="hand" mark=${mark} />
            </ul>
            <span aria-hidden="true">${t("In hand")}</span>
          </div>`
      }
    </div>`;
}

/** Waiters and cards, then who was served this round. @param {{snapshot: Snapshot, seat: number}} props */
export function Shelf({ snapshot, seat }) {
  const { fittings, served } = snapshot.view.taverns[seat];
  const tonight = servedThisRound(snapshot.view, seat);
  /** @param {string} id */
  const portrait = (id) => html`<${Portrait} card=${cardOf(snapshot, id)} />`;
  const waiter = () => html`<${Art} name="waiter" kind="tv-portrait" />`;
  return html`
    <span class="tv-owned">
      ${Array.from({ length: snapshot.rules.options.waiters }, waiter)}${fittings.cards.map(portrait)}
    </span>
    <span class="tv-served">
      ${tonight.map(portrait)}
      <span class="tv-amount"><${Token} name="mug" />${figure(number(served.length))}</span>
    </span>`;
}

/**
 * The reader's own dice are in the dock instead.
 * @param {{board: Props, seat: number, own: boolean, mark?: Choice["mark"], onOpen: () => void}} props
 */
export function Tavern({ board, seat, own, mark, onOpen }) {
  const { snapshot } = board;
  const tavern = snapshot.view.taverns[seat];
  const title = tavernName(snapshot, seat);
  const remark = board.remark?.seat === seat && board.remark;
  return html`
    <section class=${classes("tv-tavern", own && "tv-own", remark && "tv-remarked")} data-tavern=${seat}
      data-focus=${own ? "tavern" : undefined} style=${{ "--seat": seatColour(seat) }}>
      <div class="tv-sign">
        <h2>${title}</h2>
        ${snapshot.seats[seat].away && html`<b class="tv-away">${t("Away")}</b>`}
        <${Purse} count=${tavern.coins} />
      </div>
      <${Interior} board=${board} seat=${seat} own=${own} mark=${mark} />
      ${!own && html`<${DiceRow} dice=${tavern.dice} />`}
      ${remark && html`<${RemarkedDice} remark=${remark} />`}
      <button type="button" class="tv-shelf" aria-haspopup="dialog" onClick=${onOpen}
        aria-label=${t("{tavern}: staff and cards", { tavern: title })}>
        <${Shelf} snapshot=${snapshot} seat=${seat} /><${Icon} name="next" />
      </button>
    </section>`;
}

/** All about one tavern, for a sheet. @param {{board: Props, seat: number}} props */
export function TavernDetails({ board, seat }) {
  const { view, rules } = board.snapshot;
  const { fittings, dice, served, points, coins: purse } = view.taverns[seat];
  const { options } = rules;
  const facts = [
    [t("Points"), fraction(points, options.target_points)],
    [t("Final score, were the game to end now"), number(view.scores[seat])],
    [t("Coins"), number(purse)],
    [t("Each round"), gains(eachRound(board.snapshot, seat))],
    [t("Staff"), fraction(fittings.staff, options.max_staff)],
    [t("Tavern cards"), fraction(fittings.cards.length, options.max_cards)],
    [t("Guests served"), number(served.length)],
  ];
  return html`
    <div class="tv-details stack">
      <div class="tv-tavern"><${Interior} board=${board} seat=${seat} /><${DiceRow} dice=${dice} /></div>
      <ul class="tv-cards"><${Cards} board=${board} ids=${fittings.cards} zone="owned" /></ul>
      ${
        options.waiters > 0 &&
        html`<p class="row">
          <${Art} name="waiter" kind="tv-portrait" />
          ${tn("{count} waiter, who gives a gold die.", "{count} waiters, who give a gold die each.", options.waiters)}
        </p>`
      }
      <dl>${facts.map(([term, value]) => html`<div><dt>${term}</dt><dd>${value}</dd></div>`)}</dl>
    </div>`;
}
