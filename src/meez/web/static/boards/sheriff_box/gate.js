/** The city gate: the suitcases that wait there, or the scene that has taken it over. */
import { t } from "../../js/i18n.js";
import { classes, html } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";
import { NewRound, Shut } from "../sheriff_common/figure.js";
import { VerdictScene } from "../sheriff_common/verdict-scene.js";
import { isVerdict } from "../sheriff_common/verdicts.js";
import { Handover } from "./handover.js";
import { readVerdict } from "./merchants.js";
import { Queue } from "./queue.js";
import { featured } from "./scenes.js";

/** @import { GameEvent } from "../../js/board.d.ts" */
/** @import { Table } from "./types.d.ts" */

/** @param {{table: Table, event: GameEvent}} props */
function Scene({ table, event }) {
  if (event.type === "round_began") return html`<${NewRound} table=${table} event=${event} />`;
  if (!isVerdict(event)) return html`<${Handover} table=${table} event=${event} />`;
  const verdict = readVerdict(event);
  return html`
    <${VerdictScene} table=${table} verdict=${verdict} suspense=${Boolean(table.scene?.suspense)}
      fine=${t("Penalty: {count}", { count: verdict.paid })}>
      <ul class="sh-seizures"><li><${Picture} name="seized" />${t("to the discards")}</li></ul>
    <//>`;
}

/** @param {{table: Table, children?: unknown}} props the children are table talk */
export function Gate({ table, children }) {
  const event = featured(table);
  const shut = !event && table.snapshot.view.phase === "over";
  return html`
    <section class=${classes("sh-gate sb-gate", (event || shut) && "staging", children ? "talking" : "")} data-focus="gate verdict"
      aria-label=${t("The city gate")}>
      <div class="sh-backdrop">
        ${event && html`<${Scene} key=${`${event.version} ${event.type} ${event.seat}`} table=${table} event=${event} />`}
        ${shut && html`<${Shut} table=${table} />`}
      </div>
      <${Queue} table=${table} />
      ${children}
    </section>`;
}
