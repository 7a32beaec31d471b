/** A merchant packs and words a suitcase, early if they like, and sends it with one tap. */
import { useMoveList } from "../../js/board/queue.js";
import { useDraft } from "../../js/draft.js";
import { t } from "../../js/i18n.js";
import { IconButton } from "../../js/parts/icon.js";
import { toast } from "../../js/parts/toast.js";
import { sound } from "../../js/sound.js";
import { classes, html, useEffect, useState } from "../../js/ui.js";
import { CardButton, coinsInWords, pointsInWords } from "./cards.js";
import { inWords } from "./catalogue.js";
import { Bribe, Claims } from "./claims.js";
import { fromCounts, placesOf, toCounts, toggled, without } from "./piles.js";
import { claimsFor, differences, EMPTY, wording } from "./suitcase.js";

/** @import { Good, Packing as Limits, Table } from "./types.d.ts" */

/** What the card that was last tapped will do for its owner. @param {Good} good @param {Limits} limits */
function advice({ name, value, price }, limits) {
  const facts = { good: name, points: pointsInWords(value), coins: coinsInWords(price) };
  if (!price) return t("{good}: legal. {points} in your warehouse.", facts);
  return limits.market_ahead
    ? t("{good}: smuggle it in, then sell for {coins}.", facts)
    : t("No market is left for you: smuggled {good} will cost you {points}.", facts);
}

/** @param {Table} table @param {number} seat @param {Limits} limits */
function useSuitcase({ snapshot: { view }, draftKey, suggestion, focus }, seat, limits) {
  const loaded = view.merchant === seat ? view.suitcase : null;
  // The loaded cards count as part of the hand, so that loading moves no card from its place.
  const hand = [...(view.players[seat].hand ?? []), ...(loaded ?? [])].sort();
  const [saved, save] = useDraft(`${draftKey}:suitcase:${view.round}:${hand.length}`, EMPTY);
  /** @param {string[]} pile */
  const holds = (pile) =>
    pile.length === saved.packed.length &&
    !without(
      pile,
      saved.packed.map((place) => hand[place]),
    ).length;
  const packed = loaded && !holds(loaded) ? placesOf(hand, loaded) : saved.packed;
  const draft = { ...saved, packed, bribe: Math.min(saved.bribe, limits.most_bribe) };

  useEffect(() => {
    // A lesson that points at the hand wants the learner to do the packing.
    if (suggestion?.type === "load" && focus !== "hand") {
      save({ ...EMPTY, packed: placesOf(hand, fromCounts(suggestion.cards)) });
    }
    if (suggestion?.type === "declare") {
      const claims = claimsFor(hand, packed, fromCounts(suggestion.goods));
      save({ packed, claims, bribe: Number(suggestion.bribe ?? 0) });
    }
  }, [JSON.stringify(suggestion)]);
  return { hand, loaded: loaded !== null, draft, save };
}

/** @param {{table: Table, seat: number, limits: Limits}} props */
export function Packing({ table, seat, limits }) {
  const { snapshot, cards, suggestion, play, explain } = table;
  const { hand, loaded, draft, save } = useSuitcase(table, seat, limits);
  const moves = useMoveList(table);
  const sending = table.busy || moves.sending;
  const [tapped, tap] = useState(/** @type {Good | null} */ (null));
  const { inside, said, slots } = wording(hand, draft, limits.legal);
  const atGate = snapshot.view.merchant === seat;
  // A hint or a lesson speaks of one move at a time.
  const loadOnly = suggestion?.type === "load";

  const toTap = loadOnly ? differences(hand, draft.packed, fromCounts(suggestion.cards)) : [];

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
    else if (loadOnly) play(load);
    else moves.send([load, declaration]);
  }

  let action = t("Declare {goods}", { goods: inWords(cards, [...said].sort()) });
  if (!inside.length) action = t("Choose your cards");
  else if (!atGate) action = t("Ready for your turn");
  else if (loadOnly) action = t("Shut the suitcase");
  const prompt = atGate
    ? t("Tap the cards to pack: up to {most}.", { most: limits.most })
    : t("Pack while you wait: tap up to {most}.", { most: limits.most });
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
    <div class=${classes("sh-cards", hand.length > 6 && "many")} role="group" aria-label=${t("Your hand")}>
      ${hand.map(
        (key, place) => html`
          <${CardButton} key=${place} good=${cards.good(key)} chosen=${draft.packed.includes(place)}
            suggested=${toTap.includes(place)} onTap=${() => toggle(place)} />`,
      )}
    </div>
    <${Claims} cards=${cards} slots=${slots} legal=${limits.legal} 
      onClaim=${(/** @type {number} */ place, /** @type {string} */ good) =>
        save({ ...draft, claims: { ...draft.claims, [place]: good } })} />
    <div class="sh-actions">
      ${
        snapshot.rules.options.max_bribe > 0 &&
        html`<${Bribe} bribe=${draft.bribe} most=${limits.most_bribe}
          onChange=${(/** @type {number} */ bribe) => save({ ...draft, bribe })} />`
      }
      <button type="button" class=${classes("button sh-go", suggestion && !toTap.length && "suggested")}
        data-action="declare" aria-disabled=${sending || !atGate || !inside.length} onClick=${go}>
        ${action}
      </button>
    </div>`;
}
