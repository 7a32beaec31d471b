import { address } from "../address.js";
import { language, t } from "../i18n.js";
import { QrCode, ShareLink } from "../parts/share.js";
import { html } from "../ui.js";

/** A table's address as another device must use it. @param {string} id @param {string | null} base */
export const inviteUrl = (id, base) => new URL(`t/${id}`, base ?? address("")).href;

/** @param {string} code */
const spelt = (code) => code.replace(/\d/g, (digit) => Number(digit).toLocaleString(language));

/** @param {{url: string, code: string | null}} props */
export const Invite = ({ url, code }) => html`
  <div class="invite">
    <${ShareLink} url=${url} label=${t("Invite link")} />
    <${QrCode} url=${url} />
    <div>
      ${
        code
          ? html`
            <p class="muted">${t("Or read out this code, to type on the home page:")}</p>
            <p class="table-code" dir="ltr">${spelt(code)}</p>`
          : html`<p class="muted">${t("Anyone with this link can watch, or take a free seat.")}</p>`
      }
    </div>
  </div>`;
