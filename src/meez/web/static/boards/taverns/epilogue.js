/** After the game: each tavern's guests and cards. */
import { list, t, tn } from "../../js/i18n.js";
import { Avatar } from "../../js/parts/avatar.js";
import { html } from "../../js/ui.js";
import { Portrait } from "./art.js";
import { cardOf } from "./catalogue.js";

/** @import { GameEvent, Snapshot } from "./types.js" */

/** @param {{snapshot: Snapshot, events: GameEvent[]}} props */
export function Epilogue({ snapshot, events }) {
  /** @param {string[]} ids */
  function gallery(ids) {
    const cards = ids.map((id) => cardOf(snapshot, id));
    const label = list(cards.map((card) => card.name));
    return (
      ids.length > 0 &&
      html`
        <p class="tv-gallery" role="img" aria-label=${label} title=${label}>
          ${cards.map((card) => html`<${Portrait} card=${card} />`)}
        </p>`
    );
  }
  const taverns = snapshot.view.taverns.map(({ served, fittings }, seat) => {
    const name = snapshot.names[seat];
    const snatched = events.filter((event) => event.taken_by === seat).length;
    return html`
      <li>
        <p class="row"><${Avatar} seat=${seat} name=${name} /><b class="grow"><bdi>${name}</bdi></b></p>
        <p class="row wrap">
          <span class="chip">${tn("{count} guest served", "{count} guests served", served.length)}</span>
          ${
            snatched > 0 &&
            html`<span class="chip">${tn("Got there first once", "Got there first {count} times", snatched)}</span>`
          }
        </p>
        ${gallery(served)}${gallery(fittings.cards)}
      </li>`;
  });
  return html`
    <div class="stack tv-epilogue">
      <h3>${t("The taverns at closing time")}</h3>
      <ul class="stack">${taverns}</ul>
    </div>`;
}
