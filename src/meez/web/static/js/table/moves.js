import { t } from "../i18n.js";
import { toast } from "../parts/toast.js";
import { succeeds } from "../request.js";
import { useRef, useState } from "../ui.js";

/** The slowest hint takes a second, but may wait its turn behind other tables' bots. */
const HINT_MS = 45_000;

/** @typedef {import("./use-table.js").Session} Session */

/** Moves and take-backs, one at a time, so that a double tap cannot answer the next decision. @param {Session} session */
export function useMoves({ table, now, act }) {
  const [busy, setBusy] = useState(false);
  const sending = useRef(false);
  /** @param {import("../api.js").Action} action */
  async function send(action) {
    if (sending.current) return false;
    if (action.decision === null) {
      toast(t("You have nothing to decide just now."));
      return false;
    }
    sending.current = true;
    setBusy(true);
    const accepted = await act(action);
    sending.current = false;
    setBusy(false);
    return accepted;
  }
  const takeBack = () => send({ type: "take_back", decision: now()?.take_back ?? null });
  return {
    busy,
    /** @param {import("../board.js").Move} move */
    play: (move) => send({ type: "move", decision: now()?.decision ?? null, move }),
    takeBack: table.take_back === null ? null : takeBack,
  };
}

/** The coach's move for the open decision, once asked for. @param {Session} session */
export function useHint({ table, connection }) {
  const [given, setGiven] = useState(
    /** @type {(import("../api.js").Hint & {seat: unknown}) | null} */ (null),
  );
  const [thinking, setThinking] = useState(false);
  async function ask() {
    if (thinking) return;
    if (table.decision === null) return toast(t("You have nothing to decide just now."));
    setThinking(true);
    const asking = connection.ask("hint", { body: {}, patience: HINT_MS });
    await succeeds(asking.then((hint) => setGiven({ ...hint, seat: table.seat })));
    setThinking(false);
  }
  const current = given?.decision === table.decision && given.seat === table.seat;
  return { hint: current ? given : null, thinking, ask, dismiss: () => setGiven(null) };
}
