/** Keeps the screen on during a game, since a sleeping phone counts as a player who has left. */
import { t } from "../i18n.js";
import { IconButton } from "../parts/icon.js";
import { recall, remember } from "../storage.js";
import { html, useEffect, useRef, useState } from "../ui.js";

/**
 * Where there is no wake lock, as on plain http, a browser still keeps the screen on for a live
 * video. This one is a faint pixel. It has no file to fetch, and no sound to stop anyone's music.
 * @returns {() => void} stops it
 */
function playFaintVideo() {
  const canvas = Object.assign(document.createElement("canvas"), { width: 2, height: 2 });
  const pen = canvas.getContext("2d");
  if (!pen || !canvas.captureStream) return () => {};
  const stream = canvas.captureStream();
  const video = document.createElement("video");
  Object.assign(video, { muted: true, playsInline: true, srcObject: stream });
  video.setAttribute("aria-hidden", "true");
  // It counts only while it is on the screen.
  video.style.cssText =
    "position:fixed;top:0;left:0;width:1px;height:1px;opacity:0.01;pointer-events:none";
  document.body.append(video);
  // A browser pauses it with the tab, and one that saves power plays it only after a tap.
  const play = () => {
    pen.fillRect(0, 0, 1, 1); // The stream has a frame only once something is drawn.
    video.play().catch(() => {});
  };
  play();
  document.addEventListener("visibilitychange", play);
  document.addEventListener("click", play);
  return () => {
    document.removeEventListener("visibilitychange", play);
    document.removeEventListener("click", play);
    for (const track of stream.getTracks()) track.stop();
    video.remove();
  };
}

/**
 * @param {boolean} wanted
 * @returns {boolean} whether the screen may sleep all the same: no page can tell if the video works
 */
export function useWakeLock(wanted) {
  const [refused, setRefused] = useState(!("wakeLock" in navigator));
  useEffect(() => {
    if (!wanted || !("wakeLock" in navigator)) return;
    /** @type {Promise<WakeLockSentinel | null> | undefined} */
    let lock;
    // A browser drops the lock whenever the tab is hidden, and may refuse it on a low battery.
    const take = () => {
      if (document.hidden) return;
      lock = navigator.wakeLock.request("screen").catch(() => null);
      lock.then((held) => document.hidden || setRefused(!held));
    };
    take();
    document.addEventListener("visibilitychange", take);
    return () => {
      document.removeEventListener("visibilitychange", take);
      lock?.then((held) => held?.release());
    };
  }, [wanted]);
  const unlocked = wanted && refused;
  useEffect(() => (unlocked ? playFaintVideo() : undefined), [unlocked]);
  return unlocked;
}

/**
 * Warns a player once at each table, until they close it or make a move. Only someone who can keep
 * another person waiting has a seat to lose.
 * @param {{session: import("./use-table.js").Session, maySleep: boolean}} props
 */
export function ScreenNotice({ session: { table, locals }, maySleep }) {
  const [told, setTold] = useState(() => recall("screenNotice", "") === table.id);
  const people = table.seats.filter(({ kind }) => kind !== "bot").length;
  const shown = maySleep && !told && locals.length > 0 && people > locals.length;
  function close() {
    remember("screenNotice", table.id);
    setTold(true);
  }
  const asked = useRef(table.decision);
  useEffect(() => {
    if (shown && asked.current !== null && asked.current !== table.decision) close();
    asked.current = table.decision;
  }, [table.decision]);
  if (!shown) return null;
  const warning = table.settings.stand_ins
    ? t("Your screen may go to sleep. Keep it on, or a bot plays for you until you are back.")
    : t("Your screen may go to sleep. Keep it on, or you may miss your turn.");
  return html`
    <div class="strip screen-notice">
      <p class="grow" role="status">${warning}</p>
      <${IconButton} icon="close" label=${t("Close")} onClick=${close} />
    </div>`;
}
