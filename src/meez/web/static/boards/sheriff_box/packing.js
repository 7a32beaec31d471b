/** A merchant packs a suitcase and names its good, and sends both with one tap. */
import { useMoveList } from "../../js/board/move-list.js";
import { useDraft } from "../../js/draft.js";
import { t } from "../../js/i18n.js";
import { toast } from "../../js/parts/toast.js";
import { sound } from "../../js/sound.js";
import { classes, html } from "../../js/ui.js";
import { GoodPicture, HintMark } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import {
  alike,
  fromCounts,
  likeliestClaim,
  placesNear,
  placesOf,
  toCounts,
  toggled,
} from "../sheriff_common/piles.js";
import { Hand, risk } from "./own-cards.js";

/** @import { Merchant, Table } from "./types.d.ts" */

/** Places in the hand, and the claim if the player chose one. @type {{packed: number[], good: string | null}} */
const EMPTY = { packed: [], good: null };

/** @param {{table: Table, good: string | null, onChoose: (good: string) => void}} props */
const Claims = ({ table: { snapshot, cards, suggestion }, good, onChoose }) => html`
  <div class="sb-claims" role="group" aria-label=${t("You say")}>
    <b aria-hidden="true">${t("You say")}</b>
    ${snapshot.board.legal.map((key) => {
      const hinted = suggestion?.type === "declare" && suggestion.good === key && key !== good;
      return html`
        <button type="button" class=${classes("sb-option", hinted && "suggested")} data-claim=${key}
          aria-pressed=${key === good} onClick=${() => onChoose(key)}>
          <${GoodPicture} good=${cards.good(key)} /><span class="sr-only">${cards.good(key).name}</span>
          ${hinted && html`<${HintMark} />`}
        </button>`;
    })}
  </div>`;

/** @param {{table: Table, merchant: Merchant}} props */
export function Packing({ table, merchant: { seat, trip } }) {
  const { snapshot, cards, draftKey, suggestion } = table;
  const { view, board, rules } = snapshot;
  const loaded = trip.step === "declare" ? (trip.suitcase ?? []) : null;
  // The loaded cards count as part of the hand, so that loading moves no card from its place.
  const hand = [...(view.players[seat].hand ?? []), ...(loaded ?? [])].sort();
  const [draft, save] = useDraft(`${draftKey}:packing:${view.round}:${hand}`, EMPTY);
  const moves = useMoveList(table);
  const packed = loaded ? placesNear(hand, loaded, draft.packed) : draft.packed;
  const inside = packed.map((place) => hand[place]);
  const good = draft.good ?? likeliestClaim(inside, hand, board.legal);
  const most = rules.options.max_load;
  const drawn = trip.drawn ?? [];

  /** @param {number} place */
  function toggle(place) {
    const changed = toggled(packed, place);
    if (loaded) return toast(t("The suitcase is shut. Take your move back to pack it again."));
    if (changed.length > most) return toast(board.why_not.load_more);
    sound("tap");
    save({ ...draft, packed: changed });
  }

  function go() {
    const load = loaded ? [] : [{ type: "load", cards: toCounts(inside) }];
    if (!inside.length) toast(board.why_not.load_nothing);
    else if (!moves.sending) moves.send([...load, { type: "declare", good }]);
  }

  const wanted = suggestion?.type === "load" ? fromCounts(suggestion.cards) : null;
  const agreed = wanted
    ? alike(inside, wanted)
    : suggestion?.type === "declare" && suggestion.good === good;
  const prompt = html`
    ${drawn.length > 0 && `${t("You drew {goods}.", { goods: inWords(cards, drawn) })} `}
    ${t("Tap the cards to pack: up to {most}.", { most })}`;
  return html`
    <div class="sh-caption"><p data-focus="suitcase">${inside.length ? risk(table, inside, good) : prompt}</p></div>
    <${Hand} table=${table} hand=${hand} chosen=${packed} drawn=${placesOf(hand, drawn)}
      suggested=${placesNear(hand, wanted ?? [], packed)} onTap=${toggle} />
    <div class="sb-choices" data-focus="claim">
      <${Claims} table=${table} good=${inside.length ? good : draft.good}
        onChoose=${(/** @type {string} */ key) => save({ ...draft, good: key })} />
      <div class="sh-actions">
        <button type="button" class=${classes("button sh-go", agreed && "suggested")} data-action="declare"
          aria-disabled=${moves.sending || !inside.length} onClick=${go}>
          ${
            inside.length
              ? t("Declare {goods}", {
                  goods: inWords(
                    cards,
                    inside.map(() => good),
                  ),
                })
              : t("Choose your cards")
          }
        </button>
      </div>
    </div>`;
}
