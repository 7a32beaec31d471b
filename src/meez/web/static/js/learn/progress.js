/** Where a learner is in a chapter. The address keeps it, for a reload or a shared link. */
import { keepInAddress } from "../address.js";
import { t } from "../i18n.js";
import { randomKey } from "../request.js";
import { recall, remember } from "../storage.js";
import { useLayoutEffect, useRef, useState } from "../ui.js";

/** The `step` in the address of a chapter's closing screen. */
const END = "end";

/** The keys of the chapters that this browser has finished. @param {string} game @returns {string[]} */
export const finishedChapters = (game) => recall(`lesson:${game}`, []);

/** The index of the step that the address asks for, or of the nearest one. @param {number} count */
function askedStep(count) {
  const asked = new URLSearchParams(location.search).get("step") ?? "";
  if (asked === END) return count;
  return Math.min(Math.max(Number.parseInt(asked, 10) || 1, 1), count) - 1;
}

/**
 * A move's JSON in one spelling: order, zeros and empty parts make no difference.
 * @param {unknown} value @returns {string}
 */
function spelling(value) {
  if (!value) return "";
  if (typeof value !== "object") return String(value);
  const parts = Array.isArray(value)
    ? value.map(spelling)
    : Object.entries(value).map(([key, part]) => spelling(part) && `${key}:${spelling(part)}`);
  const kept = parts.filter(Boolean).sort();
  return kept.length ? `(${kept})` : "";
}

/**
 * `remark` answers the learner's last tap. `draft` is new after a step back or a jump, so that
 * the board starts afresh.
 * @param {string} game @param {import("../api.js").Lesson} lesson
 */
export function useProgress(game, { chapter, steps }) {
  const [place, setPlace] = useState(() => ({
    at: askedStep(steps.length),
    forward: false,
    remark: "",
    draft: randomKey(),
  }));
  useLayoutEffect(
    () => keepInAddress({ chapter, step: place.at < steps.length ? place.at + 1 : END }),
    [place.at],
  );
  // A board may make two moves for one tap, before this page is drawn again.
  const now = useRef(place);
  /** @param {Partial<typeof place>} change */
  function update(change) {
    now.current = { ...now.current, remark: "", ...change };
    setPlace(now.current);
  }
  function advance() {
    const at = Math.min(now.current.at + 1, steps.length);
    if (at === steps.length)
      remember(`lesson:${game}`, [...new Set([...finishedChapters(game), chapter])]);
    update(steps[at]?.jump ? { at, forward: false, draft: randomKey() } : { at, forward: true });
  }
  /** @param {string} remark */
  const say = (remark) => update({ remark });
  /** @type {import("../board.js").BoardProps["play"]} */
  async function play(move, { more = [] } = {}) {
    const step = steps[now.current.at];
    if (step?.move && spelling(move) === spelling(step.move)) {
      advance();
      await new Promise((drawn) => setTimeout(drawn));
      if (more.length) await play(more[0], { more: more.slice(1) });
      return true;
    }
    say(
      step?.move_text
        ? t("Not this time. Follow the marks: {move}.", { move: step.move_text })
        : t("Read this step, then tap Next."),
    );
    return false;
  }
  const back = () =>
    update({ at: Math.max(0, now.current.at - 1), forward: false, draft: randomKey() });
  return { ...place, advance, back, play, say };
}
