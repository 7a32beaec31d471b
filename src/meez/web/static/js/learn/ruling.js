import { t } from "../i18n.js";
import { html } from "../ui.js";

/** A rule that we chose, within a line, with the rules page's tag. @param {{text: string}} props */
export const Ruling = ({ text }) =>
  html`<span class="ruling inline"><span class="chip">${t("Ruling")}</span> ${text}</span>`;
