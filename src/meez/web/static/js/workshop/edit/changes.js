/** All that is wrong with the draft, and all that it changes. */
import { t } from "../../i18n.js";
import { Confirm } from "../../parts/confirm.js";
import { Icon, IconButton } from "../../parts/icon.js";
import { html, useRef, useState } from "../../ui.js";
import { valueAt } from "../places.js";

/** @import { Checked, Editing, Field, Place } from "./types.js" */

/** "Silk – Value". @param {Checked} checked @param {Place} place */
function placeName({ tables, cards }, [key, ...within]) {
  const table = /** @type {Field} */ (tables.find((one) => one.key === key));
  const card = table.kind === "cards" ? valueAt(cards, [within.shift() ?? ""])?.title : null;
  const fields = [...table.fields, ...(table.name_fields ?? [])];
  const field = fields.find((one) => one.key === within.at(-1));
  return card && field
    ? t("{card} – {figure}", { card, figure: field.label })
    : (card ?? field?.label ?? table.label);
}

/** @param {{checked: Checked, onSeek: (place: Place) => void}} props */
export const FaultList = ({ checked, onSeek }) =>
  checked.faults.map(
    ({ places, text }) => html`
      <div class="notice bad fault">
        <${Icon} name="warning" />
        <div class="grow">
          <p>${text}</p>
          <div class="row wrap">
            ${places.map(
              (place) =>
                html`<button type="button" class="button" onClick=${() => onSeek(place)}>${placeName(checked, place)}</button>`,
            )}
          </div>
        </div>
      </div>`,
  );

/** @param {{editing: Editing, way: string, onSeek: (place: Place) => void}} props */
export function Changes({ editing: { checked, change, trouble }, way, onSeek }) {
  const [asking, setAsking] = useState(/** @type {Checked["changes"][0] | null} */ (null));
  const list = useRef(/** @type {HTMLElement | null} */ (null));
  /** @param {Checked["changes"][0]} one */
  function undo(one) {
    const table = checked.tables.find(({ key }) => key === one.place[0]);
    const isCard = table?.kind === "cards" && one.place.length === 2;
    list.current?.focus({ preventScroll: true }); // The button is about to go.
    if (isCard && valueAt(checked.rules, one.place)) setAsking(one);
    else change(one.undo);
  }
  return html`
    <div class="stack" ref=${list} tabindex="-1">
      ${trouble}
      <${FaultList} checked=${checked} onSeek=${onSeek} />
      ${!checked.changes.length && !checked.faults.length && html`<p class="muted">${t("Nothing differs from “{way}” yet.", { way })}</p>`}
      <ul class="change-list">
        ${checked.changes.map(
          (one) => html`
            <li key=${one.place.join(":")} class="row">
              <span class="grow">${one.text}</span>
              <${IconButton} icon="undo" label=${t("Undo: {change}", { change: one.text })} onClick=${() => undo(one)} />
            </li>`,
        )}
      </ul>
    </div>
    ${
      asking &&
      html`<${ConfirmRemoval} title=${placeName(checked, asking.place)}
        onConfirm=${() => change(asking.undo)} onClose=${() => setAsking(null)} />`
    }`;
}

/** @param {{title: string, onConfirm: () => void, onClose: () => void}} props */
export const ConfirmRemoval = ({ title, ...answers }) => html`
  <${Confirm} title=${t("Remove {card}?", { card: title })} action=${t("Remove")} ...${answers}>
    <p>${t("What you have set on this card is lost.")}</p>
  <//>`;
