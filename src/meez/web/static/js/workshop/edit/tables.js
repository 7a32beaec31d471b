/** The rules file's tables: options as a form, and cards as cards. */
import { t } from "../../i18n.js";
import { Icon } from "../../parts/icon.js";
import { html, useLayoutEffect, useState } from "../../ui.js";
import { CardPicture } from "../card-picture.js";
import { idOf, isWithin, valueAt } from "../places.js";
import { CardSheet } from "./card-sheet.js";
import { Figures } from "./figures.js";
import { copyOf, keyFromName, newCard } from "./new-cards.js";

/** @import { Checked, Editing, Field, Place } from "./types.js" */
/** @typedef {{table: Field, card: string, isNew?: boolean}} Opened */

/** @param {{checked: Checked, place: Place}} props */
function Mark({ checked: { faults, changes }, place }) {
  if (faults.some(({ places }) => places.some((at) => isWithin(at, place)))) {
    return html`<span class="chip bad">${t("Fault")}</span>`;
  }
  const changed = changes.some((one) => isWithin(one.place, place));
  return changed && html`<span class="chip is-changed">${t("Changed")}</span>`;
}

/** A new card has none until the server has answered. @param {Checked} checked @param {string} card */
const titleOf = (checked, card) => valueAt(checked.cards, [card])?.title ?? "…";

/** @param {{editing: Editing, table: Field, onOpen: (card: string) => void, onAdd: () => void}} props */
const Cards = ({ editing: { rules, checked, board }, table, onOpen, onAdd }) => html`
  <div class="card-grid">
    ${Object.keys(rules[table.key] ?? {}).map(
      (card) => html`
        <button type="button" key=${card} id=${idOf([table.key, card])} class="card-tile" data-card=${card}
          aria-haspopup="dialog" onClick=${() => onOpen(card)}>
          <${CardPicture} board=${board} card=${card} rules=${checked.rules} names=${checked.card_names} />
          <bdi class="tile-name" aria-hidden="true">${titleOf(checked, card)}</bdi>
          <span class="sr-only">${titleOf(checked, card)}</span>
          <${Mark} checked=${checked} place=${[table.key, card]} />
        </button>`,
    )}
    <button type="button" class="card-tile add" onClick=${onAdd}><${Icon} name="plus" />${t("Add a card")}</button>
  </div>`;

/** Once a sheet has closed, since what opened it may be gone. @param {Place} place */
const focusSoon = (place) =>
  requestAnimationFrame(() => document.getElementById(idOf(place))?.focus({ preventScroll: true }));

/** Unfolds what hides it, and gives it the focus. @param {Place} place */
function reveal(place) {
  const found = [place, place.slice(0, 1)].map((at) => document.getElementById(idOf(at)));
  const element = found[0]?.querySelector("[aria-invalid=true]") ?? found.find(Boolean);
  const fold = element?.closest("details");
  if (fold) fold.open = true;
  if (element instanceof HTMLElement) element.focus();
  element?.scrollIntoView({ block: "center" });
}

/** @param {{editing: Editing, sought: {place: Place} | null}} props each new `sought` is shown */
export function Tables({ editing, sought }) {
  const { rules, checked, change } = editing;
  const [opened, setOpened] = useState(/** @type {Opened | null} */ (null));
  const shown = opened && valueAt(rules, [opened.table.key, opened.card]) ? opened : null;
  useLayoutEffect(() => {
    if (!sought) return;
    const [key, card] = sought.place;
    const table = checked.tables.find((one) => one.key === key && one.kind === "cards");
    if (table) setOpened({ table, card });
    requestAnimationFrame(() => reveal(sought.place));
  }, [sought]);
  // A removed card's sheet must not open again when the card comes back.
  useLayoutEffect(() => {
    if (!opened || shown) return;
    focusSoon([opened.table.key]);
    setOpened(null);
  });

  /** @param {Field} table @param {[string, object]} added */
  function add(table, [card, figures]) {
    const added = change([[[table.key, card], figures]]);
    if (added) setOpened({ table, card, isNew: true });
    return added;
  }
  /** Nothing refers to a new card yet, so its key can still change. @param {Opened} was */
  function settleKey({ table, card, isNew }) {
    const figures = valueAt(rules, [table.key, card]);
    const key = isNew && keyFromName(editing, figures);
    if (key) {
      change([
        [[table.key, card], null],
        [[table.key, key], figures],
      ]);
    }
    return key || card;
  }
  /** @param {Opened} was */
  function close(was) {
    focusSoon([was.table.key, settleKey(was)]);
    setOpened(null);
  }
  /** @param {Opened} source */
  function copy(source) {
    if (add(source.table, copyOf(editing, source.table, source.card))) settleKey(source);
  }
  const hasCards = checked.tables.some(({ kind }) => kind === "cards");
  return html`
    ${checked.tables.map(
      (table) => html`
        <details key=${table.key} class="panel more" open=${table.kind === "cards" || !hasCards}>
          <summary id=${idOf([table.key])}>
            <h2>${table.label}</h2>
            <${Mark} checked=${checked} place=${[table.key]} />
          </summary>
          ${
            table.kind === "cards"
              ? html`<${Cards} editing=${editing} table=${table} onAdd=${() => add(table, newCard(editing, table))}
                  onOpen=${(/** @type {string} */ card) => setOpened({ table, card })} />`
              : html`<${Figures} editing=${editing} fields=${table.fields} place=${[table.key]} />`
          }
        </details>`,
    )}
    ${
      shown &&
      html`<${CardSheet} key=${shown.card} editing=${editing} card=${shown.card}
        table=${checked.tables.find(({ key }) => key === shown.table.key)}
        onCopy=${() => copy(shown)} onClose=${() => close(shown)} />`
    }`;
}
