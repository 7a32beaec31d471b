/** Moves that a player has chosen before the game asks for them. */
import { useLayoutEffect, useState } from "../ui.js";

/** @typedef {import("../board.js").BoardProps} BoardProps */
/** @typedef {import("../board.js").Move} Move */

/**
 * A move to send now, if any, and the plan from then on. A refusal leaves `ifRefused` instead.
 * @template Plan
 * @typedef {{move?: Move, plan: Plan, ifRefused?: Plan, continues?: boolean}} Step
 */

/**
 * Sends a plan's moves, each when the reader has a new decision and nothing is on its way.
 * @template Plan
 * @param {BoardProps} board
 * @param {(plan: Plan) => void} setPlan keeps the plan; from `useDraft`, it outlives a reload
 * @param {() => Step<Plan> | null} next the plan's step at this decision, or null to wait
 */
export function useQueue({ snapshot: { decision }, busy, play }, setPlan, next) {
  const [sending, setSending] = useState(false);
  // On a bad link, a move can be accepted before the page shows its result.
  const [answered, setAnswered] = useState(/** @type {number | null} */ (null));

  /** Starts or continues a plan. False if its move was refused. @param {Step<Plan>} step */
  async function send({ move, plan, ifRefused = plan, continues = false }) {
    setPlan(plan);
    if (!move) return true;
    setSending(true);
    const accepted = await play(move, { continues });
    if (accepted) setAnswered(decision);
    else setPlan(ifRefused);
    setSending(false);
    return accepted;
  }

  // Before the page is painted, so that no tap can come between two moves of a plan.
  useLayoutEffect(() => {
    if (busy || sending || decision === null || decision === answered) return;
    const step = next();
    if (step) send(step);
  });
  return { sending, send };
}

/**
 * The simplest plan: several moves for one tap. A refusal, or the end of the turn, drops the rest.
 * @param {BoardProps} board
 */
export function useMoveList(board) {
  const [rest, setRest] = useState(/** @type {Move[]} */ ([]));
  /** @param {Move[]} moves @returns {Step<Move[]>} */
  const first = ([move, ...plan]) => ({ move, plan, ifRefused: [] });
  const { sending, send } = useQueue(board, setRest, () =>
    rest.length ? { ...first(rest), continues: true } : null,
  );
  useLayoutEffect(() => {
    if (rest.length && board.snapshot.decision === null) setRest([]);
  });
  return {
    sending: sending || rest.length > 0,
    /** False if the first move was refused. @param {Move[]} moves */
    send: (moves) => send(first(moves)),
  };
}
