import { address, asset } from "../address.js";
import { coverOf, describePlayers, familyOf } from "../games.js";
import { t } from "../i18n.js";
import { describePreset } from "../lobby/preset-choice.js";
import { Icon } from "../parts/icon.js";
import { LearnLink } from "../parts/learn-link.js";
import { useLoaded } from "../request.js";
import { recall, remember } from "../storage.js";
import { html, useId, useState } from "../ui.js";
import { NewTable } from "./new-table.js";

/** @import { GameInfo } from "../api.js" */
/** @typedef {{game: GameInfo, alone: boolean}} Wish */

/** @param {{game: GameInfo, onPlay: (wish: Wish) => void}} props */
const Actions = ({ game, onPlay }) => html`
  <div class="game-actions">
    <button type="button" class="button primary large" onClick=${() => onPlay({ game, alone: false })}>
      ${t("Play with friends")}
    </button>
    <button type="button" class="button large" onClick=${() => onPlay({ game, alone: true })}>
      ${t("Play with bots")}
    </button>
    <${LearnLink} game=${game} />
    ${
      game.parts.includes("rulebook") &&
      html`<a class="button quiet" href=${address(`rules/${game.name}`)}>
        <${Icon} name="book" />${t("Rules")}
      </a>`
    }
  </div>`;

/** A game that is a way of the card's. @param {{game: GameInfo, onPlay: (wish: Wish) => void}} props */
function OtherWay({ game, onPlay }) {
  // Were it shut after Back, the buttons in sight would open the other game.
  const key = `unfolded:${game.name}`;
  const [open, setOpen] = useState(recall(key, /** @type {boolean} */ (false)));
  /** @param {{currentTarget: HTMLDetailsElement}} event */
  function toggle({ currentTarget }) {
    setOpen(currentTarget.open);
    remember(key, currentTarget.open);
  }
  const way = describePreset(game, game.suggested_preset);
  return html`
    <details class="more other-way" data-way=${game.name} open=${open} onToggle=${toggle}>
      <summary>
        <span>
          ${way?.title} <small class="chip">${describePlayers(game)}</small>
          <span class="way-blurb">${way?.blurb}</span>
        </span>
      </summary>
      ${open && html`<${Actions} game=${game} onPlay=${onPlay} />`}
    </details>`;
}

/** Called while loading, so that one game's mistake cannot spoil the page. @param {GameInfo} game */
const loadBlurb = async (game) =>
  game.cover
    ? (await import(asset(`boards/${game.cover}/cover.js`))).blurb()
    : describePreset(game, game.suggested_preset)?.blurb;

/** @param {{game: GameInfo}} props */
export function GameCard({ game }) {
  const [wish, setWish] = useState(/** @type {Wish | null} */ (null));
  const blurb = useLoaded(() => loadBlurb(game), []).value;
  const heading = useId();
  const [, ...ways] = familyOf(game);
  return html`
    <section class="game-card" aria-labelledby=${heading} data-game=${game.name}>
      <div class="game-cover">
        <img src=${coverOf(game.name)} alt="" />
        <span class="chip"><${Icon} name="people" />${describePlayers(game)}</span>
      </div>
      <div class="game-text">
        <h2 id=${heading}>${game.title}</h2>
        <p class="game-blurb">${blurb}</p>
        <${Actions} game=${game} onPlay=${setWish} />
        ${ways.map((way) => html`<${OtherWay} game=${way} onPlay=${setWish} />`)}
      </div>
    </section>
    ${wish && html`<${NewTable} ...${wish} onClose=${() => setWish(null)} />`}`;
}
