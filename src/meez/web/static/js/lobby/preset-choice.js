import { t } from "../i18n.js";
import { Radios } from "../parts/form.js";
import { html } from "../ui.js";

/**
 * @param {{game: import("../api.js").GameInfo, value: string | null,
 *   onChange: (preset: string) => unknown}} props
 */
export const PresetChoice = ({ game, value, onChange }) => html`
  <${Radios} label=${t("Way to play")} value=${value} onChange=${onChange}
    choices=${game.presets.map(({ name, title, blurb }) => ({ value: name, label: title, note: blurb }))} />`;
