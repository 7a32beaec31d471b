import { address } from "../address.js";
import { Scores } from "../after/scores.js";
import { useBoard, useGames } from "../games.js";
import { NewTable } from "../home/new-table.js";
import { fraction, t } from "../i18n.js";
import { Icon, IconButton } from "../parts/icon.js";
import { Splash, useTitle } from "../parts/site.js";
import { toast } from "../parts/toast.js";
import { randomKey, request, useLoaded } from "../request.js";
import { BackLink, Frame, OFF_TABLE, Stage, useHelp, useWide } from "../table/frame.js";
import { withFullLogs } from "../table/history.js";
import { frameAt } from "../table/lingering.js";
import { Announcer, Log } from "../table/log.js";
import { useFrameMoment } from "../table/staging.js";
import { TableCall } from "../table/table-call.js";
import { useSettling } from "../taps.js";
import { html, useEffect, useMemo, useRef, useState } from "../ui.js";

/** The table whose lobby sent the learner here. */
const table = new URLSearchParams(location.search).get("table")?.match(/^[\w-]+$/)?.[0];
const exit = address(table ? `t/${table}` : "");

/**
 * A move's JSON in one spelling: order, zeros and empty parts make no difference.
 * @param {unknown} value @returns {string}
 */
function spelling(value) {
  if (!value) return "";
  if (typeof value !== "object") return String(value);
  const parts = Array.isArray(value)
    ? value.map(spelling)
    : Object.entries(value).map(([key, part]) => spelling(part) && `${key}:${spelling(part)}`);
  const kept = parts.filter(Boolean).sort();
  return kept.length ? `(${kept})` : "";
}

/** Where the learner is. `draft` is new after a step back, so that the board starts afresh. @param {import("../api.js").Lesson["steps"]} steps */
function useProgress(steps) {
  const [place, setPlace] = useState(() => ({
    at: 0,
    forward: false,
    missed: false,
    draft: randomKey(),
  }));
  // A board may make two moves for one tap, before this page is drawn again.
  const now = useRef(place);
  /** @param {Partial<typeof place>} change */
  function update(change) {
    now.current = { ...now.current, missed: false, ...change };
    setPlace(now.current);
  }
  const advance = () => update({ at: now.current.at + 1, forward: true });
  /** @type {import("../board.js").BoardProps["play"]} */
  async function play(move, { more = [] } = {}) {
    const expected = steps[now.current.at]?.move;
    if (expected && spelling(move) === spelling(expected)) {
      advance();
      await new Promise((drawn) => setTimeout(drawn));
      if (more.length) await play(more[0], { more: more.slice(1) });
      return true;
    }
    update({ missed: Boolean(expected) });
    toast(
      expected
        ? t("In a real game that is up to you. Here, follow the step.")
        : t("Read this step, then tap Next."),
    );
    return false;
  }
  const back = () =>
    update({ at: Math.max(0, now.current.at - 1), forward: false, draft: randomKey() });
  return { ...place, advance, back, play };
}

/** Outlines the part of the board that a step speaks of. @param {string | null | undefined} focus @param {number} at */
function usePointer(focus, at) {
  useEffect(() => {
    const parts = focus
      ? [...document.querySelectorAll(`[data-focus~="${CSS.escape(focus)}"]`)]
      : [];
    for (const part of parts) part.setAttribute("data-pointed", "");
    parts[0]?.scrollIntoView({ block: "nearest" });
    return () => {
      for (const part of parts) part.removeAttribute("data-pointed");
    };
  }, [focus, at]);
}

/** @param {{steps: import("../api.js").Lesson["steps"], progress: ReturnType<typeof useProgress>}} props */
function Coach({ steps, progress: { at, missed, advance, back } }) {
  const { text, move } = steps[at];
  return html`
    <section class="coach" aria-label=${t("Lesson")} data-settling=${useSettling(at)}>
      <progress max=${steps.length} value=${at + 1} aria-label=${fraction(at + 1, steps.length)} />
      <p aria-live="polite"><span key=${at}>${text}</span></p>
      <div class="coach-buttons">
        ${
          move
            ? missed &&
              html`<button type="button" class="button" onClick=${advance}>${t("Do it for me")}</button>`
            : html`<button type="button" class="button primary" onClick=${advance}>${t("Next")}</button>`
        }
        ${at > 0 && html`<${IconButton} icon="undo" label=${t("Previous step")} onClick=${back} />`}
      </div>
    </section>`;
}

