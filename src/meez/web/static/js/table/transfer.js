/**
 * Moving a seat to another device. The private link has the token in its fragment, which reaches
 * no server, log or link preview.
 */
import { t } from "../i18n.js";
import { Confirm } from "../parts/confirm.js";
import { Icon } from "../parts/icon.js";
import { QrCode, ShareLink } from "../parts/share.js";
import { Sheet } from "../parts/sheet.js";
import { succeeds, useLoaded } from "../request.js";
import { keysFor, takeOver, tokenState } from "../tokens.js";
import { html, useListener, useState } from "../ui.js";

/** @param {{invite: string, token: string}} props */
export function TransferLink({ invite, token }) {
  const url = `${invite}#seat=${token}`;
  return html`
    <div class="stack">
      <p class="notice bad">
        <${Icon} name="lock" />
        ${t("This link is private: whoever opens it gets your seat. Open it on your other device.")}
      </p>
      <${QrCode} url=${url} />
      <${ShareLink} url=${url} label=${t("Private link")} />
    </div>`;
}

/** Takes the token out of the address, so that sharing the page cannot give it away. */
function takeToken() {
  const token = location.hash.match(/^#seat=([\w-]+)/)?.[1];
  if (token) history.replaceState(history.state, "", location.pathname + location.search);
  return token;
}

/** Asks first, since an app may open a link only to preview it. @param {{id: string}} props */
export function TransferOffer({ id }) {
  const [token, setToken] = useState(takeToken);
  useListener(window, "hashchange", () => setToken(takeToken()));
  const { value, error } = useLoaded(() => (token ? tokenState(id, token) : null), [token]);
  if (!token || keysFor(id).seats.includes(token) || !(value || error)) return null;
  const close = () => setToken(undefined);
  if (value?.seat === null) {
    return html`
      <${Sheet} title=${t("This private link no longer works")} onClose=${close}>
        <div class="stack">
          <p>${t("It has been used, or its seat was freed. If the seat is yours, make a new link where you are playing, or ask the host for it here.")}</p>
          <button type="button" class="button primary" onClick=${close}>${t("Go to the table")}</button>
        </div>
      <//>`;
  }
  const move = () => succeeds(takeOver(id, token));
  return html`
    <${Confirm} title=${t("Move your seat to this device?")} action=${t("Play here")}
      onConfirm=${move} onClose=${close}>
      <p>${t("The other device will lose it, and the table will be told.")}</p>
    <//>`;
}
