import { t } from "../../js/plugin.js";

/** The home page's line about the game. */
export const blurb = () => t("Roll as often as you dare. A 1 loses it all.");
