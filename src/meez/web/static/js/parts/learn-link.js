import { address } from "../address.js";
import { t } from "../i18n.js";
import { html } from "../ui.js";
import { Icon } from "./icon.js";

/** @param {{game: import("../api.js").GameInfo, table?: string}} props `table` is where to return */
export const LearnLink = ({ game, table }) =>
  game.parts.includes("lesson") &&
  html`<a class="button quiet" href=${address(`learn/${game.name}${table ? `?table=${table}` : ""}`)}>
    <${Icon} name="learn" />${t("Learn to play")}
  </a>`;

/**
 * Leads from a section of the rules to the step that teaches it.
 * @param {{game: string, place: import("../rules-api.js").Rulebook["sections"][0]["lesson"]}} props
 */
export const SectionLesson = ({ game, place }) =>
  place &&
  html`<a class="button quiet section-lesson"
    href=${address(`learn/${game}?chapter=${encodeURIComponent(place.chapter)}&step=${place.step}`)}>
    <${Icon} name="learn" />${t("Learn this step by step")}
  </a>`;
