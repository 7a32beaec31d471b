import { address, keepInAddress } from "../address.js";
import { gameNamed, useBoard } from "../games.js";
import { t } from "../i18n.js";
import { ChapterEnd, Chapters } from "../learn/chapters.js";
import { Coach } from "../learn/coach.js";
import { usePointer } from "../learn/pointer.js";
import { useProgress } from "../learn/progress.js";
import { Splash, useTitle } from "../parts/site.js";
import { Refusal, request, useLoaded } from "../request.js";
import { BackLink, Frame, OFF_TABLE, Stage, useHelp, useSheets, useWide } from "../table/frame.js";
import { withFullLogs } from "../table/history.js";
import { frameAt } from "../table/lingering.js";
import { Announcer, Log } from "../table/log.js";
import { useFrameMoment } from "../table/staging.js";
import { TableCall } from "../table/table-call.js";
import { html, useMemo, useState } from "../ui.js";

/** @param {string} name */
const asked = (name) => new URLSearchParams(location.search).get(name);

/**
 * @param {{lesson: import("../api.js").Lesson, board: import("../board.js").BoardModule,
 *   game: import("../api.js").GameInfo, open: (key: string) => void}} props
 */
function Chapter({ board, ...props }) {
  const { game, lesson } = props;
  const { steps, rulebook } = lesson;
  const title = lesson.chapters.find(({ key }) => key === lesson.chapter)?.title;
  // The table whose lobby sent the learner here.
  const table = asked("table")?.match(/^[\w-]+$/)?.[0];
  const exit = address(table ? `t/${table}` : "");
  const frames = useMemo(() => withFullLogs(steps.map(({ snapshot }) => snapshot)), [steps]);
  const progress = useProgress(game.name, lesson);
  const step = steps.at(progress.at);
  const at = Math.min(progress.at, frames.length - 1);
  // A step that asks for a move needs the position that it is made in.
  const frame = useMemo(
    () => frameAt(frames, at, board, progress.forward, (index) => !steps[index].move),
    [at],
  );
  const { skip, ...moment } = useFrameMoment(frame, progress.forward, board);
  const { snapshot, events, fresh } = moment;
  // What was tapped during a step that only explains is dropped, or the next step's taps would undo it.
  const lastRead = steps.map(({ move }, index) => !move && index < at).lastIndexOf(true);
  const help = useHelp(() => ({ value: rulebook, retry() {} }), board, game.parts);
  const sheets = useSheets();
  const wide = useWide();
  useTitle(`${t("Learn {game}", { game: game.title })} · ${title}`);
  usePointer(skip ? null : step?.focus, progress.at);
  const coach =
    step &&
    html`<${Coach} title=${title} steps=${steps} progress=${progress} behind=${Boolean(skip)}
      onChapters=${() => sheets.show("chapters")} />`;
  const side = html`${coach}<h2>${t("Log")}</h2><${Log} events=${events} />`;
  const status = step
    ? (snapshot.outcome?.ending_text ?? board.status(snapshot, moment.scene))
    : title;
  return html`
    <${Frame} status=${status} urgent=${Boolean(step?.move) && !skip}
      asking=${`${snapshot.decision} ${!step}`} skip=${step && skip}
      start=${html`<${BackLink} to=${exit} />`} end=${help.button} side=${wide && side}>
      ${table && html`<${TableCall} id=${table} />`}
      ${!wide && coach}
      <${Stage} key=${!step}>
        ${
          step
            ? html`<${board.Board} key=${progress.draft} ...${OFF_TABLE} ...${moment}
                mode="play" play=${progress.play} suggestion=${skip ? null : step.move} focus=${step.focus}
                explain=${help.explain} draftKey=${`${progress.draft}:${lastRead}`} />`
            : html`<${ChapterEnd} ...${props} last=${frames[at]} tableAddress=${table && exit} />`
        }
      <//>
      <${Announcer} events=${fresh} />
    <//>
    ${sheets.sheet("chapters", t("Chapters"), () => html`<${Chapters} ...${props} />`)}
    ${help.sheet}`;
}

/**
 * A link to a chapter that the lesson does not have opens the first run.
 * @param {string} game @param {string | null} chapter @returns {Promise<import("../api.js").Lesson>}
 */
async function load(game, chapter) {
  const path = `games/${game}/lesson`;
  if (!chapter) return request(path);
  try {
    return await request(`${path}?chapter=${encodeURIComponent(chapter)}`);
  } catch (error) {
    if (!(error instanceof Refusal && error.status === 404)) throw error;
    keepInAddress({ chapter: null, step: null });
    return request(path);
  }
}

/** @param {{game: string}} props */
export function Page({ game }) {
  // A new object for each choice, so that choosing the open chapter starts it again.
  const [chosen, choose] = useState(() => ({ key: asked("chapter") }));
  const lesson = useLoaded(() => load(game, chosen.key), [chosen]);
  const board = useBoard(game);
  const info = gameNamed(game);
  /** @param {string} key */
  function open(key) {
    keepInAddress({ chapter: key, step: null });
    choose({ key });
  }
  if (!lesson.value || !board.value || !info) {
    return html`<${Splash} error=${lesson.error ?? board.error} />`;
  }
  return html`<${Chapter} lesson=${lesson.value} board=${board.value} game=${info} open=${open} />`;
}
