/** Calls a player back to the table, and keeps the screen from dozing off. */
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

/** @param {boolean} wanted */
export function useWakeLock(wanted) {
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    // A browser drops the lock whenever the tab is hidden, and may refuse it on a low battery.
    const take = () => {
      if (!document.hidden) lock = navigator.wakeLock.request("screen").catch(() => null);
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
}
