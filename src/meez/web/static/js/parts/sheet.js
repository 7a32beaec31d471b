import { t } from "../i18n.js";
import { classes, html, useId, useLayoutEffect, useRef } from "../ui.js";
import { IconButton } from "./icon.js";

/**
 * A modal dialog, open while it is drawn: a bottom sheet on a phone, a card on a wide screen.
 * @param {{title: string, onClose: () => void, wide?: boolean, tall?: boolean, children?: unknown}} props
 *   A `tall` one has its full height at once, so that it stays put while its content grows.
 */
export function Sheet({ title, onClose, wide, tall, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useId();
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close(); // Gives the focus back to whatever opened it.
  }, []);
  /** @param {Event} event */
  const closeIfOutside = (event) => event.target === dialog.current && onClose();
  /** @param {Event} event */
  const closeByKey = (event) => {
    if (event.target !== dialog.current) return; // A file picker's "cancel" bubbles.
    event.preventDefault();
    onClose();
  };
  return html`
    <dialog ref=${dialog} class=${classes("sheet", wide && "wide", tall && "tall")} aria-labelledby=${heading}
      onCancel=${closeByKey} onClick=${closeIfOutside}>
      <div class="sheet-head">
        <h2 id=${heading}>${title}</h2>
        <${IconButton} icon="close" label=${t("Close")} onClick=${onClose} />
      </div>
      <div class="sheet-body" tabindex="0">${children}</div>
    </dialog>`;
}
