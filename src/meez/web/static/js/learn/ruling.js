import { t } from "../i18n.js";
import { html } from "../ui.js";

/** A rule that we chose, within a line. No legend is near, so the tag says whose it is. @param {{text: string}} props */
export const Ruling = ({ text }) =>
  html`<span class="ruling inline"><span class="chip">${t("Our ruling")}</span> ${text}</span>`;
