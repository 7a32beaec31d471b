/** The bar under the thumb: the reader's dice, what to decide, and the buttons for it. */
import { t } from "../../js/i18n.js";
import { Confirm } from "../../js/parts/confirm.js";
import { Icon, IconButton } from "../../js/parts/icon.js";
import { toast } from "../../js/parts/toast.js";
import { classes, html, useState } from "../../js/ui.js";
import { Means } from "./means.js";
import { recap } from "./recap.js";
import { interlude } from "./words.js";

/** @import { Action, Choice, Props } from "./types.js" */

/** @param {{action: Action, main: boolean, onPress: () => void}} props */
function Button({ action: { name, label, refusal, pressed, suggested }, main, onPress }) {
  const loud = main && !["done", "change", "back", "plan"].includes(name);
  return html`
    <button type="button" data-action=${name} aria-disabled=${Boolean(refusal)}
      class=${classes("button", main && "tv-main-action", loud && "primary", suggested && "suggested")}
      aria-pressed=${pressed} onClick=${onPress}>
      ${pressed !== undefined && html`<span class="tv-box"><${Icon} name="check" /></span>`}${label}
    </button>`;
}

/** @param {{board: Props, seat: number, choice: Choice | null}} props */
export function Dock({ board, seat, choice }) {
  const { snapshot, events, busy, explain } = board;
  const { view } = snapshot;
  const { actions = [], subject } = choice ?? {};
  const [asked, ask] = useState("");
  /** @param {Action} action */
  const question = (action) => `${view.round} ${view.phase} ${action.name}`;
  const doubted = actions.find((action) => action.warning && question(action) === asked);

  /** @param {Action} action */
  function press(action) {
    if (busy) return;
    if (action.refusal) toast(action.refusal);
    else if (action.warning) ask(question(action));
    else action.run();
  }

  const lately = subject ? "" : recap(snapshot, events, seat);
  const idle = view.to_move.length
    ? t("The next phase begins when everyone has finished.")
    : interlude(view);
  // A tap on a die changes the words and buttons below it, and the next die must stay where it is.
  const steady = view.phase === "serve" && choice !== null;
  const oneButton = !subject && !steady && actions.length < 2;
  return html`
    <section class=${classes("dock tv-dock", oneButton && "tv-one-button", steady && "tv-steady")}
      aria-label=${t("Your dice and your decision")} data-focus="dock"
      data-phase=${view.phase} aria-busy=${busy}>
      <div class="tv-tray" data-tavern=${seat}>
        ${choice?.dice ?? html`<${Means} snapshot=${snapshot} seat=${seat} />`}
      </div>
      ${lately && html`<p class="tv-news">${lately}</p>`}
      <div class="tv-prompt">
        <p class="grow" aria-live="polite">${choice?.prompt ?? idle}</p>
        ${
          subject &&
          html`
            <div class="tv-tools">
              <${IconButton} icon="info" label=${t("About the {card}", { card: subject.card.name })}
                onClick=${() => explain(subject.card.kind)} />
              <${IconButton} icon="close" label=${t("Put the card back")} data-action="drop"
                onClick=${subject.drop} />
            </div>`
        }
      </div>
      <div class="tv-actions">
        ${actions.map((action, at) => {
          // One element is the main button throughout, so that it keeps the focus.
          const main = at === actions.length - 1;
          return html`<${Button} key=${main ? "main" : action.name} action=${action} main=${main}
            onPress=${() => press(action)} />`;
        })}
      </div>
      ${
        doubted?.warning &&
        html`
          <${Confirm} title=${doubted.warning.title} action=${doubted.warning.action}
            onConfirm=${doubted.run} onClose=${() => ask("")}>
            <p>${doubted.warning.text}</p>
          <//>`
      }
    </section>`;
}
