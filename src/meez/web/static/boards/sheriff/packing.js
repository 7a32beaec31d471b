/** A merchant packs and words a suitcase, early if they like, and sends it with one tap. */
import { useMoveList } from "../../js/board/move-list.js";
import { useDraft } from "../../js/draft.js";
import { t } from "../../js/i18n.js";
import { IconButton } from "../../js/parts/icon.js";
import { toast } from "../../js/parts/toast.js";
import { sound } from "../../js/sound.js";
import { classes, html, useState } from "../../js/ui.js";
import { coinsInWords, pointsInWords } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { alike, fromCounts, placesNear, toCounts, toggled } from "../sheriff_common/piles.js";
import { CardButton } from "./cards.js";
import { Bribe, Claims } from "./claims.js";
import { carriedOver, claimsFor, EMPTY, wording } from "./suitcase.js";

/** @import { Good, Packing as Limits, Table } from "./types.d.ts" */
/** @import { Draft } from "./suitcase.js" */

/** What the card that was last tapped will do for its owner. @param {Good} good @param {Limits} limits */
function advice({ name, value, price }, limits) {
  const facts = { good: name, points: pointsInWords(value), coins: coinsInWords(price) };
  if (!price) return t("{good}: legal. {points} in your warehouse.", facts);
  return limits.market_ahead
    ? t("{good}: smuggle it in, then sell for {coins}.", facts)
    : t("No market is left for you: smuggled {good} will cost you {points}.", facts);
}

/** @param {Table} table @param {number} seat @param {Limits} limits */
function useSuitcase({ snapshot: { view }, draftKey }, seat, limits) {
  const loaded = view.merchant === seat ? view.suitcase : null;
  // The loaded cards count as part of the hand, so that loading moves no card from its place.
  const hand = [...(view.players[seat].hand ?? []), ...(loaded ?? [])].sort();
  const [saved, save] = useDraft(`${draftKey}:packing:${view.round}`, EMPTY);
  const own = carriedOver(saved, hand);
  const packed = loaded ? placesNear(hand, loaded, own.packed) : own.packed;
  const draft = { ...own, hand, packed, bribe: Math.min(own.bribe, limits.most_bribe) };
  return { hand, loaded: loaded !== null, draft, save };
}

/**
 * What a suggestion marks, and whether the player's own choice already agrees with it.
 * @param {Table["suggestion"]} suggestion @param {Draft} draft @param {ReturnType<typeof wording>} worded
 */
function marks(suggestion, { hand, packed, bribe }, { inside, said }) {
  const none = { cards: /** @type {number[]} */ ([]), claims: {}, bribe: null, agreed: false };
  if (suggestion?.type === "load") {
    const wanted = fromCounts(suggestion.cards);
    return { ...none, cards: placesNear(hand, wanted, packed), agreed: alike(inside, wanted) };
  }
  if (suggestion?.type !== "declare") return none;
  const [goods, offer] = [fromCounts(suggestion.goods), Number(suggestion.bribe ?? 0)];
  return {
    ...none,
    claims: alike(said, goods) ? {} : claimsFor(hand, packed, goods),
    bribe: offer === bribe ? null : offer,
    agreed: alike(said, goods) && offer === bribe,
  };
}

/** @param {{table: Table, seat: number, limits: Limits}} props */
export function Packing({ table, seat, limits }) {
  const { snapshot, cards, suggestion, play, explain } = table;
  const { hand, loaded, draft, save } = useSuitcase(table, seat, limits);
  const moves = useMoveList(table);
  const sending = table.busy || moves.sending;
  const [tapped, tap] = useState(/** @type {Good | null} */ (null));
  const worded = wording(hand, draft, limits.legal);
  const { inside, said, slots } = worded;
  const marked = marks(suggestion, draft, worded);
  const atGate = snapshot.view.merchant === seat;

  /** @param {number} place */
  function toggle(place) {
    const packed = toggled(draft.packed, place);
    tap(cards.good(hand[place]));
    if (loaded) return toast(t("The suitcase is shut. Take your move back to pack it again."));
    if (packed.length > limits.most) return toast(limits.too_full);
    const { [place]: _, ...claims } = draft.claims;
    sound("tap");
    save({ ...draft, packed, claims });
  }

  function go() {
    const load = { type: "load", cards: toCounts(inside) };
    const offer = draft.bribe ? { bribe: draft.bribe } : {};
    const declaration = { type: "declare", goods: toCounts(said), ...offer };
    if (sending) return;
    if (!inside.length) toast(limits.empty);
    else if (!atGate) toast(t("Your suitcase is ready. Send it when you reach the gate."));
    else if (loaded) play(declaration);
    else moves.send([load, declaration]);
  }

  let action = t("Declare {goods}", { goods: inWords(cards, [...said].sort()) });
  if (!inside.length) action = t("Choose your cards");
  else if (!atGate) action = t("Ready for your turn");
  let prompt = t("Pack while you wait: tap up to {most}.", { most: limits.most });
  if (loaded) prompt = t("The suitcase is shut. Now say what is inside.");
  else if (atGate) prompt = t("Tap the cards to pack: up to {most}.", { most: limits.most });
  const unsellable = limits.market_ahead ? null : inside.map(cards.good).find((good) => good.price);
  const topic = tapped?.price ? tapped : (unsellable ?? tapped);
  const warning = topic?.price && !limits.market_ahead;

  return html`
    <div class="sh-caption">
      <p class=${classes("grow", warning && "warning")} aria-live="polite">
        ${topic ? advice(topic, limits) : prompt}
      </p>
      ${
        topic &&
        html`<${IconButton} icon="info" label=${t("About {good}", { good: topic.name })}
          onClick=${() => explain(topic.key)} />`
      }
    </div>
    <div class=${classes("sh-cards", hand.length > 6 && "many")} data-focus="hand" role="group"
      aria-label=${t("Your hand")}>
      ${hand.map(
        (key, place) => html`
          <${CardButton} key=${place} good=${cards.good(key)} chosen=${draft.packed.includes(place)}
            suggested=${marked.cards.includes(place)} onTap=${() => toggle(place)} />`,
      )}
    </div>
    <${Claims} cards=${cards} slots=${slots} legal=${limits.legal} suggested=${marked.claims}
      onClaim=${(/** @type {number} */ place, /** @type {string} */ good) =>
        save({ ...draft, claims: { ...draft.claims, [place]: good } })} />
    <div class="sh-actions">
      ${
        snapshot.rules.options.max_bribe > 0 &&
        html`<${Bribe} bribe=${draft.bribe} most=${limits.most_bribe} suggested=${marked.bribe}
          onChange=${(/** @type {number} */ bribe) => save({ ...draft, bribe })} />`
      }
      <button type="button" class=${classes("button sh-go", marked.agreed && "suggested")}
        data-action="declare" aria-disabled=${sending || !atGate || !inside.length} onClick=${go}>
        ${action}
      </button>
    </div>`;
}
