/** What the host sets. */
import { gameNamed, mainGame, mainGames, nearestPlayers } from "../games.js";
import { isolate, t, tn } from "../i18n.js";
import { Confirm } from "../parts/confirm.js";
import { FileButton, Problem, Radios, Select, Stepper, Switch } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { toast } from "../parts/toast.js";
import { useSubmit } from "../request.js";
import { html, useState } from "../ui.js";
import { FollowSeats } from "./follow-seats.js";
import { PresetChoice, seatsChanged } from "./preset-choice.js";
import { switchToWay, useGameSwitch } from "./switch-game.js";

const TIMERS = [0, 15, 30, 60, 120, 300];

/** @typedef {import("../table/use-table.js").Session} Session */
/** @typedef {import("../api.js").GameInfo} GameInfo */

/** A handler that sets one of the table's settings. @param {Session} session @param {string} key */
export const setter = (session, key) => (/** @type {unknown} */ value) =>
  session.act({ type: "configure", [key]: value });

/** @param {number} seconds */
export function timerLabel(seconds) {
  if (!seconds) return t("No timer");
  return seconds % 60
    ? tn("{count} second", "{count} seconds", seconds)
    : tn("{count} minute", "{count} minutes", seconds / 60);
}

/** The settings that may change in mid-game too. @param {{session: Session}} props */
export function PaceSettings({ session }) {
  const { timer, hints, stand_ins } = session.table.settings;
  const timers = [...new Set([...TIMERS, timer])].sort((a, b) => a - b);
  return html`
    <${Select} label=${t("Time for each move")} value=${timer} onChange=${setter(session, "timer")}
      choices=${timers.map((value) => ({ value, label: timerLabel(value) }))} />
    <${Switch} label=${t("A bot plays for anyone who is away")} value=${stand_ins}
      onChange=${setter(session, "stand_ins")} />
    ${
      session.table.parts.includes("coach") &&
      html`<${Switch} label=${t("Allow hints")} value=${hints} onChange=${setter(session, "hints")} />`
    }`;
}

/** @param {{session: Session, option: import("../api.js").Option}} props */
function OptionField({ session, option: { key, label, least, most, choices } }) {
  const value = session.table.rules.options[key];
  /** @param {unknown} wanted */
  const onChange = (wanted) => setter(session, "options")({ [key]: wanted });
  const field = { label, value, onChange };
  if (typeof value === "boolean") return html`<${Switch} ...${field} />`;
  if (choices?.length)
    return html`<div class="setting tall"><${Select} ...${field} choices=${choices} /></div>`;
  if (least === null) return null; // a list or a word, which only a rules file can set
  return html`<${Stepper} ...${field} least=${least} most=${most} />`;
}

/** @param {{session: Session, game: GameInfo}} props */
function HouseRules({ session, game }) {
  const upload = useSubmit((file) => session.connection.change("rules-file", file));
  return html`
    <details class="more">
      <summary><${Icon} name="sliders" />${t("House rules")}</summary>
      ${game.options.map((option) =>
        option.by_players_of
          ? html`<${FollowSeats} key=${option.key} table=${session.table} game=${game} list=${option}
              onChange=${setter(session, "options")} />`
          : html`<${OptionField} key=${option.key} session=${session} option=${option} />`,
      )}
      <div class="stack">
        <${FileButton} label=${t("Use a rules file")} accept=".toml,.txt" onFile=${upload.submit} />
        <${Problem} text=${upload.error} />
      </div>
    </details>`;
}

/**
 * Why no way to play is ticked, and the way back to the one that the host began with.
 * @param {{title?: string, onDrop: () => void}} props `title` is that way's; a rules file has none
 */
const OwnRules = ({ title, onDrop }) => html`
  <div class="own-rules stack">
    <p>
      ${
        title
          ? t("This table plays “{way}” with your house rules, so nothing is ticked below.", {
              way: title,
            })
          : t(
              "This table plays your rules file, so nothing is ticked below. Choose a way to play to drop the file.",
            )
      }
    </p>
    ${title && html`<button type="button" class="button" onClick=${onDrop}>${t("Back to plain “{way}”", { way: title })}</button>`}
  </div>`;

/** A preset replaces every figure, so it asks first if the host has changed any. @param {{session: Session, game: GameInfo}} props */
function WayToPlay({ session, game }) {
  const { preset, custom } = session.table.settings;
  const [wanted, setWanted] = useState("");
  const { players } = session.table;
  /** Another game's switch may be on its way, with presets of the same names. @param {string} rules */
  const use = (rules) => session.act({ type: "configure", game: game.name, rules });
  const switching = useGameSwitch(session, async (choice) => {
    const other = gameNamed(choice.game) ?? game;
    const seats = nearestPlayers(other, players);
    const made = await session.act({ type: "configure", ...choice });
    if (made && seats !== players) toast(seatsChanged(other, seats));
  });
  /** @param {string} rules @param {GameInfo} other */
  function choose(rules, other) {
    if (other !== game) return switching.to(other, rules);
    return custom ? setWanted(rules) : use(rules);
  }
  /** @param {string | null} sought */
  const titleOf = (sought) => game.presets.find(({ name }) => name === sought)?.title;
  const title = titleOf(wanted);
  return html`
    ${custom && html`<${OwnRules} title=${titleOf(preset)} onDrop=${() => setWanted(preset ?? "")} />`}
    <${PresetChoice} game=${game} value=${preset} players=${players} changed=${custom} family="board" onChange=${choose} />
    ${switching.question}
    ${
      title &&
      html`
      <${Confirm} title=${switchToWay(title)} action=${t("Switch")}
        onConfirm=${() => use(wanted)} onClose=${() => setWanted("")}>
        <p>${preset ? t("Your house rules are dropped.") : t("Your rules file is dropped.")}</p>
      <//>`
    }`;
}

/** @param {{session: Session, game: GameInfo}} props */
export function Settings({ session, game }) {
  const { settings, names, number, next_first } = session.table;
  const switching = useGameSwitch(session, (choice) =>
    session.act({ type: "configure", ...choice }),
  );
  /** @param {string} wanted */
  const switchTo = (wanted) => switching.to(gameNamed(wanted) ?? game);
  const starters = names.map((name, value) => ({
    value,
    label: name ? isolate(name) : t("Seat {seat}", { seat: value + 1 }),
  }));
  const next = settings.first === null && next_first !== null && names[next_first];
  const inTurn = next ? t("Next in turn: {name}", { name: next }) : t("Next in turn");
  const unchosen = settings.rotate_first && number > 1 ? inTurn : t("Drawn by lot");
  return html`
    <${Radios} label=${t("Game")} value=${mainGame(game).name} onChange=${switchTo}
      choices=${mainGames.map(({ name, title }) => ({ value: name, label: title }))} />
    ${switching.question}
    <${WayToPlay} session=${session} game=${game} />
    <div>
      <${Select} label=${t("Who starts")} value=${settings.first} onChange=${setter(session, "first")}
        choices=${[{ value: null, label: unchosen }, ...starters]} />
      <${PaceSettings} session=${session} />
      <${HouseRules} key=${game.name} session=${session} game=${game} />
    </div>`;
}
