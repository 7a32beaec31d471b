import { Results } from "../after/results.js";
import { removeFlights } from "../board/flights.js";
import { number, t } from "../i18n.js";
import { useTips } from "../learn/tips.js";
import { Icon, IconButton } from "../parts/icon.js";
import { dismissToast, toast } from "../parts/toast.js";
import { useTableRulebook } from "../rulebook.js";
import { sound } from "../sound.js";
import { useSettling } from "../taps.js";
import { html, useEffect, useLayoutEffect, useRef, useState } from "../ui.js";
import { useTurnAlert } from "./attention.js";
import { Chat, say, useChatNews } from "./chat.js";
import { Clock } from "./clock.js";
import { Frame, Stage, useHelp, useSheets, useWide } from "./frame.js";
import { Announcer, Log, lastLine, Ticker } from "./log.js";
import { Menu } from "./menu.js";
import { useHint, useMoves } from "./moves.js";
import { HintStrip, Offline, Paused, usePlanNews } from "./notices.js";
import { PrivacyScreen } from "./privacy-screen.js";
import { ScreenNotice, useWakeLock } from "./screen.js";
import { SeatNotices } from "./seat-notices.js";
import { NO_EVENTS, useMoment } from "./staging.js";

/** @typedef {import("./use-table.js").Session} Session */
/** @typedef {import("../board.js").BoardModule} BoardModule */

/** However short the last scene, the board is seen before the results replace it. */
const SHORTEST_FINALE_MS = 1500;

/**
 * Whether the results are on show. They wait for the last move to be staged.
 * @param {boolean} over @param {boolean} staging
 */
function useResults(over, staging) {
  const [shown, setShown] = useState(over && !staging);
  const [staged, setStaged] = useState(shown);
  const [waited, setWaited] = useState(false);
  useEffect(() => {
    if (!over) return;
    const timer = setTimeout(() => setWaited(true), SHORTEST_FINALE_MS);
    return () => clearTimeout(timer);
  }, [over]);
  useEffect(() => {
    if (!waited || staging || staged) return;
    setShown(true);
    setStaged(true);
    sound("win");
  }, [waited, staging]);
  return { shown, staged, toggle: () => setShown(!shown) };
}

/**
 * @param {{table: Session["table"], takeBack: (() => unknown) | null,
 *   coach: ReturnType<typeof useHint>}} props
 */
