import { useDraft } from "../draft.js";
import { importBoard } from "../games.js";
import { t } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { IconButton } from "../parts/icon.js";
import { randomKey, useLoaded } from "../request.js";
import { sound } from "../sound.js";
import { html, useEffect, useRef, useState } from "../ui.js";
import { Feed } from "./log.js";

const BUBBLE_MS = 6000;

/** @typedef {import("./use-table.js").Session} Session */
/** @typedef {import("../api.js").ChatLine} ChatLine */

const commonPhrases = () => ({
  hello: t("Hello!"),
  good_luck: t("Good luck!"),
  ha: t("Ha ha!"),
  one_moment: t("One moment…"),
  well_played: t("Well played!"),
});

/** A board's phrases, keyed `game.phrase`. @param {string} game @returns {Promise<string[][]>} */
const phrasesOf = (game) =>
  importBoard(game).then(
    (board) => Object.entries(board.phrases()).map(([key, text]) => [`${game}.${key}`, text]),
    () => [],
  );

/**
 * Every phrase in this reader's words. The chat outlives a game, so it may need another board's.
 * @param {import("../api.js").Table} table
 */
function usePhrases({ game, chat }) {
  const quoted = chat.flatMap(({ phrase }) => phrase?.match(/^(\w+)\./)?.[1] ?? []);
  const games = [...new Set([game, ...quoted])];
  const loaded = useLoaded(() => Promise.all(games.map(phrasesOf)), [games.join()]).value ?? [];
  const all = [...loaded.flat(), ...Object.entries(commonPhrases())];
  const words = new Map(all.map(([key, text]) => [key, text]));
  /** @param {ChatLine} line */
  const word = ({ text, phrase }) => text ?? words.get(phrase ?? "") ?? "…";
  return { words, word };
}

/**
 * @param {Session} session @param {{text: string} | {phrase: string}} line
 * @param {import("./use-table.js").Local} [speaker] on a shared device, while no seat is on show
 */
export function say({ act, actAs }, line, speaker) {
  const action = { type: "chat", key: randomKey(), ...line };
  return speaker ? actAs(speaker, action) : act(action);
}

/**
 * What has just been said, and how much is unread.
 * @param {import("../api.js").Table} table @param {boolean} reading
 */
export function useChatNews(table, reading) {
  const { word } = usePhrases(table);
  const [recent, setRecent] = useState(/** @type {ChatLine[]} */ ([]));
  const [received, read] = [useRef(table.version), useRef(table.version)];
  if (reading) read.current = table.version;
  useEffect(() => {
    const added = table.chat.filter(({ version }) => version > received.current);
    received.current = table.version;
    if (!added.length) return;
    if (added.some(({ seat }) => seat !== table.seat)) sound("chat");
    setRecent((lines) => [...lines, ...added]);
    setTimeout(
      () => setRecent((lines) => lines.filter((line) => !added.includes(line))),
      BUBBLE_MS,
    );
  }, [table.chat.at(-1)?.version]);
  const last = recent.at(-1);
  return {
    bubbles: Object.fromEntries(recent.map((line) => [line.seat, word(line)])),
    latest: last ? t("{name}: {text}", { name: last.name, text: word(last) }) : "",
    unread: table.chat.filter(({ version, seat }) => version > read.current && seat !== table.seat)
      .length,
  };
}

/** @param {{session: Session, words: Map<string, string>, speaker?: import("./use-table.js").Local, onPhrase?: () => void}} props */
function Composer({ session, words, speaker, onPhrase }) {
  const { id, game, status, seat } = session.table;
  const [text, setText] = useDraft(`${id}:chat:${seat}:${speaker?.seat}`, "");
  const offered = [...words].filter(
    ([key]) => !key.includes(".") || (status === "playing" && key.startsWith(`${game}.`)),
  );
  /** @param {Event} event */
  async function send(event) {
    event.preventDefault();
    if (!text.trim()) return;
    setText("");
    if (!(await say(session, { text }, speaker))) setText(text);
  }
  /** @param {string} phrase */
  function sendPhrase(phrase) {
    say(session, { phrase }, speaker);
    onPhrase?.();
  }
  // The field comes first: next to the latest line, and above the keyboard.
  return html`
    <form class="row" onSubmit=${send}>
      <input class="grow" type="text" dir=${text ? "auto" : undefined} value=${text} autocomplete="off"
        enterkeyhint="send" aria-label=${t("Message")} placeholder=${t("Say something…")}
        onInput=${(/** @type {import("../parts/form.js").FieldEvent} */ event) =>
          setText(event.currentTarget.value)} />
      <${IconButton} type="submit" icon="send" label=${t("Send")} />
    </form>
    <div class="phrases" role="group" aria-label=${t("Quick phrases")}>
      ${offered.map(
        ([key, phrase]) =>
          html`<button key=${key} type="button" class="pill" onClick=${() => sendPhrase(key)}>${phrase}</button>`,
      )}
    </div>`;
}

/** @param {{session: Session, speaker?: import("./use-table.js").Local, onChoose: (token: string) => void}} props */
const Speakers = ({ session: { locals, table }, speaker, onChoose }) => html`
  <div class="speakers" role="group" aria-label=${t("Who is speaking?")}>
    <span aria-hidden="true">${t("Who is speaking?")}</span>
    ${locals.map(
      (local) => html`
        <button key=${local.token} type="button" class="pill" aria-pressed=${local === speaker}
          onClick=${() => onChoose(local.token)}><bdi>${table.names[local.seat]}</bdi></button>`,
    )}
  </div>`;

/** @param {{session: Session, onPhrase?: () => void}} props */
export function Chat({ session, onPhrase }) {
  const { words, word } = usePhrases(session.table);
  const { table, locals, covered } = session;
  const { chat } = table;
  // No one is presumed to hold a shared device.
  const [token, choose] = useState("");
  const speaker = covered ? locals.find((local) => local.token === token) : undefined;
  const maySpeak = covered ? speaker : locals.length > 0;
  if (token && !covered) choose("");
  return html`
    <div class="chat">
      ${covered && html`<${Speakers} session=${session} speaker=${speaker} onChoose=${choose} />`}
      <${Feed} label=${t("Chat")} kind="chat-lines">
        ${chat.length === 0 && html`<li class="muted">${t("No one has said anything yet.")}</li>`}
        ${chat.map(
          (line) => html`
            <li key=${line.version}>
              ${line.seat === null ? html`<span class="avatar empty" />` : html`<${Avatar} seat=${line.seat} name=${line.name} />`}
              <p><b><bdi>${line.name}</bdi></b><bdi>${word(line)}</bdi></p>
            </li>`,
        )}
      <//>
      ${maySpeak && html`<${Composer} key=${token} session=${session} words=${words} speaker=${speaker} onPhrase=${onPhrase} />`}
    </div>`;
}
