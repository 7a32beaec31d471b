import { address } from "../address.js";
import { botLevels, mainGame, nearestPlayers, usualLevel, usualPlayers } from "../games.js";
import { number, t } from "../i18n.js";
import { PresetChoice, seatsChanged } from "../lobby/preset-choice.js";
import { Problem, Radios, TextField } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Sheet } from "../parts/sheet.js";
import { request, useSubmit } from "../request.js";
import { go, recall, remember } from "../storage.js";
import { changeKeys, sitDown } from "../tokens.js";
import { html, useState } from "../ui.js";

/**
 * Makes a table and takes its first seat.
 * @param {{game: string, rules: string, variant?: object, name: string, level: string, isBot: boolean[]}} plan
 *   `isBot` is for the other seats
 */
async function openTable({ game, rules, variant, name, level, isBot }) {
  const alone = isBot.every(Boolean);
  const bots = alone ? isBot.map(() => level) : [];
  const body = {
    game,
    rules,
    variant,
    players: isBot.length + 1,
    bots,
    host_starts: true,
    rotate_first: true,
  };
  const { id, host_token: token } = await request("tables", { body });
  changeKeys(id, { host: token });
  await sitDown(id, name);
  /** @param {import("../api.js").Action} action */
  const act = (action) => request(`tables/${id}/actions`, { body: action, token });
  for (const [index, bot] of isBot.entries()) {
    if (bot && !alone) await act({ type: "add_bot", bot: level, seat: index + 1 });
  }
  if (alone) await act({ type: "start" });
  return id;
}

/** @param {{isBot: boolean[], onToggle: (index: number) => void}} props */
const SeatPlan = ({ isBot, onToggle }) => html`
  <fieldset class="field">
    <legend>${t("Who sits where (tap to change)")}</legend>
    <div class="seat-plan">
      <span class="own"><${Icon} name="crown" />${t("You")}</span>
      ${isBot.map((bot, index) => {
        const sitter = bot ? t("Bot") : t("Friend");
        return html`
          <button type="button" class=${bot ? "bot" : ""} onClick=${() => onToggle(index)}
            aria-label=${t("Seat {seat}: {sitter}", { seat: index + 2, sitter })}>
            <${Icon} name=${bot ? "bot" : "person"} />${sitter}
          </button>`;
      })}
    </div>
  </fieldset>`;

/**
 * @param {{game: import("../api.js").GameInfo, alone: boolean, onClose: () => void,
 *   variant?: import("../workshop/variant.js").Variant}} props with a `variant`, the rules are settled
 */
export function NewTable({ game: first, alone, variant, onClose }) {
  const [{ game, rules }, setWay] = useState({
    game: first,
    rules: variant?.preset ?? first.suggested_preset,
  });
  const [name, setName] = useState(recall("name", ""));
  // What was chosen stays as it is, for a way to play that allows it again.
  const [wanted, setPlayers] = useState(variant?.players);
  const [seats, setSeats] = useState(/** @type {Record<number, boolean>} */ ({}));
  const [wantedLevel, setLevel] = useState("");
  // A host can start with seats to spare, but a friend who finds none can only watch.
  const unchosen = alone ? usualPlayers(game) : Math.max(...game.players);
  const players = nearestPlayers(game, wanted ?? unchosen);
  const levels = botLevels(game);
  const level = levels.some(({ value }) => value === wantedLevel) ? wantedLevel : usualLevel(game);
  const isBot = Array.from({ length: players - 1 }, (_, index) => seats[index] ?? alone);
  const ready = isBot.every(Boolean);
  const { submit, busy, error } = useSubmit(async () => {
    const plan = { game: game.name, rules, name: name || t("Traveller"), level, isBot };
    const id = await openTable({ ...plan, variant: variant?.rules });
    remember("name", name);
    remember("level", level);
    await go(address(`t/${id}`));
  });
  /** @param {number} index */
  const toggle = (index) => setSeats({ ...seats, [index]: !isBot[index] });
  /** @param {string} rules @param {typeof first} game */
  const choose = (rules, game) => setWay({ game, rules });
  return html`
    <${Sheet} title=${(variant ? game : mainGame(game)).title} onClose=${onClose}>
      <form class="stack" onSubmit=${submit}>
        <${TextField} label=${t("Your name")} value=${name} onInput=${setName}
          placeholder=${t("Traveller")} autocomplete="nickname" />
        <${Radios} label=${t("Players")} value=${players} onChange=${setPlayers}
          choices=${game.players.map((value) => ({ value, label: number(value) }))} />
        ${!alone && html`<${SeatPlan} isBot=${isBot} onToggle=${toggle} />`}
        ${
          isBot.some(Boolean) &&
          html`<${Radios} label=${t("Bots' level")} value=${level} choices=${levels} onChange=${setLevel} />`
        }
        ${!variant && html`<${PresetChoice} game=${game} value=${rules} players=${players} family="board" onChange=${choose} />`}
        <div class="sheet-foot stack">
          <${Problem} text=${error} />
          ${wanted && wanted !== players && html`<p class="notice" role="status"><${Icon} name="info" />${seatsChanged(game, players)}</p>`}
          <button class="button primary large" aria-busy=${busy}>
            <${Icon} name=${ready ? "play" : "link"} />
            ${ready ? t("Start the game") : t("Get the invite link")}
          </button>
        </div>
      </form>
    <//>`;
}
