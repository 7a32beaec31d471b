/** One card, drawn above its figures. */
import { t } from "../../i18n.js";
import { SELECTED_ON_ENTRY } from "../../parts/form.js";
import { Icon } from "../../parts/icon.js";
import { Sheet } from "../../parts/sheet.js";
import { classes, html, useId, useMemo, useState } from "../../ui.js";
import { CardPicture } from "../card-picture.js";
import { idOf, same, valueAt, withValue } from "../places.js";
import { ConfirmRemoval } from "./changes.js";
import { Faults, Figure, Figures } from "./figures.js";
import { isMadeUp } from "./new-cards.js";

/** @import { Editing, Field, Place, Step } from "./types.js" */

/** @param {{editing: Editing, field: Field, place: Place}} props */
function Pictures({ editing: { rules, checked, board, change }, field, place }) {
  const group = useId();
  const card = place[1];
  const chosen = valueAt(rules, place) ?? card;
  const withEach = useMemo(
    () => field.choices.map(({ value }) => withValue(checked.rules, place, value)),
    [checked],
  );
  return html`
    <details class="more">
      <summary id=${idOf(place)}><${Icon} name="pencil" />${field.label}</summary>
      <div class="card-grid" role="radiogroup" aria-label=${field.label}>
        ${field.choices.map(
          ({ value, label }, at) => html`
            <label class="picture-choice">
              <input type="radio" name=${group} aria-label=${label} checked=${value === chosen}
                onChange=${() => change([[place, value === card ? null : value]])} />
              <${CardPicture} board=${board} card=${card} rules=${withEach[at]}
                names=${{ ...checked.card_names, [card]: label }} />
            </label>`,
        )}
      </div>
    </details>`;
}

/** A name that is left empty is the shipped one, or the other language's. @param {{editing: Editing, table: Field, place: Place}} props */
function Names({ editing, table, place }) {
  const told = valueAt(editing.checked.cards, [place[1]]);
  const typed = valueAt(editing.rules, [...place, "name"]) ?? {};
  /** A name that the editor made up gives way to one typed in the other language. @param {string} key */
  const set = (key) => (/** @type {string | null} */ name) => {
    const gone =
      key === "plural" || !name || isMadeUp(name)
        ? []
        : ["en", "fa"].filter((one) => isMadeUp(typed[one]));
    editing.change([
      ...gone.map((one) => /** @type {Step} */ ([[...place, "name", one], null])),
      [[...place, "name", key], name],
    ]);
  };
  return html`
    ${table.name_fields.map(
      (field) => html`
        <${Figure} key=${field.key} editing=${editing} field=${{ ...field, optional: true }}
          place=${[...place, "name", field.key]} onChange=${set(field.key)}
          attributes=${{
            placeholder: told?.name[field.key] || told?.name.en,
            lang: field.key === "fa" ? "fa" : "en",
            ...(isMadeUp(typed[field.key]) && SELECTED_ON_ENTRY),
          }} />`,
    )}
    ${told?.warning && html`<p class="notice" role="status"><${Icon} name="warning" />${told.warning}</p>`}`;
}

/**
 * @param {{editing: Editing, table: Field, card: string, onCopy: () => void, onClose: () => void}} props
 */
export function CardSheet({ editing, table, card, onCopy, onClose }) {
  const { rules, checked, board, change, trouble } = editing;
  const [asking, setAsking] = useState(false);
  const place = [table.key, card];
  const told = valueAt(checked.cards, [card]);
  const title = told?.title ?? table.label;
  const remove = () => change([[place, null]]);
  // Undoing its removal brings back only what the preset has.
  const holdsWork = !same(valueAt(rules, place), valueAt(checked.usual, place));
  const isAdded = !valueAt(checked.usual, place);
  const names = html`<${Names} editing=${editing} table=${table} place=${place} />`;
  const pictures = table.fields.filter(({ kind }) => kind === "picture");
  return html`
    <${Sheet} title=${title} onClose=${onClose} tall>
      <div class=${classes("card-note card-preview", told?.note && "noted")}>
        <${CardPicture} board=${board} card=${card} rules=${checked.rules} names=${checked.card_names} />
        ${trouble ? html`<div class="grow">${trouble}</div>` : html`<p class="grow">${told?.note}</p>`}
      </div>
      <${Faults} editing=${editing} place=${place} />
      ${isAdded && names}
      <${Figures} editing=${editing} place=${place} fields=${table.fields.filter((field) => !pictures.includes(field))} />
      ${!isAdded && names}
      ${pictures.map(
        (field) => html`
          <${Pictures} editing=${editing} field=${field} place=${[...place, field.key]} />
          <${Faults} editing=${editing} place=${[...place, field.key]} />`,
      )}
      <div class="sheet-foot row wrap answers">
        <button type="button" class="button" onClick=${holdsWork ? () => setAsking(true) : remove}>${t("Remove")}</button>
        <button type="button" class="button" onClick=${onCopy}>${t("Make a copy")}</button>
        <button type="button" class="button primary" onClick=${onClose}>${t("Done")}</button>
      </div>
    <//>
    ${
      asking &&
      html`<${ConfirmRemoval} title=${title} onConfirm=${remove} onClose=${() => setAsking(false)} />`
    }`;
}
