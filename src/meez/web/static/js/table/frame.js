/** What stands round a board: in a game, a lesson and a replay. */
import { t } from "../i18n.js";
import { Problem } from "../parts/form.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Sheet } from "../parts/sheet.js";
import { CardSheet, RulesSheet } from "../rulebook.js";
import { useSettling, useSteadyButtons } from "../taps.js";
import {
  classes,
  html,
  useErrorBoundary,
  useLayoutEffect,
  useListener,
  useRef,
  useState,
} from "../ui.js";

const wideScreen = matchMedia("(min-width: 1000px)");

/** Whether there is room for a column beside the board. */
export function useWide() {
  const [wide, setWide] = useState(wideScreen.matches);
  useListener(wideScreen, "change", () => setWide(wideScreen.matches));
  return wide;
}

/**
 * The rules, one tap away, and the note on any card.
 * @param {(wanted: boolean) => import("../rulebook.js").Loading} useRulebook
 * @param {import("../board.js").BoardModule} board
 * @param {import("../api.js").Part[]} parts
 */
export function useHelp(useRulebook, board, parts) {
  const offered = parts.includes("rulebook");
  const [topic, setTopic] = useState(/** @type {{card?: string} | null} */ (null));
  const rulebook = useRulebook(topic !== null);
  const shared = { rulebook, onClose: () => setTopic(null) };
  const sheet = topic?.card
    ? html`<${CardSheet} ...${shared} cardKey=${topic.card} board=${board} />`
    : html`<${RulesSheet} ...${shared} />`;
  return {
    /** @param {string} card */
    explain: (card) => setTopic(offered ? { card } : null),
    button:
      offered &&
      html`<${IconButton} icon="book" label=${t("Rules")} onClick=${() => setTopic({})} />`,
    sheet: topic && sheet,
  };
}

/** Where the board is drawn. When a move removes the focused button, the focus stays here. @param {{children?: unknown}} props */
export function Stage({ children }) {
  const stage = useRef(/** @type {HTMLElement | null} */ (null));
  const focused = useRef(/** @type {EventTarget | null} */ (null));
  const [error, retry] = useErrorBoundary((cause) => console.error(cause));
  useListener(window, "focusin", ({ target }) => {
    focused.current = target;
  });
  useLayoutEffect(() => {
    const watcher = new MutationObserver(() => {
      const gone = focused.current instanceof Element && !focused.current.isConnected;
      if (gone && document.activeElement === document.body)
        stage.current?.focus({ preventScroll: true });
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    return () => watcher.disconnect();
  }, []);
  const broken = html`
    <div class="stack stage-trouble">
      <${Problem} text=${t("The board could not be drawn. The game is safe.")} />
      <button type="button" class="button" onClick=${retry}>${t("Try again")}</button>
    </div>`;
  return html`
    <section class="stage" ref=${stage} tabindex="0" aria-label=${t("Board")}>
      ${error ? broken : children}
    </section>`;
}

/**
 * @param {{status: string, note?: string, urgent?: boolean, kind?: string, asking: unknown,
 *   skip: (() => void) | null, start: unknown, end: unknown, tools?: unknown, side?: unknown,
 *   children?: unknown}} props
 *   `asking` changes with what the reader is asked; `start` and `end` flank the status line;
 *   `side` is for wide screens
 */
export const Frame = ({
  status,
  note,
  urgent,
  kind,
  asking,
  skip,
  start,
  end,
  tools,
  side,
  children,
}) => html`
  <div class=${classes("frame", kind, side && "with-side")}>
    <header class=${classes("frame-bar", urgent && "urgent")}>
      ${start}
      <h1 class="status grow"><span role="status">${status}${note && html` <small>${note}</small>`}</span></h1>
      ${
        skip &&
        html`<button type="button" class="tool" data-action="skip" onClick=${skip}>
          <${Icon} name="skip" /><span>${t("Skip")}</span>
        </button>`
      }
      ${end}
    </header>
    <main class="frame-main" ref=${useSteadyButtons()} data-settling=${useSettling(asking)}>${children}</main>
    ${tools && html`<footer class="frame-tools">${tools}</footer>`}
    ${side && html`<aside class="frame-side">${side}</aside>`}
  </div>`;

/**
 * One of several sheets, by name.
 * @returns {{open: string, show: (name: string) => void,
 *   sheet: (name: string, title: string, content: () => unknown, looks?: {tall?: boolean}) => unknown}}
 */
export function useSheets() {
  const [open, show] = useState("");
  return {
    open,
    show,
    sheet: (name, title, content, looks) =>
      open === name &&
      html`<${Sheet} title=${title} onClose=${() => show("")} ...${looks}>${content()}<//>`,
  };
}

/** What a board gets where there is no live table: in a lesson or a replay. */
export const OFF_TABLE = {
  busy: false,
  takeBack: null,
  say: null,
  bubbles: {},
  plan: [],
  setPlan: null,
  remark: null,
};

/** @param {{to: string}} props */
export const BackLink = ({ to }) => html`
  <a class="icon-button" href=${to} aria-label=${t("Leave")} title=${t("Leave")}><${Icon} name="close" /></a>`;
