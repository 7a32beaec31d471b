import { t } from "../../js/i18n.js";

export const blurb = () =>
  t("Roll dice, win guests and build the best tavern in town. Everyone plays at once.");
