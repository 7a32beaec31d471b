import { address } from "../address.js";
import { EarlierGamesPanel, LastResults } from "../after/earlier-games.js";
import { coverOf } from "../games.js";
import { fraction, t, tn } from "../i18n.js";
import { Stepper } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { LearnLink } from "../parts/learn-link.js";
import { Sheet } from "../parts/sheet.js";
import { Site } from "../parts/site.js";
import { toast } from "../parts/toast.js";
import { TableRulesLinks } from "../parts/workshop-links.js";
import { RulesSheet, useTableRulebook } from "../rulebook.js";
import { Chat, useChatNews } from "../table/chat.js";
import { Offline } from "../table/notices.js";
import { html, useState } from "../ui.js";
import { Invite } from "./invite.js";
import { JoinForm, Welcome } from "./join.js";
import { describePreset } from "./preset-choice.js";
import { SeatRequests } from "./seat-requests.js";
import { Seats } from "./seats.js";
import { Settings, setter, timerLabel } from "./settings.js";
import { OwnRequest, useAsking } from "./that-is-me.js";

/** @typedef {import("../table/use-table.js").Session} Session */
/** @typedef {import("../api.js").GameInfo} GameInfo */

/** @param {import("../api.js").Table} table */
const seated = (table) => table.seats.filter(({ kind }) => kind !== "open").length;

/** @param {{session: Session, game: GameInfo}} props */
function Banner({ session: { table }, game }) {
  const [reading, setReading] = useState(false);
  const rulebook = useTableRulebook(table, reading);
  const { preset: presetName, custom, timer } = table.settings;
  const preset = describePreset(game, presetName);
  const hasRulebook = game.parts.includes("rulebook");
  const changed =
    hasRulebook && t("The host has changed the rules. Tap Rules to see what differs.");
  const way =
    preset && custom ? t("House rules, based on “{way}”", { way: preset.title }) : preset?.title;
  return html`
    <section class="lobby-banner">
      <img src=${coverOf(game.name)} alt="" />
      <div>
        <h1>${game.title}</h1>
        <p class="badges">
          <span class="chip">${way ?? t("Rules file")}</span>
          ${preset?.quick && html`<span class="chip">${t("Quick")}</span>`}
          <span class="chip"><${Icon} name="clock" />${timerLabel(timer)}</span>
        </p>
        <p class="muted">${custom ? changed : preset?.blurb}</p>
        <div class="row wrap">
          ${
            hasRulebook &&
            html`<button type="button" class="button quiet" onClick=${() => setReading(true)}>
              <${Icon} name="book" />${t("Rules")}
            </button>`
          }
          <${LearnLink} game=${game} table=${table.id} />
        </div>
      </div>
    </section>
    ${reading && html`<${RulesSheet} rulebook=${rulebook} onClose=${() => setReading(false)} />`}`;
}

/** @param {{session: Session, game: GameInfo, tv: boolean}} props */
function Players({ session, game, tv }) {
  const { table, locals } = session;
  const [adding, setAdding] = useState(false);
  const close = () => setAdding(false);
  return html`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${t("Players")}</h2>
        <span class="chip" role="status">${fraction(seated(table), table.players)}</span>
      </div>
      <${Seats} session=${session} />
      ${
        table.host &&
        html`<${Stepper} label=${t("Seats")} value=${table.players} least=${game.players[0]}
          most=${Math.max(...game.players)} onChange=${setter(session, "players")} />`
      }
      ${table.notes.map((note) => html`<p class="notice"><${Icon} name="info" />${note}</p>`)}
      ${
        locals.length > 0 &&
        seated(table) < table.players &&
        html`<button type="button" class="button" onClick=${() => setAdding(true)}>
          <${Icon} name="phone" />${t("Add a player on this device")}
        </button>`
      }
      ${
        !tv &&
        html`<a class="button quiet" href=${address(`t/${table.id}?tv`)} target="_blank">
          <${Icon} name="tv" />${t("Open the TV view")}
        </a>`
      }
    </section>
    ${
      adding &&
      html`
      <${Sheet} title=${t("Add a player on this device")} onClose=${close}>
        <div class="stack">
          <p class="muted">${t("Pass the device around. A cover hides each player's secrets from the next.")}</p>
          <${JoinForm} session=${session} onDone=${close} />
        </div>
      <//>`
    }`;
}

/** @param {{session: Session, game: GameInfo}} props */
function StartBar({ session: { table, act }, game }) {
  const [count, least] = [seated(table), game.players[0]];
  const { latest } = useChatNews(table, true); // On a phone the chat is far down the page.
  const tooFew = () =>
    toast(t("It takes {least} to play. Invite a friend or add a bot.", { least }));
  const start = html`
    <button type="button" class="button primary large" aria-disabled=${count < least}
      onClick=${count < least ? tooFew : () => act({ type: "start" })}>
      <${Icon} name="play" />
      ${count < least ? t("Start the game") : tn("Start with {count} player", "Start with {count} players", count)}
    </button>`;
  return html`
    <div class="start-bar">
      <p class="overheard" aria-live="polite">${latest}</p>
      ${table.host ? start : html`<p class="row"><span class="spinner" />${table.settings.host_starts ? t("Waiting for the host to start…") : t("Waiting for the game to start…")}</p>`}
    </div>`;
}

/** @param {{session: Session, game: GameInfo, invite: string, tv: boolean}} props */
export function Lobby({ session, game, invite, tv }) {
  const { table, locals } = session;
  const outsider = locals.length === 0 && !tv;
  const asking = useAsking(table.id);
  const inviting = html`
    <section class="panel stack">
      <h2>${t("Invite friends")}</h2>
      <${Invite} url=${invite} code=${table.code} />
    </section>`;
  return html`
    <${Site} title=${game.title} kind=${tv ? "lobby tv" : "lobby"}>
      <${Offline} online=${session.connection.online} />
      ${
        !tv &&
        html`
        <${SeatRequests} table=${table} act=${session.act} />
        <${OwnRequest} session=${session} />
        <${LastResults} table=${table} />`
      }
      <${Banner} session=${session} game=${game} />
      <div class="pair">
        <div class="column">
          ${
            outsider &&
            !asking &&
            html`
            <section class="panel stack welcome">
              <h2>${t("Pull up a chair.")}</h2>
              <${Welcome} session=${session} />
            </section>`
          }
          ${table.host && inviting}
          <${Players} session=${session} game=${game} tv=${tv} />
        </div>
        <div class="column">
          ${
            table.host
              ? html`
              <section class="panel stack">
                <h2>${t("Set-up")}</h2>
                <${Settings} session=${session} game=${game} />
              </section>`
              : inviting
          }
          ${
            !tv &&
            html`
            <section class="panel stack lobby-chat">
              <h2>${t("Chat")}</h2>
              <${Chat} session=${session} />
            </section>`
          }
          <${EarlierGamesPanel} table=${table} />
          ${
            !tv &&
            html`
            <details class="panel more">
              <summary><${Icon} name="download" />${t("Take these rules")}</summary>
              <${TableRulesLinks} table=${table} />
            </details>`
          }
        </div>
      </div>
      ${(table.host || !outsider) && html`<${StartBar} session=${session} game=${game} />`}
    <//>`;
}
