import { t } from "../../js/i18n.js";

/** The home page's line about the game. */
export const blurb = () => t("Pack a suitcase, name your bribe, and haggle with the sheriff.");
