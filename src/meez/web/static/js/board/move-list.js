/**
 * Several moves for one tap. The table makes all or none, and one take-back undoes them.
 * @param {import("../board.js").BoardProps} board
 */
export const useMoveList = ({ busy, play }) => ({
  sending: busy,
  /** False if they were refused. @param {import("../board.js").Move[]} moves */
  send: async ([move, ...more]) => !move || play(move, { more }),
});
