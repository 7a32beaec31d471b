/** The list of contents and the rulebook, as text for the printed pages. */
import { coverOf } from "../../games.js";
import { list, number, t, tn } from "../../i18n.js";
import { html } from "../../ui.js";
import { capitalised } from "./card.js";
import { totalCopies } from "./cut-sheets.js";
import { onlyChanged } from "./cutouts.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Choices } from "./choices.js" */
/** @import { Article, Draw, Pile, PrintSet } from "./print-set.js" */

const MOST_KINDS_LISTED = 20;
const AMOUNT = /^[+−]?[0-9۰-۹]+$/;
const RULER_CENTIMETRES = 10;

/** The title stays with the first block. @param {string} title @param {unknown[]} blocks */
const titled = (title, [first, ...rest]) =>
  first ? [html`<h3>${title}</h3>${first}`, ...rest] : [];

/** @param {string} text */
const item = (text) => html`<p class="print-item">${text}</p>`;

/** @param {PrintSet} set */
function edition({ way, changes, players }) {
  const rules = changes.length > 0 ? t("A variant of {way}", { way }) : way;
  return tn("{rules}, for {count} player", "{rules}, for {count} players", players, { rules });
}

/** @param {string} name @param {number} count */
const cardsCalled = (name, count) =>
  tn("{name}: {count} card", "{name}: {count} cards", count, { name: capitalised(name) });

/** @param {string} name @param {number} count */
const othersCalled = (name, count) =>
  AMOUNT.test(name)
    ? t("{count} worth {name}", { name, count })
    : tn("{name}: {count} piece", "{name}: {count} pieces", count, { name });

/** How many there are of each kind, where that helps to count a pile. @param {Pile} pile */
function kindsIn({ pieces, shape }) {
  const counts = new Map();
  for (const { name, copies } of pieces) counts.set(name, (counts.get(name) ?? 0) + copies);
  const helps = shape === "card" || pieces.some(({ copies }) => copies > 1);
  if (!helps || counts.size < 2 || counts.size > MOST_KINDS_LISTED) return null;
  const told = shape === "card" ? cardsCalled : othersCalled;
  return [...counts].map(
    ([name, count]) => html`<span class="print-kind">${told(name, count)}</span>`,
  );
}

/** What turns the preset's cards into these. @param {PrintSet} set */
function swapsIn({ swaps, way }) {
  if (swaps.length === 0) {
    return titled(t("The cards"), [
      item(t("No card differs from {way}, so none is printed.", { way })),
    ]);
  }
  return Object.entries({
    remove: t("Take out of your old set"),
    replace: t("Replace with the new cards"),
    add: t("Add to your old set"),
  }).flatMap(([wanted, title]) =>
    titled(
      title,
      swaps
        .filter(({ action }) => action === wanted)
        .map(({ name, marks, count }) =>
          item(cardsCalled(marks.length > 0 ? `${name} (${list(marks)})` : name, count)),
        ),
    ),
  );
}

export const bothSides = () => t("Print on both sides, and flip on the long edge.");

/** @param {Choices} choices */
export function printingAdvice({ backs, ink }) {
  if (backs === "no") return [];
  const pale = t(
    "Backs that save ink let the faces show through, so use sleeves with a solid back.",
  );
  return ink === "low" ? [bothSides(), pale] : [bothSides()];
}

/** @param {number} count @param {string} title @param {unknown[]} notes */
const counted = (count, title, ...notes) => html`
  <div class="print-counted">
    <b>${number(count)}</b>
    <p>${title}${notes.filter(Boolean).map((note) => html`<small>${note}</small>`)}</p>
  </div>`;

const Ruler = () => html`
  <div class="print-scale">
    <div class="print-ruler">
      ${Array.from({ length: RULER_CENTIMETRES }, (_, at) => html`<span>${number(at + 1)}</span>`)}
    </div>
    <small>${t("This ruler must measure 10 cm. If it does not, print again at 100%.")}</small>
  </div>`;

/** @param {GameInfo} game @param {PrintSet} set @param {Choices} choices @returns {Article} */
export function contents(game, set, choices) {
  const swapping = onlyChanged(set, choices);
  const piles = set.piles.filter(({ shape }) => !swapping || shape !== "card");
  const listed = [
    ...piles.map((pile) => counted(totalCopies(pile.pieces), pile.title, kindsIn(pile), pile.note)),
    ...set.tracks.map((track) => counted(1, track.title)),
  ];
  const hasPieces = set.piles.length + set.tracks.length > 0;
  const bring = [...set.bring, ...(hasPieces ? [t("Scissors, or a knife and a ruler")] : [])];
  const making = [
    ...printingAdvice(choices),
    t("Cut along the marks. A card is 63 by 88 mm, and fits a standard sleeve."),
    (choices.ink === "colour" || choices.backs === "no") &&
      t("Use thick paper or sleeves with a solid back, so that no face shows through."),
    choices.backs === "no" && t("There are no backs. The foot of each card says what it is."),
  ].filter((line) => typeof line === "string");
  return {
    head: html`
      <div class="print-cover">
        ${choices.ink === "colour" && html`<img src=${coverOf(game.name)} alt="" />`}
        <div><h2>${game.title}</h2><p>${edition(set)}</p></div>
      </div>
      <p class="print-unofficial">
        ${t("Made with Meez, which is unofficial and not tied to the game's publishers.")}
      </p>
      ${hasPieces && html`<${Ruler} />`}`,
    blocks: [
      ...(swapping ? swapsIn(set) : []),
      ...titled(swapping ? t("Besides the cards") : t("What the game has"), listed),
      ...titled(t("What to bring"), bring.map(item)),
      ...titled(t("Making the pieces"), hasPieces ? making.map(item) : []),
      ...titled(t("What differs from {way}", { way: set.way }), set.changes.map(item)),
    ],
  };
}

/** @param {GameInfo} game @param {PrintSet} set @param {Draw} draw @returns {Article} */
export const rulebook = (game, set, draw) => ({
  head: html`<h2>${t("{game}: the rules", { game: game.title })}</h2><p>${edition(set)}</p>`,
  blocks: set.sections.flatMap(({ title, paragraphs, cards }) =>
    titled(title, [
      ...paragraphs.map(({ text, ruling }) =>
        ruling
          ? html`<p class="print-ruling"><b>${t("Ruling")}:</b> ${text}</p>`
          : html`<p>${text}</p>`,
      ),
      ...cards.map(
        ({ key, name, text }) => html`
          <div class="print-note">${draw({ card: key })}<p><b><bdi>${name}</bdi>:</b> ${text}</p></div>`,
      ),
    ]),
  ),
});
