import { t } from "../i18n.js";
import { html } from "../ui.js";
import { Sheet } from "./sheet.js";

/**
 * Asks before a step that cannot be undone. `action` is the word on the button that takes it.
 * @param {{title: string, action: string, onConfirm: () => void, onClose: () => void,
 *   children?: unknown}} props
 */
export function Confirm({ title, action, onConfirm, onClose, children }) {
  function confirm() {
    onClose();
    onConfirm();
  }
  return html`
    <${Sheet} title=${title} onClose=${onClose}>
      <div class="stack">
        ${children}
        <div class="row wrap answers">
          <button type="button" class="button" onClick=${onClose}>${t("Not yet")}</button>
          <button type="button" class="button primary" onClick=${confirm}>${action}</button>
        </div>
      </div>
    <//>`;
}
