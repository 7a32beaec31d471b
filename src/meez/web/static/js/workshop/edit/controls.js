/** A control for each kind of field. Each takes whatever is typed, and the server judges it. */
import { number, t } from "../../i18n.js";
import { SELECTED_ON_ENTRY } from "../../parts/form.js";
import { Icon, IconButton } from "../../parts/icon.js";
import { wholeNumber } from "../../typed.js";
import { classes, html, useRef, useState } from "../../ui.js";

/** @import { Field } from "./types.js" */
/** @typedef {Event & {currentTarget: HTMLInputElement}} FieldEvent */
/**
 * @typedef {object} Props
 * @property {Field} field
 * @property {any} value
 * @property {(value: unknown) => void} onChange
 * @property {Record<string, unknown>} input attributes for the element that the label names
 */

const MOST_IN_A_MENU = 20;

/** @param {unknown} value */
const shown = (value) => (typeof value === "number" ? number(value) : `${value ?? ""}`);

/** @param {string} text */
const asNumber = (text) => (Number.isNaN(wholeNumber(text)) ? text : wholeNumber(text));

/**
 * What is being typed stays as it is typed, until the box is left.
 * @param {{text: string, onText: (text: string) => void}} props
 */
function TextBox({ text, onText, ...attributes }) {
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  /** @param {FieldEvent} event */
  function type({ currentTarget: { value } }) {
    setTyped(value);
    onText(value);
  }
  return html`<input type="text" autocomplete="off" value=${typed ?? text} ...${attributes}
    onInput=${type} onBlur=${() => setTyped(null)} />`;
}

/** @param {Props} props */
function NumberBox({ field: { label, least, most, optional, left_out }, value, onChange, input }) {
  const mayBeNone = optional && left_out === null;
  // A step ends the typing, though Safari leaves the focus in the box.
  const [steps, setSteps] = useState(0);
  /** @param {1 | -1} by */
  function step(by) {
    setSteps(steps + 1);
    const wanted = typeof value === "number" ? value + by : least - (by < 0 ? 1 : 0);
    onChange(mayBeNone && wanted < least ? null : Math.max(least, Math.min(wanted, most)));
  }
  /** @param {string} text */
  const type = (text) => onChange(optional && !text.trim() ? null : asNumber(text));
  return html`
    <div class="stepper">
      <${IconButton} icon="minus" label=${t("Less: {setting}", { setting: label })}
        aria-disabled=${value === (mayBeNone ? null : least)} onClick=${() => step(-1)} />
      <${TextBox} key=${steps} inputmode="numeric" maxlength="9" text=${shown(value)} onText=${type}
        placeholder=${mayBeNone ? "–" : undefined} ...${SELECTED_ON_ENTRY} ...${input} />
      <${IconButton} icon="plus" label=${t("More: {setting}", { setting: label })}
        aria-disabled=${value === most} onClick=${() => step(1)} />
    </div>`;
}

/** @param {Props} props */
function Menu({ field: { choices, optional }, value, onChange, input }) {
  const known = choices.some((choice) => choice.value === value);
  return html`
    <select value=${known ? value : ""} ...${input}
      onChange=${(/** @type {FieldEvent} */ event) => onChange(event.currentTarget.value || null)}>
      ${(!known || optional) && html`<option value="" disabled=${!optional}>–</option>`}
      ${choices.map((choice) => html`<option value=${choice.value} disabled=${choice.gone}>${choice.label}</option>`)}
    </select>`;
}

/** @param {Props} props */
const Words = ({ field, value, onChange, input }) => html`
  <${TextBox} dir="auto" maxlength="200" text=${shown(value)} ...${input}
    onText=${(/** @type {string} */ text) => onChange(field.optional && !text.trim() ? null : text)} />`;

/** @param {Field} item @returns {{value: string | number, label: string, gone?: boolean}[] | undefined} */
function itemChoices({ kind, choices, least, most }) {
  if (kind !== "number") return choices;
  if (most - least >= MOST_IN_A_MENU) return undefined;
  const values = Array.from({ length: most - least + 1 }, (_, at) => least + at);
  return values.map((value) => ({ value, label: number(value) }));
}

/** @param {Props} props */
function List({ field, value, onChange, input }) {
  /** @type {unknown[]} */
  const items = Array.isArray(value) ? value : [value].filter(Boolean);
  const choices = itemChoices(field.item);
  const menu = useRef(/** @type {HTMLSelectElement | null} */ (null));
  if (!choices) {
    const read = field.item.kind === "number" ? asNumber : String;
    /** @param {string} text */
    const type = (text) => onChange((text.match(/[^\s,،]+/g) ?? []).map((word) => read(word)));
    return html`<${TextBox} dir="auto" text=${items.map(shown).join(" ")} onText=${type} ...${input} />`;
  }
  const offered = choices.filter(({ gone }) => !gone);
  function add() {
    const chosen = offered[menu.current?.selectedIndex ?? -1];
    const added = chosen ? [...items, chosen.value] : items;
    onChange(field.item.kind === "number" ? added.sort((a, b) => Number(a) - Number(b)) : added);
  }
  return html`
    <div class="row wrap list-items">
      ${items.map((item, at) => {
        const { label = shown(item), gone = false } = choices.find(
          (choice) => choice.value === item,
        ) ?? { gone: true };
        const key = `${item} ${items.slice(0, at).filter((other) => other === item).length}`;
        return html`
          <button type="button" key=${key} class=${classes("pill", gone && "gone")} aria-label=${t("Take out {item}", { item: label })}
            onClick=${() => onChange(items.filter((_, other) => other !== at))}>
            <bdi>${label}</bdi><${Icon} name="close" />
          </button>`;
      })}
      <span class="row adder">
        <select ref=${menu} ...${input}>${offered.map((choice) => html`<option>${choice.label}</option>`)}</select>
        <${IconButton} icon="plus" label=${t("Add to {list}", { list: field.label })} onClick=${add} />
      </span>
    </div>`;
}

/** @type {Partial<Record<Field["kind"], (props: Props) => unknown>>} */
export const CONTROLS = { number: NumberBox, choice: Menu, picture: Menu, text: Words, list: List };
