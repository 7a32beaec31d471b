import { fraction, t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icon.js";
import { divertToasts } from "../parts/toast.js";
import { useSettling } from "../taps.js";
import { classes, html, useLayoutEffect, useRef } from "../ui.js";
import { Ruling } from "./ruling.js";

/** @param {{step: import("../api.js").LessonStep}} props */
const StepText = ({ step: { text, ruling } }) =>
  html`${text}${ruling && html` <${Ruling} text=${ruling} />`}`;

/**
 * With large text only its icon shows.
 * @param {{action: "next" | "help", icon: import("../parts/icon.js").IconName, label: string,
 *   onClick: () => void}} props
 */
const Onward = ({ action, icon, label, onClick }) => html`
  <button type="button" class=${classes("button coach-onward", action === "next" && "primary")}
    data-action=${action} aria-label=${label} onClick=${onClick}>
    <span>${label}</span><${Icon} name=${icon} />
  </button>`;

/**
 * A step's words and buttons. While the board is `behind`, the words would tell what is to come.
 * @param {{title: string, steps: import("../api.js").LessonStep[], behind: boolean,
 *   progress: ReturnType<typeof import("./progress.js").useProgress>, onChapters: () => void}} props
 */
export function Coach({ title, steps, behind, progress, onChapters }) {
  const { at, remark, advance, back, say } = progress;
  const step = steps[at];
  const words = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => divertToasts(say), []);
  // With large text the words scroll: a step is read from its start, and a remark ends them.
  useLayoutEffect(() => {
    words.current?.scrollTo(0, remark ? words.current.scrollHeight : 0);
  }, [at, remark]);

  const onward = step.move
    ? remark &&
      html`<${Onward} action="help" icon="skip" label=${t("Do it for me")} onClick=${advance} />`
    : html`<${Onward} action="next" icon="next" label=${t("Next")} onClick=${advance} />`;
  return html`
    <section class="coach" aria-label=${t("Lesson")} data-settling=${useSettling(`${at} ${behind}`)}>
      <progress max=${steps.length} value=${at + 1} aria-label=${fraction(at + 1, steps.length)} />
      <h2>${title}</h2>
      <div class="coach-words" ref=${words} tabindex="0" aria-live="polite">
        <p class="coach-step" key=${at}>
          ${behind ? html`<i>${t("Watch the board…")}</i>` : html`<${StepText} step=${step} />`}
        </p>
        ${remark && html`<p class="coach-remark">${remark}</p>`}
      </div>
      <div class="coach-buttons">
        ${!behind && onward}
        <${IconButton} icon="undo" label=${t("Previous step")} disabled=${at === 0} data-action="back" onClick=${back} />
        <${IconButton} icon="log" label=${t("Chapters")} data-action="chapters" onClick=${onChapters} />
      </div>
    </section>`;
}
