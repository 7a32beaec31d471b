/** The draft: kept in this browser on every change, and checked by the server. */
import { askedFor } from "../../games.js";
import { keepDraft, keptDraft } from "../kept-draft.js";
import { same, withValue } from "../places.js";
import { useAnswer } from "../use-answer.js";
import { useKept } from "../use-kept.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Variant } from "../variant.js" */
/** @import { Checked, Rules, Step } from "./types.js" */

/** A card that comes back takes its old place. @param {Rules} rules @param {Checked} checked */
function inUsualOrder(rules, { tables, usual }) {
  const ordered = { ...rules };
  for (const { key } of tables.filter(({ kind, key }) => kind === "cards" && rules[key])) {
    const kept = Object.keys(usual[key] ?? {}).filter((card) => Object.hasOwn(rules[key], card));
    ordered[key] = { ...Object.fromEntries(kept.map((card) => [card, null])), ...rules[key] };
  }
  return ordered;
}

/** @param {GameInfo} game */
export function useDraft(game) {
  function fresh() {
    const { rules: preset, players } = askedFor(game);
    return /** @type {Variant} */ ({ preset, players });
  }
  const [draft, update] = useKept(
    () => keptDraft(game),
    (next) => keepDraft(game, next),
    fresh,
  );
  const { answer, ...asking } = useAnswer(`games/${game.name}/draft`, draft);
  /** @type {Checked | undefined} */
  const checked = answer?.preset === draft.preset ? answer : undefined;

  /** @param {Step[]} steps */
  function change(steps) {
    if (!checked) return;
    update(({ preset, players, rules: before = checked.usual }) => {
      const after = steps.reduce((rules, step) => withValue(rules, ...step), before);
      const rules = inUsualOrder(after, checked);
      return same(rules, checked.usual) ? { preset, players } : { preset, players, rules };
    });
  }
  /** @param {Variant} next */
  const replace = (next) => update(() => next);
  return { draft, checked, replace, change, ...asking };
}
