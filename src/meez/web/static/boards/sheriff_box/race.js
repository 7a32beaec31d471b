/** How the race for every king stands: a strip on the board, which opens a sheet. */
import { number, signed, t } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { classes, html, useMemo, useState } from "../../js/ui.js";
import { Picture, Portrait } from "../sheriff_common/art.js";
import { GoodPicture } from "../sheriff_common/cards.js";
import { inWords, several } from "../sheriff_common/goods.js";
import { counted, without } from "../sheriff_common/piles.js";
import { catalogue } from "./catalogue.js";
import { Crowns } from "./podium.js";

/** @import { GameEvent, Snapshot } from "../../js/board.d.ts" */
/** @import { Catalogue, Good } from "./catalogue.js" */
/** @typedef {import("./podium.js").Standing & {royal: string[]}} Race */
/** @typedef {{race: Race, cards: Catalogue, snapshot: Snapshot, events: GameEvent[]}} Props */

const MOST_IN_STRIP = 4;

/** With more than fit, those in which the reader has most, and then the hottest. @param {Race[]} races @param {number | null} seat */
function foremost(races, seat) {
  const own = (/** @type {Race} */ { counts }) => (seat === null ? 0 : counts[seat]);
  const best = (/** @type {Race} */ { counts }) => Math.max(...counts);
  const ranked = [...races].sort((one, other) => own(other) - own(one) || best(other) - best(one));
  return races.filter((race) => ranked.indexOf(race) < MOST_IN_STRIP);
}

/** The cards that all saw a seat get from another, and not give away. @param {GameEvent[]} events @param {number} seat */
function gotInPublic(events, seat) {
  /** @type {string[]} */
  let held = [];
  for (const event of events) {
    if (event.type !== "promise_kept" && event.type !== "penalty_paid") continue;
    const moved = event.cards ?? [event.card];
    if (event.seat === seat) held = without(held, moved);
    if ((event.payee ?? event.sheriff) === seat) held = [...held, ...moved];
  }
  return held;
}

/** @param {Race} race @param {Good} good @param {Snapshot} snapshot */
function leadInWords({ counts, kings }, { name }, { names, seat }) {
  const facts = { good: name, count: Math.max(...counts), names: kings.map((at) => names[at]) };
  if (kings.length === 0) return t("{good}: no one has any.", facts);
  const lead = t("{good}: {count} is the most, held by {names}.", facts);
  return seat === null ? lead : `${lead} ${t("You have {count}.", { count: counts[seat] })}`;
}

/** @param {Props} props */
function Lane({ race, cards, snapshot, events }) {
  const { seat, view } = snapshot;
  const good = cards.good(race.good);
  // The view has turned up all the contraband by now, and would tell who is about to be crowned.
  const awaited =
    view.phase === "crowning" &&
    !events.some((event) => event.type === "crowned" && event.good === race.good);
  const kings = awaited ? [] : race.kings;
  return html`
    <span class=${classes("sb-lane", seat !== null && kings.includes(seat) && "own")} data-race=${race.good}>
      <${GoodPicture} good=${good} />
      <span class="sb-lead" aria-hidden="true">
        <span class="sb-leaders">
          ${kings.map((king) => html`<span><${Portrait} seat=${king} /></span>`)}
          <${Picture} name="king" class=${kings.length ? "worn" : "unclaimed"} />
        </span>
        ${kings.length > 0 && number(race.counts[kings[0]])}
      </span>
      ${
        seat !== null &&
        html`<span class="sb-mine" aria-hidden="true">${t("You {count}", { count: race.counts[seat] })}</span>`
      }
      ${!awaited && html`<span class="sr-only">${leadInWords(race, good, snapshot)}</span>`}
    </span>`;
}

/** The royal goods that the reader knows of in one race. @param {Props} props */
function RoyalGoods({ race, cards, snapshot: { names, view }, events }) {
  const rows = names.map((name, seat) => {
    /** @type {string[] | null} */
    const shown = view.players[seat].contraband;
    const pile = (shown ?? gotInPublic(events, seat)).filter((key) => race.royal.includes(key));
    if (pile.length === 0) return null;
    const count = pile.reduce((sum, key) => sum + cards.good(key).times, 0);
    const facts = {
      name,
      cards: inWords(cards, pile),
      goods: several(cards.good(race.good), count),
    };
    return html`
      <li>
        ${counted(pile).map(([key]) => html`<${GoodPicture} good=${cards.good(key)} />`)}
        <span>${
          shown
            ? t("{name}: {cards}, counted above as {goods}.", facts)
            : t("{name} was seen to get {cards}. Add {goods} to the count above.", facts)
        }</span>
      </li>`;
  });
  return rows.some(Boolean) && html`<ul class="sb-royals">${rows}</ul>`;
}

/** @param {{snapshot: Snapshot, events: GameEvent[]}} props */
export function Race({ snapshot, events }) {
  const { rules, card_names, board, view, seat, names } = snapshot;
  const [open, setOpen] = useState(false);
  const cards = useMemo(() => catalogue(rules, card_names, board.plurals), [rules, card_names]);
  /** @type {Race[]} */
  const races = board.races;
  const shown = foremost(races, seat);
  const given = { cards, snapshot, events };
  /** @type {{contraband: string[] | null, contraband_size: number}[]} */
  const players = view.players;
  const unsure =
    races.some(({ royal }) => royal.length > 0) &&
    players.some(({ contraband, contraband_size }) => !contraband && contraband_size > 0);
  return html`
    <button type="button" class="sb-race" data-focus="race" aria-haspopup="dialog"
      onClick=${() => setOpen(true)}>
      <span class="sr-only">${t("The race for king and queen")}.</span>
      ${shown.map((race) => html`<${Lane} key=${race.good} race=${race} ...${given} />`)}
      ${races.length > shown.length && html`<b aria-hidden="true">${signed(races.length - shown.length)}</b>`}
    </button>
    ${
      open &&
      html`<${Sheet} title=${t("The race for king and queen")} onClose=${() => setOpen(false)}>
        <div class="sb-races stack">
          <p>${t("Whoever ends with the most of a legal good is its king, and the next is its queen. Tied players share.")}</p>
          ${
            unsure &&
            html`<p class="sb-unsure">
              <${Picture} name="mask" />${t("Face-down cards may hide royal goods, which count too.")}
            </p>`
          }
          ${races.map(
            (race) => html`
              <${Crowns} key=${race.good} standing=${race} good=${cards.good(race.good)} names=${names}>
                <${RoyalGoods} race=${race} ...${given} />
              <//>`,
          )}
        </div>
      <//>`
    }`;
}
