/** The end, in the gate's place: contraband is turned up, and then each good gets its king and queen. */
import { signed, t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { sound } from "../../js/sound.js";
import { html, useEffect, useMemo } from "../../js/ui.js";
import { Face, Picture } from "../sheriff_common/art.js";
import { GoodPicture, Tally } from "../sheriff_common/cards.js";
import { inWords } from "../sheriff_common/goods.js";
import { catalogue } from "./catalogue.js";
import { crownsInWords, Podium } from "./podium.js";

/** @import { GameEvent, Scene, Snapshot } from "../../js/board.d.ts" */
/** @import { Catalogue, Good } from "./catalogue.js" */
/** @import { Standing } from "./podium.js" */

const CONFETTI = 14;

/** @param {{shown: GameEvent[], cards: Catalogue, names: string[]}} props */
function Contraband({ shown, cards, names }) {
  const stalls = shown.map((event) => {
    /** @type {string[]} */
    const pile = event.contraband;
    const worth = pile.reduce((sum, key) => sum + cards.good(key).value, 0);
    return html`
      <li data-seat=${event.seat} style=${{ "--seat": seatColour(event.seat), "--place": event.seat }}>
        <span class="sb-head"><${Face} seat=${event.seat} mood=${pile.length ? "sly" : "calm"} /></span>
        <bdi class="sh-name">${names[event.seat]}</bdi>
        <span class="sb-turned-up">
          <${Tally} cards=${cards} pile=${pile} />
          <span class="sr-only">${inWords(cards, pile)}</span>
          ${pile.length ? html`<b class="sb-prize">${signed(worth)}</b>` : t("Clean!")}
        </span>
      </li>`;
  });
  return html`
    <div class="sb-ceremony">
      <h2><${Picture} name="mask" />${t("Contraband on the table!")}</h2>
      <ul class="sb-podium">${stalls}</ul>
    </div>`;
}

/** @param {{good: Good}} props */
const Confetti = ({ good }) => html`
  <div class="sb-confetti" aria-hidden="true">
    ${Array.from(
      { length: CONFETTI },
      (_, at) => html`
        <span style=${{ "--along": (at + 0.5) / CONFETTI, "--lag": ((at * 5) % 7) / 7 }}>
          <${Picture} name=${at % 2 ? "coin" : good.picture} />
        </span>`,
    )}
  </div>`;

/** @param {{standing: Standing, good: Good, names: string[]}} props */
const Coronation = ({ standing, good, names }) => html`
  <div class="sb-ceremony" data-crowned=${good.key}>
    ${standing.kings.length > 0 && html`<${Confetti} good=${good} />`}
    <h2><${GoodPicture} good=${good} /><span>${t("The king of {goods}", { goods: good.plural })}</span></h2>
    <${Podium} standing=${standing} names=${names} />
    <p>${crownsInWords(standing, names)}</p>
  </div>`;

/** @param {{snapshot: Snapshot, scene: Scene | null, events: GameEvent[]}} props */
export function Crowning({ snapshot: { rules, card_names, board, names }, scene, events }) {
  const cards = useMemo(() => catalogue(rules, card_names, board.plurals), [rules, card_names]);
  const crowned = events.filter(({ type }) => type === "crowned").at(-1);
  const shown = events.filter(({ type }) => type === "stall_shown");
  useEffect(() => {
    if (scene) sound(crowned?.kings.length ? "good" : "tap");
  }, [crowned?.good]);
  return html`
    <section class="sb-finale" aria-label=${t("The crowning")}>
      ${
        crowned
          ? html`<${Coronation} key=${crowned.good} standing=${crowned}
              good=${cards.good(crowned.good)} names=${names} />`
          : html`<${Contraband} shown=${shown} cards=${cards} names=${names} />`
      }
    </section>`;
}
