/** The whole board: the table above, the gate in the middle, and the reader's own corner below. */
import { html, useEffect, useMemo, useRef } from "../../js/ui.js";
import { Talk } from "../sheriff_common/talk.js";
import { catalogue } from "./catalogue.js";
import { RoundAndBonuses, ScoreBoard } from "./centre.js";
import { Dock } from "./dock.js";
import { Gate } from "./gate.js";
import { Players } from "./players.js";
import { Remarked, Secrets } from "./secrets.js";
import { stageEvent } from "./staging.js";

/** @import { BoardProps } from "../../js/board.d.ts" */
/** @import { Choices, View } from "./types.d.ts" */

/** @param {BoardProps<View, Choices>} props */
export function Board(props) {
  const { snapshot, fresh, mode, remark, focus, suggestion, bubbles } = props;
  const { rules, card_names: names, seat, view } = snapshot;
  const cards = useMemo(() => catalogue(rules, names, snapshot.board.plurals), [rules, names]);
  const lesson = focus && (suggestion ? "doing" : "reading");
  const table = { ...props, cards };
  const talking = Object.keys(bubbles).length > 0;
  const root = useRef(/** @type {HTMLElement | null} */ (null));

  useEffect(() => {
    for (const event of fresh) if (root.current) stageEvent(root.current, event, table);
  }, [fresh]);

  return html`
    <div class="sh-board" data-mode=${mode} data-step=${view.step} data-lesson=${lesson}
      data-players=${view.players.length} data-decision=${snapshot.decision} ref=${root}>
      <${RoundAndBonuses} table=${table} />
      <${Players} table=${table} />
      ${
        talking
          ? html`<${Talk} bubbles=${bubbles} players=${view.players.length} />`
          : html`<${ScoreBoard} scores=${view.players.map((player) => player.board_score)} />`
      }
      <${Gate} table=${table} />
      ${mode === "play" && seat !== null && html`<${Dock} table=${table} seat=${seat} />`}
      ${remark && html`<${Remarked} table=${table} remark=${remark} />`}
      ${mode === "replay" && !remark && html`<${Secrets} table=${table} />`}
    </div>`;
}
