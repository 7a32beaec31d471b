/** What stands round every page but a game's. */
import { address, asset } from "../address.js";
import { language, switchLanguage, t } from "../i18n.js";
import { remember } from "../storage.js";
import { html, useEffect, useState } from "../ui.js";
import { Problem } from "./form.js";
import { Icon, IconButton } from "./icon.js";

/** @param {string | undefined} title */
export function useTitle(title) {
  useEffect(() => {
    document.title = [title, t("Meez")].filter(Boolean).join(" · ");
  }, [title]);
}

/** @returns {[boolean, (dark: boolean) => void]} */
export function useDarkTheme() {
  const [, redraw] = useState({});
  const page = document.documentElement.dataset;
  return [
    page.theme === "dark",
    (dark) => {
      page.theme = dark ? "dark" : "light";
      remember("theme", page.theme);
      redraw({});
    },
  ];
}

/** Each language is named in itself, for those who cannot read the other. @param {{kind: string}} props */
export const LanguageButton = ({ kind }) => html`
  <button type="button" class=${kind} lang=${language === "fa" ? "en" : "fa"} onClick=${switchLanguage}>
    <${Icon} name="globe" />${language === "fa" ? "English" : "فارسی"}
  </button>`;

/** @param {{title?: string, kind?: string, children?: unknown}} props */
export function Site({ title, kind = "", children }) {
  const [dark, setDark] = useDarkTheme();
  useTitle(title);
  return html`
    <header class="site-bar">
      <div class="row">
        <a class="brand" href=${address("")}>
          <img src=${asset("img/logo.svg")} width="34" height="34" alt="" />${t("Meez")}
        </a>
        <${LanguageButton} kind="button quiet" />
        <${IconButton} icon=${dark ? "sun" : "moon"} label=${t("Dark theme")} aria-pressed=${dark}
          onClick=${() => setDark(!dark)} />
      </div>
    </header>
    <main class="site ${kind}">${children}</main>`;
}

/** A page with nothing to show but why. @param {{message: string, retry?: boolean}} props */
export const Trouble = ({ message, retry }) => html`
  <${Site} kind="narrow">
    <div class="panel stack">
      <h1>${t("This page cannot be shown")}</h1>
      <${Problem} text=${message} />
      ${retry && html`<button type="button" class="button" onClick=${() => location.reload()}>${t("Try again")}</button>`}
      <a class="button primary" href=${address("")}>${t("Go to the home page")}</a>
    </div>
  <//>`;

/** A page that is still loading, or failed to. @param {{error?: string, text?: string}} props */
export const Splash = ({ error, text = t("Setting the table…") }) =>
  error
    ? html`<${Trouble} message=${error} retry />`
    : html`
      <main class="splash">
        <img src=${asset("img/logo.svg")} width="72" height="72" alt="" />
        <h1 aria-live="polite">${text}</h1>
      </main>`;

/** The same for a part of a page. @param {{error?: string, retry: () => void, text?: string}} props */
export const Pending = ({ error, retry, text = t("Loading…") }) =>
  error
    ? html`
      <div class="stack">
        <${Problem} text=${error} />
        <button type="button" class="button" onClick=${retry}>${t("Try again")}</button>
      </div>`
    : html`<p class="row muted" role="status"><span class="spinner" />${text}</p>`;
