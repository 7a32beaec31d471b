/** The whole board: the stalls above, the suitcases at the gate, and the reader's corner below. */
import { classes, html, useEffect, useMemo, useRef } from "../../js/ui.js";
import { Talk } from "../sheriff_common/talk.js";
import { botLines } from "./bot-lines.js";
import { catalogue } from "./catalogue.js";
import { Centre } from "./centre.js";
import { Crowning } from "./crowning.js";
import { Dock } from "./dock.js";
import { Gate } from "./gate.js";
import { Players } from "./players.js";
import { Remarked, Secrets } from "./secrets.js";
import { stageEvent } from "./staging.js";

/** @import { BoardProps } from "../../js/board.d.ts" */
/** @import { Choices, View } from "./types.d.ts" */

/** @param {BoardProps<View, Choices>} props */
export function Board(props) {
  const { snapshot, events, scene, fresh, mode, remark, focus, suggestion } = props;
  const { rules, card_names: names, seat, view } = snapshot;
  const cards = useMemo(() => catalogue(rules, names, snapshot.board.plurals), [rules, names]);
  const table = { ...props, cards };
  const bubbles = { ...botLines(snapshot, scene), ...props.bubbles };
  const crowning = view.phase === "crowning";
  const root = useRef(/** @type {HTMLElement | null} */ (null));

  useEffect(() => {
    for (const event of fresh) if (root.current) stageEvent(root.current, event, table);
  }, [fresh]);

  return html`
    <div class=${classes("sh-board sb-board", view.players.length > 3 && "crowded")}
      data-mode=${mode} data-phase=${view.phase}
      data-lesson=${focus && (suggestion ? "doing" : "reading")}
      data-players=${view.players.length} data-decision=${snapshot.decision} ref=${root}>
      <${Centre} table=${table} />
      <${Players} table=${table} />
      ${
        crowning
          ? html`<${Crowning} snapshot=${snapshot} scene=${scene} events=${events} />`
          : html`<${Gate} table=${table}>
              ${Object.keys(bubbles).length > 0 && html`<${Talk} bubbles=${bubbles} players=${view.players.length} />`}
            <//>`
      }
      ${mode === "play" && seat !== null && !crowning && html`<${Dock} table=${table} seat=${seat} />`}
      ${remark && html`<${Remarked} table=${table} remark=${remark} />`}
      ${mode === "replay" && !remark && !crowning && html`<${Secrets} table=${table} />`}
    </div>`;
}
