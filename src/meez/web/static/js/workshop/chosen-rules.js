/**
 * The rules that a page works with. Its address names them: `rules=PRESET`, `from=draft` for this
 * browser's draft, or `from=table&table=ID`.
 */
import { address, keepInAddress } from "../address.js";
import { askedFor, goToWay, presetNamed } from "../games.js";
import { number, t } from "../i18n.js";
import { PresetChoice } from "../lobby/preset-choice.js";
import { Problem, Radios, Select } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Pending } from "../parts/site.js";
import { Refusal, request, useLoaded } from "../request.js";
import { html, useMemo, useState } from "../ui.js";
import { keptDraft } from "./kept-draft.js";
import { useAnswer } from "./use-answer.js";
import { useKept } from "./use-kept.js";

/** @import { GameInfo, Part } from "../api.js" */
/** @import { Variant } from "./variant.js" */

/** @param {GameInfo} game @param {string} id @returns {Promise<Variant>} */
export async function tableVariant(game, id) {
  const { game: played, ...variant } = await request(`tables/${encodeURIComponent(id)}/variant`);
  if (played !== game.name) throw new Refusal(t("That table now plays another game."), 409);
  return variant;
}

/** @param {GameInfo} game @param {string} from @returns {string | false} */
function unmet(game, from) {
  const query = new URLSearchParams(location.search);
  if (from !== "preset") return false;
  if (query.get("from") === "draft")
    return t("This browser has no variant, so these are ready-made rules.");
  return (
    query.has("rules") &&
    !presetNamed(game, query.get("rules")) &&
    t("The address names a way to play that this game lacks. Choose one.")
  );
}

/**
 * `variant` is the same object until the choice changes. It is undefined while its rules load, and
 * if they have a fault.
 * @param {GameInfo} game
 * @param {{players?: number, family?: {page: string, part: Part}}} [given] a page that counts its
 *   own players gets no control for them; with `family`, it leads to that page of a related game
 * @returns {{variant?: Variant, controls: unknown}}
 */
export function useChosenRules(game, given = {}) {
  const [query] = useState(() => new URLSearchParams(location.search));
  const kept = () => keptDraft(game);
  const [draft] = useKept(kept, kept, () => {});
  const table = query.get("table");
  const [chosen, setChosen] = useState(() => {
    const there = { draft: draft?.rules, table }[query.get("from") ?? ""];
    return {
      from: there ? (query.get("from") ?? "") : "preset",
      rules: askedFor(game).rules,
      players: query.has("players") ? askedFor(game).players : null,
    };
  });
  /** @param {keyof typeof chosen} key */
  const setter = (key) => (/** @type {string | number} */ value) => {
    keepInAddress({ [key]: value });
    setChosen((now) => ({ ...now, [key]: value }));
  };
  const { from, rules: preset } = chosen;
  const sources = [
    { value: "preset", label: t("Ready-made") },
    ...(draft?.rules || from === "draft" ? [{ value: "draft", label: t("My variant") }] : []),
    ...(table ? [{ value: "table", label: t("The table's") }] : []),
  ];
  const atTable = useLoaded(() => (table ? tableVariant(game, table) : null), []);
  const own = { draft, table: atTable.value }[from];
  const players = given.players ?? chosen.players ?? own?.players ?? askedFor(game).players;
  const wanted = useMemo(
    () => (from === "preset" ? { preset, players } : own ? { ...own, players } : undefined),
    [from, preset, own, players],
  );
  // Any other route would name a fault by its key in the file.
  const checked = useAnswer(`games/${game.name}/draft`, from === "draft" ? wanted : undefined);
  /** @type {{text: string} | undefined} */
  const fault = from === "draft" && checked.current ? checked.answer.faults[0] : undefined;
  const loading = from === "draft" ? !checked.current && checked : !wanted && atTable;
  const notice = unmet(game, from);
  const { family } = given;
  /** @param {string} rules @param {GameInfo} other */
  const choose = (rules, other) =>
    family && other !== game ? goToWay(family.page, other, rules, players) : setter("rules")(rules);
  const controls = html`
    ${sources.length > 1 && html`<${Radios} label=${t("Rules")} value=${from} choices=${sources} onChange=${setter("from")} />`}
    ${notice && html`<p class="notice"><${Icon} name="info" />${notice}</p>`}
    ${
      !given.players &&
      html`<${Select} label=${t("Players")} value=${players} onChange=${setter("players")}
        choices=${game.players.map((value) => ({ value, label: number(value) }))} />`
    }
    ${from === "preset" && html`<${PresetChoice} game=${game} value=${preset} players=${players} compact family=${family?.part} onChange=${choose} />`}
    ${fault && html`<${Problem} text=${t("Your variant has a fault to mend first: {fault}", { fault: fault.text })} />`}
    ${from === "draft" && html`<p><a class="button quiet" href=${address(`workshop/${game.name}`)}><${Icon} name="pencil" />${t("Edit my variant")}</a></p>`}
    ${loading && html`<${Pending} error=${loading.error} retry=${loading.retry} />`}`;
  return { variant: loading || fault ? undefined : wanted, controls };
}
