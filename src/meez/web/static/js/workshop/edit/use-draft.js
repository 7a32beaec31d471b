/** The draft: kept in this browser on every change, and checked by the server. */
import { askedFor } from "../../games.js";
import { t } from "../../i18n.js";
import { toast } from "../../parts/toast.js";
import { keepDraft, keptDraft } from "../kept-draft.js";
import { same, withValue } from "../places.js";
import { useAnswer } from "../use-answer.js";
import { useKept } from "../use-kept.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Variant } from "../variant.js" */
/** @import { Checked, Field, Rules, Step } from "./types.js" */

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
  const kept = () => keptDraft(game);
  const [draft, update] = useKept(
    () => kept() ?? fresh(),
    kept,
    (next) => keepDraft(game, next),
  );
  const { answer, ...asking } = useAnswer(`games/${game.name}/draft`, draft);
  /** @type {Checked | undefined} */
  const checked = answer?.preset === draft.preset ? answer : undefined;

  /** False if it is refused. @param {Step[]} steps */
  function change(steps) {
    if (!checked) return false;
    /** @type {Field | undefined} */
    let full;
    update((now) => {
      const { preset, players, rules: before = checked.usual } = now;
      const after = steps.reduce((rules, step) => withValue(rules, ...step), before);
      // The server could not even show such a draft.
      full = checked.tables.find(({ key, most }) => Object.keys(after[key] ?? {}).length > most);
      if (full) return now;
      const rules = inUsualOrder(after, checked);
      return same(rules, checked.usual) ? { preset, players } : { preset, players, rules };
    });
    if (full) toast(t("There is room for {most} kinds of card here.", { most: full.most }));
    return !full;
  }
  /** @param {Variant} next */
  const replace = (next) => update(() => next);
  return { draft, checked, replace, change, ...asking };
}
