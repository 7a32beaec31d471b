/** Choosing a preset as two things: a way to play, and its length. */
import { describePlayers, familyOf } from "../games.js";
import { t } from "../i18n.js";
import { Radios, Select } from "../parts/form.js";
import { html, useState } from "../ui.js";

/** @import { GameInfo, Part, Preset } from "../api.js" */
/** @typedef {{game: GameInfo, preset: string}} Chosen */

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

/** Why a way to play has this many seats. @param {GameInfo} game @param {number} seats */
export const seatsChanged = (game, seats) =>
  t("This way is for {players}, so the table has {seats} seats.", {
    players: describePlayers(game),
    seats,
  });

/** Other games' ways follow the main game's first, where no one must scroll for them. @param {GameInfo[]} games */
function waysOf(games) {
  const [[first, ...rest], ...others] = games.map((game) =>
    game.ways.map((way) => ({ game, way })),
  );
  return [first, ...others.flat(), ...rest];
}

/**
 * The presets that are one choice away: other ways at this length, and this way's lengths.
 * @param {GameInfo[]} games @param {Chosen} chosen @param {number} players
 */
function choicesFrom(games, { game, preset }, players) {
  const { full, quick } = wayOf(game, preset) ?? game.ways[0];
  const ways = waysOf(games).map(({ game, way }) => {
    const offered = (preset === quick && way.quick) || way.full;
    const { blurb } = presetOf(game, offered);
    const limited = `${game.players}` !== `${games[0].players}`;
    const note = limited
      ? t("{blurb} For {players}.", { blurb, players: describePlayers(game) })
      : blurb;
    return { game, preset: offered, label: presetOf(game, way.full).title, note };
  });
  /** @param {string} preset @param {string} title */
  function lengthChoice(preset, title) {
    const length = presetOf(game, preset).lengths[players];
    return {
      game,
      preset,
      length,
      label: length ? t("{title}: {length}", { title, length }) : title,
    };
  }
  const lengths = quick ? [lengthChoice(full, t("Full")), lengthChoice(quick, t("Quick"))] : [];
  // A game's only way is no choice, if there is a length to choose instead.
  return { ways: ways.length > 1 || !quick ? ways : [], lengths };
}

/**
 * @param {{game: GameInfo, value: string | null, players: number, changed?: boolean, compact?: boolean,
 *   family?: Part, onChange: (preset: string, game: GameInfo) => unknown}} props
 *   `changed` rules are no preset's, so nothing is shown as chosen. `compact` uses menus.
 *   `family` adds the ways of the games that the pages offer as one, if they have that part.
 */
export function PresetChoice({ game: own, value, players, changed, compact, family, onChange }) {
  // On a slow link, the second choice is made before the first one has come back.
  const [asked, setAsked] = useState(/** @type {Chosen | null} */ (null));
  /** @param {Chosen} wanted */
  async function choose(wanted) {
    setAsked(wanted);
    await onChange(wanted.preset, wanted.game);
    setAsked((latest) => (latest === wanted ? null : latest));
  }
  const { game, preset: chosen } = asked ?? { game: own, preset: value };
  const preset = chosen && wayOf(game, chosen) ? chosen : game.suggested_preset;
  const games = familyOf(own).filter(
    (one) => one === own || (family && one.parts.includes(family)),
  );
  const { ways, lengths } = choicesFrom(games, { game, preset }, players);
  /** Two games may have presets of one name. @param {{game: GameInfo, preset: string | null}} one */
  const keyOf = (one) => (one.game === game ? one.preset : `${one.game.name}/${one.preset}`);
  /** @param {string} label @param {(Chosen & {label: string})[]} offered */
  function field(label, offered) {
    const choices = offered.map((one) => ({ ...one, value: keyOf(one) }));
    /** @param {string} wanted */
    const pick = (wanted) => choose(choices[choices.findIndex(({ value }) => value === wanted)]);
    return html`<${compact ? Select : Radios} label=${label} choices=${choices} value=${changed ? null : chosen} onChange=${pick} />`;
  }
  const lineShown = ways.length > 0 && !compact;
  const [full, quick] = lengths;
  const noShorter = full?.length && full.length === quick.length;
  return html`
    ${ways.length > 0 && field(t("Way to play"), ways)}
    ${lengths.length > 0 && field(t("Length"), lengths)}
    ${noShorter && html`<p class="muted preset-line">${t("With {players} players, this way to play cannot be any shorter.", { players })}</p>`}
    ${!lineShown && !changed && html`<p class="muted preset-line">${presetOf(game, preset).blurb}</p>`}`;
}
