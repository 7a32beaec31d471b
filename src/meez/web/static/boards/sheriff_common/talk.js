/** What players have just said. It has a row of its own, so that it covers nothing. */
import { t } from "../../js/i18n.js";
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

/**
 * A few of the board's phrases, each said with one tap.
 * @param {{say: ((key: string) => void) | null, words: Record<string, string>, keys: string[]}} props
 */
export function Phrases({ say, words, keys }) {
  if (!say) return null;
  return html`
    <div class="sh-phrases" role="group" aria-label=${t("Say something")}>
      ${keys.map((key) => html`<button type="button" key=${key} onClick=${() => say(key)}>${words[key]}</button>`)}
    </div>`;
}
