/** The coins of an offer, a demand or a bounty. Choosing them sends it. */
import { number, t } from "../../js/i18n.js";
import { toast } from "../../js/parts/toast.js";
import { wholeNumber } from "../../js/typed.js";
import { classes, html, useState } from "../../js/ui.js";
import { Picture } from "../sheriff_common/art.js";

/** With more coins than this, the buttons stop at `MOST_BESIDE_FIELD` and the rest are typed. */
const MOST_BUTTONS = 50;
const MOST_BESIDE_FIELD = 20;

/**
 * @typedef {{least: number, most: number, label: (coins: number) => string,
 *   onPick: (coins: number) => void}} Choice
 */

/** @param {Choice} props */
function TypedAmount({ least, most, label, onPick }) {
  const [typed, type] = useState("");
  const coins = wholeNumber(typed);
  const allowed = coins >= least && coins <= most;
  /** @param {Event} event */
  function submit(event) {
    event.preventDefault();
    if (allowed) onPick(coins);
    else toast(t("Choose a whole number from {least} to {most}.", { least, most }));
  }
  const name = t("Up to {most}", { most });
  return html`
    <form class="sb-typed" onSubmit=${submit}>
      <input type="text" inputmode="numeric" autocomplete="off" aria-label=${name} placeholder=${name} value=${typed}
        onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ event) => type(event.currentTarget.value)} />
      <button class="button" aria-disabled=${!allowed}>${allowed ? label(coins) : t("Type the coins")}</button>
    </form>`;
}

/** A button for each amount. @param {Choice & {title: string, suggested?: number | null}} props */
export function Amounts({ title, suggested, ...choice }) {
  const { least, most, label, onPick } = choice;
  const last = most > MOST_BUTTONS ? MOST_BESIDE_FIELD : most;
  const amounts = Array.from({ length: last - least + 1 }, (_, at) => least + at);
  if (suggested && suggested > last) amounts.push(suggested);
  // With no coins to choose among, the one button says what it sends.
  const lone = most === 0;
  return html`
    ${!lone && html`<h3><${Picture} name="coin" />${title}</h3>`}
    <div class=${classes("sb-amounts", lone && "lone")} role="group" aria-label=${title}>
      ${amounts.map(
        (coins) => html`
          <button type="button" class=${classes(coins === suggested && "suggested")} data-coins=${coins}
            aria-label=${coins === suggested ? `${label(coins)}. ${t("Suggested")}` : label(coins)}
            onClick=${() => onPick(coins)}>${lone ? label(coins) : number(coins)}</button>`,
      )}
    </div>
    ${last < most && html`<${TypedAmount} ...${choice} />`}`;
}
