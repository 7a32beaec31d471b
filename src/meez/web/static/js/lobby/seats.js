import { botLevels, gameNamed, usualLevel } from "../games.js";
import { isolate, t, tn } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { Confirm } from "../parts/confirm.js";
import { Select, TextField } from "../parts/form.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Sheet } from "../parts/sheet.js";
import { html, useState } from "../ui.js";

/** @typedef {import("../table/use-table.js").Session} Session */

/** @param {{session: Session, seat: number}} props */
function Badges({ session: { table, locals }, seat }) {
  const { kind, host, away, wins } = table.seats[seat];
  const here = locals.some((local) => local.seat === seat);
  return html`
    <span class="badges">
      ${here && html`<span class="chip good">${locals.length > 1 ? t("On this device") : t("You")}</span>`}
      ${host && html`<span class="chip"><${Icon} name="crown" />${t("Host")}</span>`}
      ${kind === "bot" && html`<span class="chip"><${Icon} name="bot" />${t("Bot")}</span>`}
      ${kind === "open" && table.names[seat] && html`<span class="chip">${t("Free seat")}</span>`}
      ${away && html`<span class="chip bad">${t("Away")}</span>`}
      ${wins > 0 && html`<span class="chip">${tn("{count} win", "{count} wins", wins)}</span>`}
    </span>`;
}

/** @param {{session: Session, seat: number}} props */
function BotControl({ session: { table, act }, seat }) {
  const { kind, bot, name } = table.seats[seat];
  const game = gameNamed(table.game);
  if (!game) return null;
  /** @param {string} level */
  const seatBot = (level) => act({ type: "add_bot", bot: level, seat });
  if (kind === "open") {
    return html`
      <button type="button" class="button quiet" onClick=${() => seatBot(usualLevel(game))}>
        <${Icon} name="bot" />${t("Add a bot")}
      </button>`;
  }
  if (!bot) return null;
  // A program may have seated a bot that the page does not offer.
  const levels = botLevels(game);
  if (!levels.some(({ value }) => value === bot)) levels.unshift({ value: bot, label: bot });
  return html`
    <${Select} bare label=${t("Level of {name}", { name: name ?? "" })} value=${bot} onChange=${seatBot}
      choices=${levels} />`;
}

/** @param {{session: Session, seat: number}} props */
function FreeControl({ session: { table, locals, act, actAs }, seat }) {
  const [asking, setAsking] = useState(false);
  const { kind, away, name } = table.seats[seat];
  const local = locals.find((own) => own.seat === seat);
  const inLobby = table.status === "waiting";
  const hostMay = table.host && kind !== "open" && (inLobby || kind === "bot" || away);
  if (!local && !hostMay) return null;
  const free = () => (local ? actAs(local, { type: "leave" }) : act({ type: "free_seat", seat }));
  const label = t("Free the seat of {name}", { name: name ?? "" });
  return html`
    <${IconButton} icon="close" label=${label}
      onClick=${inLobby && kind === "bot" ? free : () => setAsking(true)} />
    ${
      asking &&
      html`
      <${Confirm} title=${label} action=${t("Free the seat")} onConfirm=${free} onClose=${() => setAsking(false)}>
        <p>
          ${
            inLobby
              ? t("Anyone with the link can then take it.")
              : t("A bot plays it until someone with the link takes it.")
          }
        </p>
      <//>`
    }`;
}

/** @param {{session: Session, seat: number}} props */
function RenameControl({ session: { table, locals, actAs }, seat }) {
  const [name, setName] = useState(/** @type {string | null} */ (null));
  const local = locals.find((own) => own.seat === seat);
  if (!local || table.status !== "waiting") return null;
  const close = () => setName(null);
  /** @param {Event} event */
  const save = async (event) => {
    event.preventDefault();
    if (await actAs(local, { type: "rename", name })) close();
  };
  return html`
    <${IconButton} icon="pencil" label=${t("Change the name")} onClick=${() => setName(table.names[seat])} />
    ${
      name !== null &&
      html`
      <${Sheet} title=${t("Change the name")} onClose=${close}>
        <form class="stack" onSubmit=${save}>
          <${TextField} label=${t("Your name")} value=${name} onInput=${setName} autofocus />
          <button class="button primary large">${t("Save")}</button>
        </form>
      <//>`
    }`;
}

/** Who sits where, with what this reader may do about it. @param {{session: Session}} props */
export const Seats = ({ session }) => html`
  <ol class="seats">
    ${session.table.seats.map(({ kind }, seat) => {
      const name = session.table.names[seat];
      return html`
        <li key=${seat} class=${kind}>
          ${name ? html`<${Avatar} key=${name} seat=${seat} name=${name} />` : html`<span class="avatar empty" />`}
          <span class="grow">
            ${name ? html`<b>${isolate(name)}</b>` : html`<span class="muted">${t("Free seat")}</span>`}
            <${Badges} session=${session} seat=${seat} />
          </span>
          <div class="row seat-controls">
            ${session.table.host && html`<${BotControl} session=${session} seat=${seat} />`}
            <${RenameControl} session=${session} seat=${seat} />
            <${FreeControl} session=${session} seat=${seat} />
          </div>
        </li>`;
    })}
  </ol>`;
