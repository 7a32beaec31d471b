/** Moments in motion. The board already shows each one's result. */
import { fly, removeFlights } from "../../js/board/flights.js";
import { pauseMs } from "../../js/board/timing.js";
import { t } from "../../js/i18n.js";
import { sound } from "../../js/sound.js";
import { html, reducedMotion, useLayoutEffect, useMemo } from "../../js/ui.js";
import { Art, Portrait } from "./art.js";
import { cardOf } from "./catalogue.js";
import { keysOf } from "./dice.js";
import { clearSpan } from "./in-view.js";

/** @import { GameEvent, Props, Snapshot } from "./types.js" */

const MOST_FLYING = 5;

/** @type {Record<string, Parameters<typeof sound>[0]>} */
const SOUNDS = {
  rolled: "dice",
  served: "coins",
  income_paid: "coins",
  hired: "good",
  bought: "good",
  pick_lapsed: "bad",
};

const FLIGHT = { class: "tv-flying", size: 56, duration: 950, easing: "ease-in-out" };

/** A piece shows itself before it leaves. @param {number} scale */
const lift = (scale) => (/** @type {string} */ from, /** @type {string} */ to) => [
  { translate: from, scale: scale * 0.6, opacity: 0 },
  { translate: from, scale: scale * 1.15, opacity: 1, offset: 0.25 },
  { translate: to, scale: scale * 0.8, opacity: 1, offset: 0.9 },
  { translate: to, scale: scale * 0.5, opacity: 0 },
];

/** @param {string} translate */
const hover = (translate) => [
  { translate, scale: 0.6, opacity: 0 },
  { translate, scale: 1, opacity: 1, offset: 0.2 },
  { translate, scale: 1, opacity: 1, offset: 0.8 },
  { translate, scale: 1.1, opacity: 0 },
];

/** @param {Element} die @param {number} at */
function tumble(die, at) {
  const frames = [
    { transform: `translateY(-70%) rotate(${at % 2 ? 420 : -420}deg) scale(0.3)`, opacity: 0 },
    { transform: "translateY(8%) rotate(14deg) scale(1.15)", opacity: 1, offset: 0.65 },
    { transform: "translateY(-10%) rotate(-6deg)", offset: 0.82 },
    { transform: "none" },
  ];
  die.animate(frames, { duration: 650, delay: at * 45, easing: "ease-out", fill: "backwards" });
}

/** Where an element is, unless it is out of sight. @param {Element | null} element */
function box(element) {
  const found = element?.getBoundingClientRect();
  const holder = element?.closest(".stage");
  if (!found?.width || !holder) return undefined;
  const clear = clearSpan(holder);
  return found.bottom > clear.top && found.top < clear.bottom ? found : undefined;
}

/** @param {number} seat @param {string} card */
const seatedGuest = (seat, card) =>
  `[data-tavern="${seat}"] [data-zone="seated"] [data-card="${CSS.escape(card)}"]`;

/**
 * @param {HTMLElement} root @param {Snapshot} snapshot @param {GameEvent} event
 * @param {DOMRect} [chair] where the event's guest sat until now
 */
function stage(root, snapshot, event, chair) {
  /** @param {string} selector */
  const find = (selector) => box(root.querySelector(selector));
  const player = find(`[data-player="${event.seat}"]`);
  const shelf = find(`[data-tavern="${event.seat}"] .tv-shelf`);
  const card = event.card ? cardOf(snapshot, event.card) : null;
  const flight = { ...FLIGHT, duration: pauseMs(event) || FLIGHT.duration };
  /** @param {DOMRect} [from] @param {DOMRect} [to] */
  const flyCard = (from, to) =>
    fly([html`<${Portrait} card=${card} />`], from, to, { ...flight, path: lift(1) });
  /** @param {string} name @param {number} count @param {DOMRect} [from] @param {DOMRect} [to] */
  function scatter(name, count, from, to) {
    const length = Math.min(count, MOST_FLYING);
    const pieces = Array.from({ length }, () => html`<${Art} name=${name} />`);
    fly(pieces, from, to, { ...flight, delay: 150, path: lift(0.42) });
  }
  /** @param {string} selector */
  const dice = (selector) => [
    ...root.querySelectorAll(`[data-tavern="${event.seat}"] ${selector} > svg`),
  ];

  switch (event.type) {
    case "rolled":
      return dice("[data-die]").forEach(tumble);
    case "rerolled": {
      const fresh = { white: event.new_white, green: event.new_green };
      const keys = keysOf(snapshot.view.taverns[event.seat].dice, fresh);
      return keys.flatMap((key) => dice(`[data-die="${key}"]`)).forEach(tumble);
    }
    case "hired":
    case "bought": {
      const id = CSS.escape(event.card);
      const offer =
        find(`.tv-offer :is([data-taken="${id}"], [data-card="${id}"])`) ??
        find(".tv-active .tv-fold");
      const home = event.type === "hired" ? find(seatedGuest(event.seat, event.card)) : shelf;
      scatter("coin", card?.price ?? 0, player, offer);
      return flyCard(offer, home ?? player);
    }
    case "guest_arrived":
      return flyCard(find(".tv-offer-guests") ?? player, find(seatedGuest(event.seat, event.card)));
    case "served":
      scatter("coin", card?.coins ?? 0, chair ?? player, player);
      scatter("star", card?.points ?? 0, chair ?? player, find(".tv-track"));
      return flyCard(chair ?? player, shelf ?? chair ?? player);
    case "income_paid":
      return scatter("coin", event.coins, shelf ?? player, player);
    case "round_began": {
      const head = find(".tv-head") ?? find(".tv-active");
      const banner = html`<b>${t("Round {round}", { round: event.round })}</b>`;
      return fly([banner], head, head, { ...flight, class: "tv-flying tv-banner", path: hover });
    }
  }
}

/** @param {{current: HTMLElement | null}} root @param {Props} props */
export function useStaging(root, { snapshot, fresh, scene }) {
  // Measured while rendering, when the page still shows the guests who have just left.
  const chairs = useMemo(
    () =>
      fresh.map(({ type, seat, card }) =>
        type === "served"
          ? box(root.current?.querySelector(seatedGuest(seat, card)) ?? null)
          : undefined,
      ),
    [fresh],
  );
  useLayoutEffect(() => {
    // After a jump, what is still in the air belongs to another position.
    if (!fresh.length && !scene) removeFlights();
    const board = root.current;
    if (!board || document.hidden) return;
    const own = fresh.filter((event) => snapshot.seat === null || event.seat === snapshot.seat);
    for (const name of new Set(own.map((event) => SOUNDS[event.type]))) if (name) sound(name);
    if (reducedMotion()) return;
    for (const [at, event] of fresh.entries()) stage(board, snapshot, event, chairs[at]);
  }, [fresh]);
}
