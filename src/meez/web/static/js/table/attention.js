/** Calls a player back to the table. */
import { t } from "../i18n.js";
import { useTitle } from "../parts/site.js";
import { sound } from "../sound.js";
import { useEffect } from "../ui.js";

const BUZZ_MS = [80, 60, 80];

/** @param {boolean} myTurn @param {string} title */
export function useTurnAlert(myTurn, title) {
  useTitle(myTurn ? `${t("Your turn!")} · ${title}` : title);
  useEffect(() => {
    if (!myTurn) return;
    sound("turn");
    if (navigator.userActivation?.hasBeenActive ?? true) navigator.vibrate?.(BUZZ_MS);
  }, [myTurn]);
}
