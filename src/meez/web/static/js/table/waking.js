/**
 * The pages measure time with `performance.now()`, which no one can set. But it may stand still
 * while a phone sleeps, and the wall clock cannot tell a sleep from being put forward. So the wall
 * clock only raises the doubt, and the server says how much time is left.
 */

const CHECK_MS = 1000;
/** The clocks have parted by more than a timer could hide. */
const MOST_DRIFT_MS = 1000;
/** A page that has not run for this long may be reading old messages as new. */
const MOST_GAP_MS = 3000;

/**
 * Calls `onWake` when the page is in sight and may have missed some time.
 * @param {(slept: boolean) => void} onWake `slept` if the clocks disagree, so that nothing tells for how long
 * @returns {() => void} stops watching
 */
export function watchForWaking(onWake) {
  const offsetNow = () => Date.now() - performance.now();
  let offset = offsetNow();
  let checkedAt = performance.now();
  function check() {
    if (document.hidden) return;
    const slept = Math.abs(offsetNow() - offset) > MOST_DRIFT_MS;
    const paused = performance.now() - checkedAt > MOST_GAP_MS;
    checkedAt = performance.now();
    if (!slept && !paused) return;
    offset = offsetNow();
    onWake(slept);
  }
  const timer = setInterval(check, CHECK_MS);
  document.addEventListener("visibilitychange", check);
  return () => {
    clearInterval(timer);
    document.removeEventListener("visibilitychange", check);
  };
}
