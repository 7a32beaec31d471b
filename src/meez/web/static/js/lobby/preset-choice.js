/** Choosing a preset as two things: a way to play, and its length. */
import { t } from "../i18n.js";
import { Radios, Select } from "../parts/form.js";
import { html, useState } from "../ui.js";

/** @import { GameInfo, Preset } from "../api.js" */

/** @param {GameInfo} game @param {string} wanted */
const presetOf = (game, wanted) =>
  /** @type {Preset} */ (game.presets.find(({ name }) => name === wanted));

/** @param {GameInfo} game @param {string | null} preset */
const wayOf = (game, preset) =>
  game.ways.find(({ full, quick }) => preset && [full, quick].includes(preset));

/**
 * A preset as the pages name it. Null for a rules file, or a preset that the game no longer has.
 * @param {GameInfo} game @param {string | null} preset
 */
export function describePreset(game, preset) {
  const way = wayOf(game, preset);
  if (!way || !preset) return null;
  const { title } = presetOf(game, way.full);
  return { title, quick: preset === way.quick, blurb: presetOf(game, preset).blurb };
}

/**
 * The presets that are one choice away: other ways at this length, and this way's lengths.
 * @param {GameInfo} game @param {string} preset @param {number} players
 */
function choicesFrom(game, preset, players) {
  const { full, quick } = wayOf(game, preset) ?? game.ways[0];
  const ways = game.ways.map((way) => {
    const value = (preset === quick && way.quick) || way.full;
    return { value, label: presetOf(game, way.full).title, note: presetOf(game, value).blurb };
  });
  /** @param {string} value @param {string} title */
  function lengthChoice(value, title) {
    const length = presetOf(game, value).lengths[players];
    return { value, length, label: length ? t("{title}: {length}", { title, length }) : title };
  }
  const lengths = quick ? [lengthChoice(full, t("Full")), lengthChoice(quick, t("Quick"))] : [];
  // A game's only way is no choice, if there is a length to choose instead.
  return { ways: ways.length > 1 || !quick ? ways : [], lengths };
}

/**
 * @param {{game: GameInfo, value: string | null, players: number, changed?: boolean,
 *   compact?: boolean, onChange: (preset: string) => unknown}} props
 *   `changed` rules are no preset's, so nothing is shown as chosen. `compact` uses menus.
 */
export function PresetChoice({ game, value, players, changed, compact, onChange }) {
  // On a slow link, the second choice is made before the first one has come back.
  const [asked, setAsked] = useState("");
  /** @param {string} wanted */
  async function choose(wanted) {
    setAsked(wanted);
    await onChange(wanted);
    setAsked((latest) => (latest === wanted ? "" : latest));
  }
  const chosen = asked || value;
  const preset = chosen && wayOf(game, chosen) ? chosen : game.suggested_preset;
  const { ways, lengths } = choicesFrom(game, preset, players);
  const Field = compact ? Select : Radios;
  const field = { value: changed ? null : chosen, onChange: choose };
  const lineShown = ways.length > 0 && !compact;
  const [full, quick] = lengths;
  const noShorter = full?.length && full.length === quick.length;
  return html`
    ${ways.length > 0 && html`<${Field} label=${t("Way to play")} choices=${ways} ...${field} />`}
    ${lengths.length > 0 && html`<${Field} label=${t("Length")} choices=${lengths} ...${field} />`}
    ${noShorter && html`<p class="muted preset-line">${t("With {players} players, this way to play cannot be any shorter.", { players })}</p>`}
    ${!lineShown && !changed && html`<p class="muted preset-line">${presetOf(game, preset).blurb}</p>`}`;
}
