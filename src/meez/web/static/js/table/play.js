import { Results } from "../after/results.js";
import { finaleMs } from "../board/timing.js";
import { number, t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icon.js";
import { toast } from "../parts/toast.js";
import { useTableRulebook } from "../rulebook.js";
import { sound } from "../sound.js";
import { html, useEffect, useState } from "../ui.js";
import { useTurnAlert, useWakeLock } from "./attention.js";
import { Chat, say, useChatNews } from "./chat.js";
import { Clock } from "./clock.js";
import { Frame, Stage, useHelp, useSheets, useWide } from "./frame.js";
import { Announcer, Log, lastLine, Ticker, useSuspense } from "./log.js";
import { Menu } from "./menu.js";
import { useHint, useMoves } from "./moves.js";
import { HintStrip, Offline, Paused } from "./notices.js";
import { PrivacyScreen } from "./privacy-screen.js";
import { SeatNotices } from "./seat-notices.js";
import { NO_EVENTS } from "./use-table.js";

/** @typedef {import("./use-table.js").Session} Session */
/** @typedef {import("../board.js").BoardModule} BoardModule */

/**
 * Whether the results are on show. They wait for the last move to be staged.
 * @param {boolean} over @param {Session["fresh"]} fresh
 */
function useResults(over, fresh) {
  const [shown, setShown] = useState(over);
  const [staged, setStaged] = useState(over);
  useEffect(() => {
    if (!over || staged) return;
    const timer = setTimeout(() => {
      setShown(true);
      setStaged(true);
      sound("win");
    }, finaleMs(fresh));
    return () => clearTimeout(timer);
  }, [over]);
  return { shown, staged, toggle: () => setShown(!shown) };
}

/**
 * @param {{table: Session["table"], takeBack: (() => unknown) | null,
 *   coach: ReturnType<typeof useHint>}} props
 */
function MoveTools({ table, takeBack, coach }) {
  const whyNot = () =>
    toast(t("A move can be taken back only if it revealed nothing and no one has answered it."));
  return html`
    <button type="button" class="tool" aria-disabled=${!takeBack} onClick=${takeBack ?? whyNot}>
      <${Icon} name="undo" /><span>${t("Take back")}</span>
    </button>
    ${
      table.settings.hints &&
      table.parts.includes("coach") &&
      html`<button type="button" class="tool" aria-disabled=${table.decision === null}
        aria-busy=${coach.thinking} onClick=${coach.ask}>
        ${coach.thinking ? html`<i class="spinner" />` : html`<${Icon} name="hint" />`}<span>${t("Hint")}</span>
      </button>`
    }`;
}

/** @param {{unread: number, onClick: () => void}} props */
const ChatButton = ({ unread, onClick }) => html`
  <button type="button" class="tool" onClick=${onClick}>
    <${Icon} name="chat" /><span>${t("Chat")}</span>
    ${unread > 0 && html`<b class="unread">${number(unread)}</b>`}
  </button>`;

/** @param {{session: Session, events: Session["table"]["events"]}} props */
const Side = ({ session, events }) => html`
  <h2>${t("Log")}</h2>
  <${Log} events=${events} />
  <h2>${t("Chat")}</h2>
  <${Chat} session=${session} />`;

/**
 * One game at a table, from its first move to its results.
 * @param {{session: Session, board: BoardModule, games: import("../api.js").GameInfo[],
 *   title: string, invite: string, tv: boolean}} props
 */
export function Play({ session, board, games, title, invite, tv }) {
  const { table, fresh, covered, switching } = session;
  const playing = table.status === "playing";
  const seated = table.seat !== null && !switching;
  const wide = useWide();
  const sheets = useSheets();
  const help = useHelp((wanted) => useTableRulebook(table, wanted), board, table.parts);
  const chat = useChatNews(table, wide || sheets.open === "chat");
  const moves = useMoves(session);
  const coach = useHint(session);
  const results = useResults(!playing, fresh);
  const hint = seated ? coach.hint : null;
  useTurnAlert(Boolean(session.next), title);
  useWakeLock(playing);
  const told = useSuspense(table.events, board.suspenseMs?.(fresh) ?? 0);

  /** @type {import("../board.js").BoardProps} */
  const boardProps = {
    ...moves,
    snapshot: table,
    events: table.events,
    fresh: results.staged ? NO_EVENTS : fresh,
    mode: tv ? "tv" : seated ? "play" : "watch",
    suggestion: hint?.move ?? null,
    focus: null,
    remark: null,
    scene: null,
    plan: [],
    setPlan: null,
    explain: help.explain,
    draftKey: `${table.id}:${table.number}:${table.seat}`,
    say: seated ? (key) => say(session, { phrase: `${table.game}.${key}` }) : null,
    bubbles: chat.bubbles,
  };
  const ticker = chat.latest || lastLine(told);
  const tools = html`
    ${!wide && html`<${Ticker} text=${ticker} onClick=${() => sheets.show(chat.latest ? "chat" : "log")} />`}
    ${playing && seated && html`<${MoveTools} table=${table} takeBack=${moves.takeBack} coach=${coach} />`}
    ${
      results.staged &&
      html`<button type="button" class="tool" onClick=${results.toggle}>
        <${Icon} name=${results.shown ? "eye" : "crown"} /><span>${results.shown ? t("Board") : t("Results")}</span>
      </button>`
    }
    ${!wide && html`<${ChatButton} unread=${chat.unread} onClick=${() => sheets.show("chat")} />`}`;

  return html`
    <${Frame} kind=${tv && "tv"} urgent=${seated && table.decision !== null}
      status=${switching ? "" : playing ? board.status(table) : t("The game is over.")}
      start=${html`<${IconButton} icon="menu" label=${t("Menu")} onClick=${() => sheets.show("menu")} />`}
      end=${html`<${Clock} table=${table} receivedAt=${session.receivedAt} />${help.button}`}
      tools=${tools} side=${wide && html`<${Side} session=${session} events=${told} />`}>
      <${Offline} online=${session.connection.online} />
      <${Paused} session=${session} />
      ${!tv && html`<${SeatNotices} session=${session} showSheet=${sheets.show} />`}
      ${hint && html`<${HintStrip} hint=${hint} onPlay=${() => moves.play(hint.move)} onClose=${coach.dismiss} />`}
      <${Stage}>
        ${
          results.shown
            ? html`<${Results} session=${session} board=${board} games=${games} />`
            : !switching && html`<${board.Board} key=${table.seat} ...${boardProps} />`
        }
      <//>
      ${covered && playing && html`<${PrivacyScreen} session=${session} />`}
      <${Announcer} events=${fresh} />
      <p class="sr-only" aria-live="polite">${chat.latest}</p>
    <//>
    <${Menu} session=${session} invite=${invite} tv=${tv} sheets=${sheets} />
    ${sheets.sheet("log", t("Log"), () => html`<${Log} events=${told} />`)}
    ${sheets.sheet("chat", t("Chat"), () => html`<${Chat} session=${session} onPhrase=${() => sheets.show("")} />`)}
    ${help.sheet}`;
}