/** @param {{game: import("../api.js").GameInfo, last: import("../api.js").Table}} props */
function Graduation({ game, last }) {
  const [company, setCompany] = useState("");
  return html`
    <div class="results graduation stack">
      <div class="winners">
        <div class="winners-crown"><${Icon} name="learn" /></div>
        <h2>${t("You are ready to play!")}</h2>
      </div>
      ${table && html`<a class="button primary large" href=${exit}>${t("Back to your table")}</a>`}
      <button type="button" class="button large ${table ? "" : "primary"}" onClick=${() => setCompany("bots")}>
        ${t("Play with bots")}
      </button>
      <button type="button" class="button large" onClick=${() => setCompany("friends")}>${t("Play with friends")}</button>
      ${last.outcome && html`<${Scores} names=${last.names} outcome=${last.outcome} />`}
    </div>
    ${company && html`<${NewTable} game=${game} alone=${company === "bots"} onClose=${() => setCompany("")} />`}`;
}

/**
 * @param {{lesson: import("../api.js").Lesson, board: import("../board.js").BoardModule,
 *   game: import("../api.js").GameInfo}} props
 */
function Lesson({ lesson: { steps, rulebook }, board, game }) {
  const frames = useMemo(() => withFullLogs(steps.map(({ snapshot }) => snapshot)), [steps]);
  const progress = useProgress(steps);
  const step = steps.at(progress.at);
  const at = Math.min(progress.at, frames.length - 1);
  // A step that asks for a move needs the position that it is made in.
  const frame = useMemo(
    () => frameAt(frames, at, board, progress.forward, (index) => !steps[index].move),
    [at],
  );
  const { skip, ...moment } = useFrameMoment(frame, progress.forward, board);
  const { snapshot, events, fresh } = moment;
  const help = useHelp(() => ({ value: rulebook, retry() {} }), board, game.parts);
  const wide = useWide();
  useTitle(t("Learn {game}", { game: game.title }));
  usePointer(step?.focus, progress.at);
  const coach = step && html`<${Coach} steps=${steps} progress=${progress} />`;
  const side = html`${coach}<h2>${t("Log")}</h2><${Log} events=${events} />`;
  return html`
    <${Frame} status=${snapshot.outcome?.ending_text ?? board.status(snapshot, moment.scene)} urgent=${Boolean(step?.move) && !skip}
      asking=${snapshot.decision} skip=${step && skip}
      start=${html`<${BackLink} to=${exit} />`} end=${help.button} side=${wide && side}>
      ${table && html`<${TableCall} id=${table} />`}
      ${!wide && coach}
      <${Stage}>
        ${
          step
            ? html`<${board.Board} key=${progress.draft} ...${OFF_TABLE} ...${moment}
                mode="play" play=${progress.play} suggestion=${skip ? null : step.move} focus=${step.focus}
                explain=${help.explain} draftKey=${progress.draft} />`
            : html`<${Graduation} game=${game} last=${frames[at]} />`
        }
      <//>
      <${Announcer} events=${fresh} />
    <//>
    ${help.sheet}`;
}

/** @param {{game: string}} props */
export function Page({ game }) {
  const lesson = useLoaded(() => request(`games/${game}/lesson`), []);
  const [board, games] = [useBoard(game), useGames()];
  const info = games.value?.find(({ name }) => name === game);
  if (!lesson.value || !board.value || !info) {
    return html`<${Splash} error=${lesson.error ?? board.error ?? games.error} />`;
  }
  return html`<${Lesson} lesson=${lesson.value} board=${board.value} game=${info} />`;
}
