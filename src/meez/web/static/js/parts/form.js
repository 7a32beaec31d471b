/** Labelled controls. */
import { number, t } from "../i18n.js";
import { wholeNumber } from "../typed.js";
import { html, useId, useState } from "../ui.js";
import { Icon, IconButton } from "./icon.js";
import { toast } from "./toast.js";

/** @typedef {{value: string | number | null, label: string, note?: string}} Choice */
/** @typedef {Event & {currentTarget: HTMLInputElement}} FieldEvent */

/** @param {FieldEvent} event */
const selectAll = (event) => event.currentTarget.select();

/** So that what is typed replaces what the box holds: 25 beside a 0 would make 250. */
export const SELECTED_ON_ENTRY = { onFocus: selectAll, onClick: selectAll };

/** @param {{label: string, value: string, onInput: (text: string) => void}} props */
export const TextField = ({ label, value, onInput, ...rest }) => html`
  <label class="field">
    <span>${label}</span>
    <input type="text" dir=${value ? "auto" : undefined} value=${value} ...${rest}
      onInput=${(/** @type {FieldEvent} */ event) => onInput(event.currentTarget.value)} />
  </label>`;

/**
 * A browser shows a choice at once. Drawing again once it is handled undoes one that was not taken.
 * @param {(value: any) => unknown} onChange
 */
function useChoosing(onChange) {
  const [, redraw] = useState({});
  return async (/** @type {Choice["value"]} */ value) => {
    await onChange(value);
    redraw({});
  };
}

/**
 * Radio buttons: side by side, or as a list when they have notes.
 * @param {{label: string, value: Choice["value"], choices: Choice[], bare?: boolean,
 *   onChange: (value: any) => unknown}} props `bare` hides the label from sight
 */
export function Radios({ label, value, choices, bare, onChange }) {
  const choose = useChoosing(onChange);
  const group = useId();
  return html`
    <fieldset class="field">
      <legend class=${bare ? "sr-only" : undefined}>${label}</legend>
      <div class=${choices.some((choice) => choice.note) ? "radio-list" : "segments"}>
        ${choices.map(
          (choice) => html`
            <label>
              <input type="radio" name=${group} checked=${choice.value === value}
                onChange=${() => choose(choice.value)} />
              <b>${choice.label}</b>
              ${choice.note && html`<small>${choice.note}</small>`}
            </label>`,
        )}
      </div>
    </fieldset>`;
}

/**
 * @param {{label: string, value: Choice["value"], choices: Choice[], bare?: boolean,
 *   onChange: (value: any) => unknown}} props `bare` hides the label from sight
 */
export function Select({ label, value, choices, bare, onChange }) {
  const choose = useChoosing(onChange);
  const id = useId();
  return html`
    <div class=${bare ? "bare-setting" : "setting"}>
      <label for=${id} class=${bare ? "sr-only" : "grow"}>${label}</label>
      <select id=${id} value=${String(value)}
        onChange=${(/** @type {{currentTarget: HTMLSelectElement}} */ event) =>
          choose(choices[event.currentTarget.selectedIndex].value)}>
        ${choices.map((choice) => html`<option value=${String(choice.value)}>${choice.label}</option>`)}
      </select>
    </div>`;
}

/** @param {{label: string, value: boolean, onChange: (value: boolean) => void}} props */
export const Switch = ({ label, value, onChange }) => html`
  <button type="button" role="switch" class="setting switch" aria-checked=${value}
    onClick=${() => onChange(!value)}>
    <span class="grow">${label}</span><i />
  </button>`;

/**
 * A whole number, stepped or typed in any digits.
 * @param {{label: string, value: number, least: number, most: number, bare?: boolean,
 *   onChange: (value: number) => unknown}} props `bare` hides the label from sight
 */
export function Stepper({ label, value, least, most, bare, onChange }) {
  const id = useId();
  // What is being typed, and then what is on its way, outranks the table's value.
  const [typed, setTyped] = useState(/** @type {string | null} */ (null));
  const shown = typed === null ? value : wholeNumber(typed);
  /** @param {number} wanted */
  async function change(wanted) {
    if (Number.isInteger(wanted) && wanted >= least && wanted <= most) {
      setTyped(number(wanted));
      await onChange(wanted);
      setTyped((text) => (text === number(wanted) ? null : text));
    } else {
      toast(t("Choose a whole number from {least} to {most}.", { least, most }));
      setTyped(null);
    }
  }
  return html`
    <div class="setting">
      <label class=${bare ? "sr-only" : "grow"} for=${id}>${label}</label>
      <div class="stepper">
        <${IconButton} icon="minus" label=${t("Less: {setting}", { setting: label })}
          aria-disabled=${shown <= least} onClick=${() => change(shown - 1)} />
        <input id=${id} type="text" inputmode="numeric" autocomplete="off" ...${SELECTED_ON_ENTRY}
          value=${typed ?? number(value)}
          onInput=${(/** @type {FieldEvent} */ event) => setTyped(event.currentTarget.value)}
          onChange=${(/** @type {FieldEvent} */ event) => change(wholeNumber(event.currentTarget.value))} />
        <${IconButton} icon="plus" label=${t("More: {setting}", { setting: label })}
          aria-disabled=${shown >= most} onClick=${() => change(shown + 1)} />
      </div>
    </div>`;
}

/** @param {{label: string, accept: string, kind?: string, onFile: (file: File) => void}} props */
export function FileButton({ label, accept, kind = "", onFile }) {
  /** @param {FieldEvent} event */
  function pick({ currentTarget: input }) {
    if (input.files?.[0]) onFile(input.files[0]);
    input.value = ""; // The same file, once mended, must count as a new choice.
  }
  return html`
    <label class="button file-button ${kind}">
      <${Icon} name="upload" />${label}
      <input type="file" accept=${accept} onChange=${pick} />
    </label>`;
}

/** Why a form was refused. @param {{text?: string}} props */
export const Problem = ({ text }) =>
  text ? html`<p class="notice bad" role="alert"><${Icon} name="warning" />${text}</p>` : null;
