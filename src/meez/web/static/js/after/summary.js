import { t } from "../i18n.js";
import { html, useMemo } from "../ui.js";
import { Chart } from "./chart.js";

/**
 * How a game went: the scores over time, and whatever its board has to add.
 * @param {{frames: import("../api.js").Replay["first"][], board: import("../board.js").BoardModule,
 *   cursor?: number, onPick?: (at: number) => void}} props `frames` are from `framesOf`
 */
export function Summary({ frames, board, cursor, onPick }) {
  const last = frames[frames.length - 1];
  const points = useMemo(
    () => frames.map(({ standing }, at) => ({ at, values: standing })),
    [frames],
  );
  return html`
    <div class="story stack">
      <${Chart} title=${t("Scores over the game")} names=${last.names} points=${points}
        cursor=${cursor} onPick=${onPick} />
      ${board.Epilogue && html`<${board.Epilogue} snapshot=${last} events=${last.events} />`}
    </div>`;
}
