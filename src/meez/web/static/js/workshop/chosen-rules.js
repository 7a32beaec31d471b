/**
 * The rules that a page works with. Its address names them: `rules=PRESET`, `from=draft` for this
 * browser's draft, or `from=table&table=ID`.
 */

import { address, keepInAddress } from "../address.js";
import { askedFor } from "../games.js";
import { number, t } from "../i18n.js";
import { PresetChoice } from "../lobby/preset-choice.js";
import { Radios, Select } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Pending } from "../parts/site.js";
import { Refusal, request, useLoaded } from "../request.js";
import { html, useMemo, useState } from "../ui.js";
import { keptDraft } from "./kept-draft.js";

/** @import { GameInfo } from "../api.js" */
/** @import { Variant } from "./variant.js" */

/** @param {GameInfo} game @param {string} id @returns {Promise<Variant>} */
export async function tableVariant(game, id) {
  const { game: played, ...variant } = await request(`tables/${encodeURIComponent(id)}/variant`);
  if (played !== game.name) throw new Refusal(t("That table now plays another game."), 409);
  return variant;
}

/**
 * `variant` is the same object until the choice changes, and undefined while a table's rules load.
 * @param {GameInfo} game
 * @param {{players?: number}} [given] a page that counts its own players gets no control for them
 * @returns {{variant?: Variant, controls: unknown}}
 */
export function useChosenRules(game, given = {}) {
  const [query] = useState(() => new URLSearchParams(location.search));
  const [draft] = useState(() => keptDraft(game));
  const table = query.get("table");
  const sources = [
    { value: "preset", label: t("Ready-made") },
    ...(draft?.rules ? [{ value: "draft", label: t("My variant") }] : []),
    ...(table ? [{ value: "table", label: t("The table's") }] : []),
  ];
  const [chosen, setChosen] = useState(() => ({
    from: sources.find(({ value }) => value === query.get("from"))?.value ?? "preset",
    rules: askedFor(game).rules,
    players: query.has("players") ? askedFor(game).players : null,
  }));
  /** @param {keyof typeof chosen} key */
  const setter = (key) => (/** @type {string | number} */ value) => {
    keepInAddress({ [key]: value });
    setChosen((now) => ({ ...now, [key]: value }));
  };
  const { from, rules: preset } = chosen;
  const atTable = useLoaded(() => (table ? tableVariant(game, table) : null), []);
  const own = { draft, table: atTable.value }[from];
  const players = given.players ?? chosen.players ?? own?.players ?? askedFor(game).players;
  const variant = useMemo(
    () => (from === "preset" ? { preset, players } : own ? { ...own, players } : undefined),
    [from, preset, own, players],
  );
  const controls = html`
    ${sources.length > 1 && html`<${Radios} label=${t("Rules")} value=${from} choices=${sources} onChange=${setter("from")} />`}
    ${from === "draft" && html`<p><a class="button quiet" href=${address(`workshop/${game.name}`)}><${Icon} name="pencil" />${t("Edit my variant")}</a></p>`}
    ${
      new URLSearchParams(location.search).get("from") === "draft" &&
      from !== "draft" &&
      html`<p class="notice"><${Icon} name="info" />${t("This browser has no variant, so these are ready-made rules.")}</p>`
    }
    ${!variant && html`<${Pending} ...${atTable} />`}
    ${
      !given.players &&
      html`<${Select} label=${t("Players")} value=${players} onChange=${setter("players")}
        choices=${game.players.map((value) => ({ value, label: number(value) }))} />`
    }
    ${from === "preset" && html`<${PresetChoice} game=${game} value=${preset} players=${players} compact onChange=${setter("rules")} />`}`;
  return { variant, controls };
}
