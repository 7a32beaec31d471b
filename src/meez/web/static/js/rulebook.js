/** A game's rules in words and pictures, with one table's numbers. */
import { useBoard } from "./games.js";
import { t } from "./i18n.js";
import { Icon } from "./parts/icon.js";
import { SectionLesson } from "./parts/learn-link.js";
import { Sheet } from "./parts/sheet.js";
import { Pending } from "./parts/site.js";
import { request, useLoaded } from "./request.js";
import { html, useId, useRef } from "./ui.js";

const SHORT_LIST = 10;

/** @typedef {import("./rules-api.js").Rulebook} Rulebook */
/** @typedef {{value?: Rulebook, error?: string, retry: () => void}} Loading */

/**
 * Loads a table's rulebook once it is wanted, and again when the rules or the settings change.
 * @param {import("./api.js").Table} table @param {boolean} wanted
 * @returns {Loading}
 */
export function useTableRulebook({ id, rules, players, settings, names, number }, wanted) {
  const ever = useRef(false);
  const last = useRef(/** @type {Rulebook | undefined} */ (undefined));
  ever.current ||= wanted;
  const load = () => (ever.current ? request(`tables/${id}/rulebook`) : null);
  const first = settings.first === null ? null : names[settings.first];
  const told = JSON.stringify([rules, players, settings, first, number]);
  const loaded = useLoaded(load, [ever.current, told]);
  // The old words stay until the new ones come, so that a reader keeps their place.
  if (loaded.value || loaded.error) last.current = loaded.value;
  return { ...loaded, value: last.current };
}

/** @param {{changes: import("./rules-api.js").Change[]}} props */
const Changes = ({ changes }) =>
  changes.map(
    ({ text }) => html`<p class="changed"><span class="chip">${t("Changed")}</span> ${text}</p>`,
  );

/** @param {{kind: string, title: string, changes: import("./rules-api.js").Change[], open?: boolean}} props */
const ChangeList = ({ kind, title, changes, open }) =>
  changes.length > 0 &&
  html`<details class="particulars ${kind}" open=${open}>
    <summary>${title}</summary>
    <ul>${changes.map(({ text }) => html`<li>${text}</li>`)}</ul>
  </details>`;

/**
 * What is particular to these rules. A newcomer needs no comparison of one way to play with
 * another, so that stays folded.
 * @param {{rulebook: Rulebook}} props
 */
const Particulars = ({ rulebook: { table, way, house_changes, usual, usual_changes } }) => html`
  ${
    table.length > 0 &&
    html`<div class="particulars table-rules">
      <b>${t("At this table")}</b>
      <ul>${table.map((text) => html`<li>${text}</li>`)}</ul>
    </div>`
  }
  <${ChangeList} kind="house-changes" title=${t("House rules: what differs from “{way}”", { way })}
    changes=${house_changes} open=${house_changes.length <= SHORT_LIST} />
  <${ChangeList} kind="usual-changes" changes=${usual_changes}
    title=${t("What differs from the usual rules ({preset})", { preset: usual })} />`;

/** @param {{rulebook: Rulebook, card: import("./rules-api.js").CardNote, board?: import("./board.js").BoardModule}} props */
const CardNote = ({ rulebook, card, board }) => html`
  <div class="card-note">
    <div class="card-picture" inert>${board?.cardPicture(card.key, rulebook.rules, rulebook.card_names)}</div>
    <div class="grow">
      <p key=${card.text} translate="yes"><b><bdi>${card.name}</bdi></b>${card.text}</p>
      <${Changes} changes=${card.house_changes} />
    </div>
  </div>`;

/**
 * A browser may translate it. That freezes the text, so a new text gets a new element.
 * @param {Rulebook["sections"][0]["paragraphs"][0]} props
 */
const Paragraph = ({ text, ruling, house_changes }) => html`
  <div key=${JSON.stringify([text, house_changes])} translate="yes">
    ${ruling ? html`<p class="ruling"><span class="chip">${t("Ruling")}</span> ${text}</p>` : html`<p>${text}</p>`}
    <${Changes} changes=${house_changes} />
  </div>`;

/** @param {{rulebook: Rulebook, heading: "h2" | "h3", lessonLinks?: boolean}} props */
export function Rules({ rulebook, heading, lessonLinks }) {
  const board = useBoard(rulebook.game).value;
  const prefix = useId();
  /** @param {string} key */
  function jumpTo(key) {
    const title = document.getElementById(prefix + key);
    title?.focus({ preventScroll: true });
    title?.scrollIntoView();
  }
  return html`
    <div class="rulebook">
      <details class="more">
        <summary><${Icon} name="log" />${t("Contents")}</summary>
        <nav class="row wrap" aria-label=${t("Contents")}>
          ${rulebook.sections.map(
            ({ key, title }) =>
              html`<button type="button" class="pill" onClick=${() => jumpTo(key)}>${title}</button>`,
          )}
        </nav>
      </details>
      <${Particulars} rulebook=${rulebook} />
      ${rulebook.sections.map(({ key, title, paragraphs, cards, lesson }) => {
        const picture = board?.sectionPicture(key, rulebook.rules, rulebook.card_names);
        return html`
          <section class="stack">
            <${heading} id=${prefix + key} tabindex="-1">${title}<//>
            ${picture && html`<div class="rule-picture" inert>${picture}</div>`}
            ${paragraphs.map((paragraph) => html`<${Paragraph} ...${paragraph} />`)}
            ${
              cards.length > 0 &&
              html`<div class="card-notes">
                ${cards.map((card) => html`<${CardNote} rulebook=${rulebook} card=${card} board=${board} />`)}
              </div>`
            }
            ${lessonLinks && html`<${SectionLesson} game=${rulebook.game} place=${lesson} />`}
          </section>`;
      })}
    </div>`;
}

/** @param {{rulebook: Loading, onClose: () => void}} props */
export const RulesSheet = ({ rulebook, onClose }) => html`
  <${Sheet} title=${t("Rules")} onClose=${onClose} wide>
    ${rulebook.value ? html`<${Rules} rulebook=${rulebook.value} heading="h3" />` : html`<${Pending} ...${rulebook} />`}
  <//>`;

/**
 * One card's note, or all the rules if the rulebook has no such card.
 * @param {{rulebook: Loading, cardKey: string, board: import("./board.js").BoardModule,
 *   onClose: () => void}} props
 */
export function CardSheet({ rulebook, cardKey, board, onClose }) {
  const cards = rulebook.value?.sections.flatMap((section) => section.cards);
  const card = cards?.find(({ key }) => key === cardKey);
  if (!card) return html`<${RulesSheet} rulebook=${rulebook} onClose=${onClose} />`;
  return html`
    <${Sheet} title=${t("About this card")} onClose=${onClose}>
      <${CardNote} rulebook=${rulebook.value} card=${card} board=${board} />
    <//>`;
}
