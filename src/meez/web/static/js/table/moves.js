import { t } from "../i18n.js";
import { toast } from "../parts/toast.js";
import { succeeds } from "../request.js";
import { useEffect, useRef, useState } from "../ui.js";

/** The slowest hint takes a second, but may wait its turn behind other tables' bots. */
const HINT_MS = 45_000;

/** @typedef {import("./use-table.js").Session} Session */
/** @typedef {import("../board.js").BoardProps} BoardProps */

/** The decision that may be taken back, until its timer is nearly out. @param {Session} session */
function useTakeBack({ table: { take_back, take_back_seconds }, receivedAt }) {
  const [lapsed, lapse] = useState(0);
  useEffect(() => {
    if (take_back_seconds === null) return;
    const left = receivedAt + 1000 * take_back_seconds - performance.now();
    const timer = setTimeout(() => lapse(receivedAt), left);
    return () => clearTimeout(timer);
  }, [receivedAt]);
  return lapsed === receivedAt ? null : take_back;
}

/**
 * What a board's controls do, one thing at a time. Each acts for the decision that it was drawn for.
 * @param {Session} session @param {Session["table"]} shown @param {() => void} onMove
 * @returns {Pick<BoardProps, "busy" | "play" | "plan" | "setPlan" | "takeBack">}
 */
export function useMoves(session, shown, onMove) {
  const { act, staging } = session;
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  const takenBack = useTakeBack(session);
  const { decision } = shown;

  /** @param {import("../api.js").Action} action */
  async function send(action) {
    if (sending.current) return false;
    sending.current = true;
    setBusy(true);
    const accepted = await act(action);
    sending.current = false;
    setBusy(false);
    return accepted;
  }

  /** @type {BoardProps["play"]} */
  async function play(move, options) {
    if (decision === null) {
      if (staging?.behind) staging.skip();
      else toast(t("You have nothing to decide just now."));
      return false;
    }
    staging?.skip();
    onMove();
    const accepted = await send({ ...options, type: "move", decision, move });
    if (accepted) staging?.passOver(decision);
    return accepted;
  }

  /** @type {NonNullable<BoardProps["takeBack"]>} */
  function takeBack(instead) {
    // A board may pass this as a button's handler, and then it gets an event.
    const { move, plan } = instead ?? {};
    return send({ type: "take_back", decision: takenBack, move, plan });
  }

  return {
    busy,
    play,
    plan: shown.plan,
    setPlan: (plan) => send({ type: "plan", version: shown.version, plan }),
    takeBack: takenBack === null ? null : takeBack,
  };
}

/** The coach's move for the decision on show, once asked for. @param {Session} session @param {number | null} decision */
export function useHint({ connection }, decision) {
  const [given, setGiven] = useState(/** @type {import("../api.js").Hint | null} */ (null));
  const [thinking, setThinking] = useState(false);
  async function ask() {
    if (thinking) return;
    if (decision === null) return toast(t("You have nothing to decide just now."));
    setThinking(true);
    await succeeds(connection.ask("hint", { body: {}, patience: HINT_MS }).then(setGiven));
    setThinking(false);
  }
  const hint = given?.decision === decision ? given : null;
  return { hint, thinking, ask, dismiss: () => setGiven(null) };
}
