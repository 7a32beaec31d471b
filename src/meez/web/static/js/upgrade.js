/** After the server has been upgraded, an open page loads itself again when that costs nothing. */
import { address } from "./address.js";
import { handOverDrafts } from "./draft.js";
import { pageData } from "./page-data.js";
import { useEffect } from "./ui.js";

const CHECK_MS = 250;
/** A player who has just touched the page may be about to do more. */
const HANDS_OFF_MS = 1000;

let serversBuild = pageData.build;
let answered = false;
let touchedAt = -Infinity;
let sending = 0;
/** @type {HTMLInputElement | null} */
let typedInto = null;

for (const type of ["pointerdown", "pointerup", "keydown"]) {
  addEventListener(type, ({ timeStamp }) => (touchedAt = timeStamp), { capture: true });
}
addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "text") typedInto = target;
});
// A number box is never empty, and what it holds is sent when it changes.
addEventListener("change", () => {
  if (typedInto?.inputMode === "numeric") typedInto = null;
});

/** @param {Response} reply any of the API's */
export function noteBuild(reply) {
  serversBuild = reply.headers.get("meez-build") ?? serversBuild;
  // The document may have come from the browser's cache, and nothing is drawn yet.
  if (!answered) renewNow();
  answered = true;
}

/** For a page whose socket is back, since a socket's messages name no build. */
export const askForBuild = () =>
  fetch(address("healthz"), { method: "HEAD" }).then(noteBuild, () => {});

/**
 * Loads the page again if the server has a newer one, and says whether it does.
 * Only once for each build, since a proxy may share requests between an old server and a new.
 */
export function renewNow() {
  if ([pageData.build, history.state?.renewedFor].includes(serversBuild)) return false;
  history.replaceState({ ...history.state, renewedFor: serversBuild }, "");
  handOverDrafts();
  location.reload();
  return true;
}

/** Keeps the page while an action is on its way. @template T @param {Promise<T>} sent */
export function keepPageFor(sent) {
  sending++;
  return sent.finally(() => sending--);
}

const playerIsBusy = () =>
  sending > 0 ||
  performance.now() - touchedAt < HANDS_OFF_MS ||
  Boolean(typedInto?.isConnected && typedInto.value) ||
  Boolean(document.querySelector("dialog[open], [aria-busy=true]"));

/** @param {boolean} allowed whether the game can spare the page for a moment */
export function useRenewal(allowed) {
  useEffect(() => {
    if (!allowed) return;
    const timer = setInterval(() => {
      if (serversBuild !== pageData.build && !playerIsBusy()) renewNow();
    }, CHECK_MS);
    return () => clearInterval(timer);
  }, [allowed]);
}