function MoveTools({ table, takeBack, coach }) {
  const whyNot = () =>
    toast(
      table.settings.timer
        ? t(
            "A move can be taken back only if it revealed nothing, no one has answered it, and its time is not nearly up.",
          )
        : t("A move can be taken back only if it revealed nothing and no one has answered it."),
    );
  return html`
    <button type="button" class="tool" aria-disabled=${!takeBack}
      data-settling=${useSettling(table.take_back)} onClick=${takeBack ?? whyNot}>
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

/** @param {Session["table"]} table */
function awayNote({ seats, names }) {
  const away = names.filter((_, seat) => seats[seat].away || seats[seat].kind === "open");
  return away.length ? t("Away: {names}", { names: away }) : "";
}

/** @typedef {{session: Session, board: BoardModule, games: import("../api.js").GameInfo[], invite: string, tv: boolean}} Props */

/** The game as one seat sees it, or as everyone does. @param {Props & {maySleep: boolean}} props */
function Sight({ session, board, games, invite, tv, maySleep }) {
  const { table, covered } = session;
  const { skip, ...moment } = useMoment(session.staging, table, board);
  const { snapshot, events, fresh, scene } = moment;
  const playing = snapshot.status === "playing";
  const seated = table.seat !== null;
  const draftKey = `${table.id}:${table.number}:${table.seat}`;
  const wide = useWide();
  const sheets = useSheets();
  const help = useHelp((wanted) => useTableRulebook(table, wanted), board, table.parts);
  const chat = useChatNews(table, wide || sheets.open === "chat");
  const planNews = usePlanNews(snapshot, draftKey);
  const moves = useMoves(session, snapshot, planNews.dismiss);
  const coach = useHint(session, snapshot.decision);
  const results = useResults(!playing, scene !== null);
  const tip = useTips(moment, Boolean(skip), playing && !tv);
  const { hint } = coach;
  const playHint = useRef(moves.play);
  playHint.current = moves.play;
  useLayoutEffect(
    () => () => {
      dismissToast();
      removeFlights();
    },
    [],
  );

  /** @type {import("../board.js").BoardProps} */
  const boardProps = {
    ...moves,
    ...moment,
    ...(results.staged && { fresh: NO_EVENTS }),
    mode: tv ? "tv" : seated ? "play" : "watch",
    suggestion: hint?.move ?? null,
    playHintsBy(play) {
      playHint.current = play;
    },
    focus: null,
    remark: null,
    explain: help.explain,
    draftKey,
    say: seated ? (key) => say(session, { phrase: `${table.game}.${key}` }) : null,
    bubbles: chat.bubbles,
  };
  const ticker = chat.latest || lastLine(events);
  const tools = html`
    ${!wide && html`<${Ticker} text=${ticker} onClick=${() => sheets.show(chat.latest ? "chat" : "log")} />`}
    ${playing && seated && html`<${MoveTools} table=${snapshot} takeBack=${moves.takeBack} coach=${coach} />`}
    ${
      results.staged &&
      html`<button type="button" class="tool" onClick=${results.toggle}>
        <${Icon} name=${results.shown ? "eye" : "crown"} /><span>${results.shown ? t("Board") : t("Results")}</span>
      </button>`
    }
    ${!wide && html`<${ChatButton} unread=${chat.unread} onClick=${() => sheets.show("chat")} />`}`;
  const status = playing ? snapshot.view && board.status(snapshot, scene) : t("The game is over.");
  // Whatever moves the controls or changes what they do.
  const asking = [snapshot.decision, hint?.decision, results.shown, covered && session.next?.seat];

  return html`
    <${Frame} kind=${tv && "tv"} urgent=${snapshot.decision !== null} status=${status}
      note=${playing && awayNote(table)} asking=${asking.join()} skip=${skip}
      start=${html`<${IconButton} icon="menu" label=${t("Menu")} onClick=${() => sheets.show("menu")} />`}
      end=${html`<${Clock} table=${table} receivedAt=${session.receivedAt} />${help.button}`}
      tools=${tools} side=${wide && html`<${Side} session=${session} events=${events} />`}>
      <${Offline} online=${session.connection.online} />
      <${Paused} session=${session} />
      <${ScreenNotice} session=${session} maySleep=${maySleep} />
      ${!tv && html`<${SeatNotices} session=${session} />`}
      ${playing && planNews.strip}
      ${!hint && tip}
      ${hint && html`<${HintStrip} hint=${hint} onPlay=${() => playHint.current(hint.move)} onClose=${coach.dismiss} />`}
      <${Stage}>
        ${
          results.shown
            ? html`<${Results} session=${session} board=${board} games=${games} />`
            : snapshot.view && html`<${board.Board} ...${boardProps} />`
        }
      <//>
      ${covered && table.status === "playing" && html`<${PrivacyScreen} session=${session} />`}
      <${Announcer} events=${fresh} />
      <p class="sr-only" aria-live="polite">${chat.latest}</p>
    <//>
    <${Menu} session=${session} invite=${invite} tv=${tv} sheets=${sheets} />
    ${sheets.sheet("log", t("Log"), () => html`<${Log} events=${events} />`)}
    ${sheets.sheet("chat", t("Chat"), () => html`<${Chat} session=${session} onPhrase=${() => sheets.show("")} />`)}
    ${help.sheet}`;
}

/**
 * One game at a table, from its first move to its results. All that is drawn hangs under the seat
 * that is looking, and is dropped with it: the board, the log, hints, sheets and toasts.
 * @param {Props & {title: string}} props
 */
export function Play({ title, ...props }) {
  const { table, next } = props.session;
  useTurnAlert(Boolean(next), title);
  const maySleep = useWakeLock(table.status === "playing");
  return html`<${Sight} key=${String(table.seat)} maySleep=${maySleep} ...${props} />`;
}
