/** What players have just said. It has a row of its own, so that it covers nothing. */
import { html } from "../../js/ui.js";
import { Portrait } from "./art.js";

/**
 * A screen reader hears the chat itself.
 * @param {{bubbles: Record<number, string>, players: number}} props
 */
export function Talk({ bubbles, players }) {
  const seats = Object.keys(bubbles).map(Number);
  const room = { "--before": Math.min(...seats), "--after": players - 1 - Math.max(...seats) };
  return html`
    <div class="sh-talk" style=${room} aria-hidden="true">
      ${seats.map(
        (seat) => html`
          <p class="sh-bubble" key=${`${seat} ${bubbles[seat]}`} data-speaker=${seat}>
            <${Portrait} seat=${seat} mood="sly" /><span dir="auto">${bubbles[seat]}</span>
          </p>`,
      )}
    </div>`;
}
