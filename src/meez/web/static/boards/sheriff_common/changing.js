/** A number that shows what a step of the game did to it. */
import { number, signed } from "../../js/i18n.js";
import { classes, html, useRef } from "../../js/ui.js";

/** @import { Table } from "./types.d.ts" */

/**
 * A jump or a take-back is no gain or loss: only an event of the types in `by` is.
 * @param {{value: number, table: Table, by: string[]}} props
 */
export function Changing({ value, table: { events, fresh }, by }) {
  const drawn = useRef({ value, latest: events.at(-1), change: 0 });
  const was = drawn.current;
  if (value !== was.value || events.at(-1) !== was.latest) {
    const stepped = fresh.length > 0 && events.at(-1 - fresh.length) === was.latest;
    const earned = stepped && fresh.some(({ type }) => by.includes(type));
    // A step that changes no figure lets the last one's float finish.
    const kept = stepped && value === was.value ? was.change : 0;
    drawn.current = { value, latest: events.at(-1), change: earned ? value - was.value : kept };
  }
  const { change } = drawn.current;
  return html`
    <span class="sh-changing">
      ${number(value)}
      ${change !== 0 && html`<i key=${value} class=${classes("sh-change", change < 0 && "loss")} data-change=${signed(change)} />`}
    </span>`;
}
