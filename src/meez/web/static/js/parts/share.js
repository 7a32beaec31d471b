import { t } from "../i18n.js";
import { request, useLoaded } from "../request.js";
import { html, useRef } from "../ui.js";
import { Icon, IconButton } from "./icon.js";
import { toast } from "./toast.js";

/** Plain http has no clipboard API, but the old command still copies a selection. @param {HTMLInputElement} field */
async function copy(field) {
  try {
    await navigator.clipboard.writeText(field.value);
    return true;
  } catch {
    field.focus();
    field.setSelectionRange(0, field.value.length);
    return document.execCommand("copy");
  }
}

/** A link to copy or pass to another app. @param {{url: string, label: string}} props */
export function ShareLink({ url, label }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  async function copyLink() {
    const copied = field.current && (await copy(field.current));
    toast(copied ? t("Link copied.") : t("The link is selected. Hold it and choose Copy."));
  }
  // Closing the system's sheet rejects, and is no failure.
  const share = () => navigator.share({ url }).catch(() => {});
  return html`
    <div class="row share">
      <input ref=${field} class="grow" type="text" dir="ltr" readonly value=${url} aria-label=${label}
        onClick=${() => field.current?.select()} />
      <button type="button" class="button primary" onClick=${copyLink}>
        <${Icon} name="copy" />${t("Copy")}
      </button>
      ${"share" in navigator && html`<${IconButton} icon="share" label=${t("Share")} onClick=${share} />`}
    </div>`;
}

/** @param {{url: string}} props */
export function QrCode({ url }) {
  const { value } = useLoaded(() => request("qr", { body: { text: url } }), [url]);
  return html`<div class="qr">${value && html`<img src=${value.image} alt=${t("QR code of the link")} />`}</div>`;
}
