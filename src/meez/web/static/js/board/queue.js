import { useLayoutEffect, useState } from "../ui.js";

/** @typedef {import("../board.js").Move} Move */

/**
 * Several moves for one tap, which one take-back undoes. Each is sent when the reader has a new
 * decision. A refusal, or the end of their turn, drops the rest.
 * @param {import("../board.js").BoardProps} board
 */
export function useMoveList({ snapshot: { decision }, busy, play }) {
  const [rest, setRest] = useState(/** @type {Move[]} */ ([]));
  const [sending, setSending] = useState(false);
  // On a bad link, a move can be accepted before the page shows its result.
  const [answered, setAnswered] = useState(/** @type {number | null} */ (null));

  /** @param {Move[]} moves @param {boolean} continues */
  async function sendFirst([move, ...later], continues) {
    if (!move) return true;
    setRest(later);
    setSending(true);
    const accepted = await play(move, { continues });
    if (accepted) setAnswered(decision);
    else setRest([]);
    setSending(false);
    return accepted;
  }

  // Before the page is painted, so that no tap can come between two of the moves.
  useLayoutEffect(() => {
    if (!rest.length) return;
    if (decision === null) setRest([]);
    else if (!busy && !sending && decision !== answered) sendFirst(rest, true);
  });
  return {
    sending: sending || rest.length > 0,
    /** False if the first move was refused. @param {Move[]} moves */
    send: (moves) => sendFirst(moves, false),
  };
}
