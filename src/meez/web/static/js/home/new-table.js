import { address } from "../address.js";
import { botLevels, usualLevel, usualPlayers } from "../games.js";
import { number, t } from "../i18n.js";
import { PresetChoice } from "../lobby/preset-choice.js";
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
export function NewTable({ game, alone, variant, onClose }) {
  const most = Math.max(...game.players);
  const [name, setName] = useState(recall("name", ""));
  // A host can start with seats to spare, but a friend who finds none can only watch.
  const [players, setPlayers] = useState(variant?.players ?? (alone ? usualPlayers(game) : most));
  const [seats, setSeats] = useState(Array.from({ length: most - 1 }, () => alone));
  const [level, setLevel] = useState(usualLevel(game));
  const [rules, setRules] = useState(variant?.preset ?? game.suggested_preset);
  const isBot = seats.slice(0, players - 1);
  const ready = isBot.every(Boolean);
  const { submit, busy, error } = useSubmit(async () => {
    const plan = { game: game.name, rules, name: name || t("Traveller"), level, isBot };
    const id = await openTable({ ...plan, variant: variant?.rules });
    remember("name", name);
    remember("level", level);
    await go(address(`t/${id}`));
  });
  /** @param {number} index */
  const toggle = (index) => setSeats(seats.map((bot, at) => (at === index ? !bot : bot)));
  const levels = botLevels(game);
  return html`
    <${Sheet} title=${game.title} onClose=${onClose}>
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
        ${!variant && html`<${PresetChoice} game=${game} value=${rules} players=${players} onChange=${setRules} />`}
        <div class="sheet-foot stack">
          <${Problem} text=${error} />
          <button class="button primary large" aria-busy=${busy}>
            <${Icon} name=${ready ? "play" : "link"} />
            ${ready ? t("Start the game") : t("Get the invite link")}
          </button>
        </div>
      </form>
    <//>`;
}
