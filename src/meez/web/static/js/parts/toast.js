const SHOWN_MS = 4500;

/** @type {HTMLElement | undefined} */
let shown;
/** @type {((text: string) => void) | null} */
let diverted = null;

/** Where a toast hides nothing that a player needs. All that lies outside an open dialog is mute. */
const place = () =>
  [...document.querySelectorAll("dialog[open] > .sheet-head")].at(-1) ??
  document.querySelector(".frame") ??
  document.body;

/**
 * Says something briefly, on screen and to a screen reader: why a choice is not allowed, say.
 * @param {string} text
 */
export function toast(text) {
  shown?.remove();
  if (diverted && !document.querySelector("dialog[open]")) return diverted(text);
  const note = document.createElement("p");
  note.className = "toast";
  note.setAttribute("role", "alert");
  note.textContent = text;
  place().prepend(note);
  setTimeout(() => note.remove(), SHOWN_MS + text.length * 30);
  shown = note;
}

export const dismissToast = () => shown?.remove();

/**
 * Has `say` speak in place of the toasts outside dialogs, until the result is called.
 * @param {(text: string) => void} say
 */
export function divertToasts(say) {
  diverted = say;
  return () => {
    diverted = null;
  };
}
