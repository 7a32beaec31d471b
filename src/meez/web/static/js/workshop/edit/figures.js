/** Each figure with its label, its limits, its fault and its way back. */
import { t, tn } from "../../i18n.js";
import { Switch } from "../../parts/form.js";
import { Icon, IconButton } from "../../parts/icon.js";
import { classes, html, useRef } from "../../ui.js";
import { idOf, same, valueAt } from "../places.js";
import { CONTROLS } from "./controls.js";

/** @import { Editing, Field, Place } from "./types.js" */
/** @typedef {{editing: Editing, field: Field, place: Place}} Props */

/** @param {Editing} editing @param {Place} place */
export const faultsAt = ({ checked }, place) =>
  checked.faults.filter(({ places }) => places.some((other) => same(other, place)));

/** @param {{editing: Editing, place: Place}} props */
export const Faults = ({ editing, place }) => html`
  <div id=${`${idOf(place)}:fault`} class="figure-faults" aria-live="polite">
    ${faultsAt(editing, place).map(({ text }) => html`<p class="notice bad"><${Icon} name="warning" />${text}</p>`)}
  </div>`;

/** The button keeps its room, so that no control moves under a finger. @param {Props} props */
function Undo({ editing: { checked, change }, field, place }) {
  const undo = checked.changes.find((one) => same(one.place, place))?.undo;
  /** The button hides, so the focus goes to its row. @param {{currentTarget: HTMLElement}} event */
  function tap({ currentTarget: button }) {
    button.parentElement?.focus({ preventScroll: true });
    if (undo) change(undo);
  }
  return html`<${IconButton} icon="undo" label=${t("Undo: {change}", { change: field.label })}
    class=${classes("icon-button undo", !undo && "unseen")} onClick=${tap} />`;
}

/** @param {Field} field */
function limits({ kind, least, most, optional, left_out }) {
  if (kind !== "number") return null;
  return optional && left_out === null
    ? t("{least} to {most}, or none", { least, most })
    : t("{least} to {most}", { least, most });
}

/**
 * @param {Props & {value?: unknown, onChange?: (value: unknown) => void, attributes?: object}} props
 *   by default it shows and sets the value at its place
 */
export function Figure({ editing, field, place, attributes, ...own }) {
  const { rules, checked, change } = editing;
  /** The preset may say the same by leaving it out. @param {unknown} wanted */
  function set(wanted) {
    const usual = valueAt(checked.usual, place);
    change([[place, same(wanted, usual ?? field.left_out) ? usual : wanted]]);
  }
  const { value = valueAt(rules, place) ?? field.left_out, onChange = set } = own;
  const id = idOf(place);
  const wrong = faultsAt(editing, place).length > 0;
  const input = { id, "aria-invalid": wrong, "aria-describedby": `${id}:fault`, ...attributes };
  const changed = checked.changes.some((one) => same(one.place, place));
  return html`
    <div class=${classes("figure", field.kind, changed && "is-changed")} tabindex="-1">
      <label for=${id}>${field.label} <small>${limits(field)}</small></label>
      <${Undo} editing=${editing} field=${field} place=${place} />
      <${CONTROLS[field.kind]} field=${field} value=${value} onChange=${onChange} input=${input} />
      <${Faults} editing=${editing} place=${place} />
    </div>`;
}

/** @param {Field} field @param {any} value */
const isRight = ({ kind, least, most, choices }, value) =>
  kind === "number"
    ? Number.isInteger(value) && least <= value && value <= most
    : choices?.some((one) => one.value === value);

/** An option that may follow the number of players. @param {Props & {list: Field}} props */
function FollowingFigure({ editing, field, place, list }) {
  const { rules, checked, players, change } = editing;
  const listPlace = [place[0], list.key];
  const typed = valueAt(rules, listPlace);
  const following = valueAt(rules, place) === undefined && typed?.length > 0;
  const values = list.counts.map((_, at) => (Array.isArray(typed) ? (typed[at] ?? "") : ""));
  // A slip of the switch must not lose them.
  const lastValues = useRef(valueAt(checked.usual, listPlace));
  if (following) lastValues.current = values;
  /** @param {boolean} on */
  function follow(on) {
    const usual = valueAt(checked.usual, place);
    const one = valueAt(rules, place) ?? usual ?? values[list.counts.indexOf(players)];
    const each = lastValues.current.length ? lastValues.current : list.counts.map(() => one);
    change([
      [place, on ? null : one],
      [listPlace, on ? each : []],
    ]);
  }
  /** @param {number} count @param {number} at */
  function forCount(count, at) {
    const label = tn("{count} player", "{count} players", count);
    /** @param {unknown} value */
    const set = (value) => change([[listPlace, values.map((old, i) => (i === at ? value : old))]]);
    // The server finds the fault in the list as a whole.
    const own = [...listPlace, `${count}`];
    const faults = isRight(list.item, values[at])
      ? []
      : faultsAt(editing, listPlace).map(({ text }) => ({ text, places: [own] }));
    return html`<${Figure} editing=${{ ...editing, checked: { ...checked, faults } }} place=${own} value=${values[at]}
      field=${{ ...list.item, label, optional: false }} onChange=${set} />`;
  }
  const label = t("{setting}: by the number of players", { setting: field.label });
  return html`
    <div role="group" aria-label=${field.label} id=${idOf(listPlace)} tabindex="-1">
      <${Switch} label=${label} value=${following} onChange=${follow} />
      ${following ? list.counts.map(forCount) : html`<${Figure} editing=${editing} field=${{ ...field, optional: false }} place=${place} />`}
    </div>`;
}

/** @param {{editing: Editing, fields: Field[], place: Place}} props @returns {unknown} */
export const Figures = ({ editing, fields, place }) =>
  fields.map((field) => {
    const own = { key: field.key, editing, place: [...place, field.key] };
    const list = fields.find((other) => other.of === field.key);
    if (field.kind === "by_players") return null;
    if (list) return html`<${FollowingFigure} ...${own} field=${field} list=${list} />`;
    if (field.kind !== "table") return html`<${Figure} ...${own} field=${field} />`;
    return html`
      <fieldset class="field">
        <legend>${field.label}</legend>
        <${Figures} ...${own} fields=${field.fields} />
      </fieldset>`;
  });
