import { address } from "../address.js";
import { EarlierGames } from "../after/earlier-games.js";
import { t } from "../i18n.js";
import { TipsSwitch } from "../learn/tips.js";
import { Invite } from "../lobby/invite.js";
import { freeSeats, JoinForm } from "../lobby/join.js";
import { Seats } from "../lobby/seats.js";
import { PaceSettings } from "../lobby/settings.js";
import { claimable, ThatIsMe } from "../lobby/that-is-me.js";
import { Switch } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { LanguageButton, useDarkTheme } from "../parts/site.js";
import { TableRulesLinks } from "../parts/workshop-links.js";
import { setSound, soundIsOn } from "../sound.js";
import { html, useState } from "../ui.js";
import { TransferLink } from "./transfer.js";

/** @typedef {import("./use-table.js").Session} Session */

function Preferences() {
  const [dark, setDark] = useDarkTheme();
  const [loud, setLoud] = useState(soundIsOn);
  /** @param {boolean} on */
  function changeSound(on) {
    setSound(on);
    setLoud(on);
  }
  return html`
    <${Switch} label=${t("Sound")} value=${loud} onChange=${changeSound} />
    <${Switch} label=${t("Dark theme")} value=${dark} onChange=${setDark} />`;
}

/** @param {{session: Session}} props */
const HostControls = ({ session }) => html`
  <${PaceSettings} session=${session} />
  <${Switch} label=${t("Pause timers and stand-ins")} value=${session.table.settings.paused}
    onChange=${(/** @type {boolean} */ paused) => session.act({ type: "pause", paused })} />`;

/**
 * The menu, and the sheets that it leads to.
 * @param {{session: Session, invite: string, tv: boolean,
 *   sheets: ReturnType<typeof import("./frame.js").useSheets>}} props
 */
export function Menu({ session, invite, tv, sheets: { show, sheet } }) {
  const { table, locals } = session;
  const own = locals.find(({ seat }) => seat === table.seat);
  const mayReturn = locals.length > 0 && freeSeats(table).length + claimable(session).length > 0;
  /** @param {import("../parts/icon.js").IconName} icon @param {string} label @param {() => void} run */
  const item = (icon, label, run) =>
    html`<button type="button" class="menu-item" onClick=${run}><${Icon} name=${icon} />${label}</button>`;
  function hide() {
    session.show(null);
    show("");
  }
  const menu = () => html`
    <div class="menu">
      ${item("people", t("Players"), () => show("players"))}
      ${item("link", t("Invite friends"), () => show("invite"))}
      ${table.host && item("crown", t("Host's controls"), () => show("host"))}
      ${own && item("phone", t("Move to another device"), () => show("transfer"))}
      ${own && locals.length > 1 && item("lock", t("Hide my secrets"), hide)}
      ${mayReturn && item("person", t("Add a player on this device"), () => show("return"))}
      ${table.number > 1 && item("log", t("Earlier games"), () => show("games"))}
      ${!tv && item("download", t("Take these rules"), () => show("take"))}
      ${
        !tv &&
        html`<a class="menu-item" href=${address(`t/${table.id}?tv`)} target="_blank">
          <${Icon} name="tv" />${t("Open the TV view")}
        </a>`
      }
      <${LanguageButton} kind="menu-item" />
      <a class="menu-item" href=${address("")}><${Icon} name="home" />${t("Home page")}</a>
    </div>
    <${Preferences} />
    ${!tv && table.tips.length > 0 && html`<${TipsSwitch} />`}`;
  return [
    sheet("menu", t("Menu"), menu),
    sheet("players", t("Players"), () => html`<${Seats} session=${session} />`),
    sheet(
      "invite",
      t("Invite friends"),
      () => html`<${Invite} url=${invite} code=${table.code} />`,
    ),
    table.host &&
      sheet("host", t("Host's controls"), () => html`<${HostControls} session=${session} />`),
    own &&
      sheet(
        "transfer",
        t("Move to another device"),
        () => html`<${TransferLink} invite=${invite} token=${own.token} />`,
      ),
    sheet(
      "return",
      t("Add a player on this device"),
      () => html`
        <div class="stack">
          <p>${t("Someone who was playing in this game can come back here, under the same name.")}</p>
          ${freeSeats(table).length > 0 && html`<${JoinForm} session=${session} onDone=${() => show("")} />`}
          ${!freeSeats(table).length && html`<${ThatIsMe} table=${table} seats=${claimable(session)} onAsked=${() => show("")} />`}
        </div>`,
    ),
    sheet("take", t("Take these rules"), () => html`<${TableRulesLinks} table=${table} />`),
    sheet("games", t("Earlier games"), () => html`<${EarlierGames} table=${table} />`),
  ];
}
