import { address } from "../address.js";
import { framesOf } from "../after/frames.js";
import { keepPlace, keptPlace } from "../after/kept-place.js";
import { PlaybackControls, useAutoplay, usePlayback } from "../after/playback.js";
import { mistakeAt, Remark, Review, useReview } from "../after/review.js";
import { Scores } from "../after/scores.js";
import { Summary } from "../after/summary.js";
import { useBoard } from "../games.js";
import { t } from "../i18n.js";
import { FileButton, Problem } from "../parts/form.js";
import { Icon } from "../parts/icon.js";
import { Pending, Site, Splash, useTitle } from "../parts/site.js";
import { request, useLoaded } from "../request.js";
import { BackLink, Frame, OFF_TABLE, Stage, useHelp, useSheets, useWide } from "../table/frame.js";
import { frameAt } from "../table/lingering.js";
import { Announcer, Log, lastLine, Ticker } from "../table/log.js";
import { useFrameMoment } from "../table/staging.js";
import { TableCall } from "../table/table-call.js";
import { keysFor } from "../tokens.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../ui.js";

const REPLAY_MS = 60_000;
const REVIEW_MS = 300_000;
const query = new URLSearchParams(location.search);

/**
 * @param {{replay: import("../api.js").Replay, board: import("../board.js").BoardModule,
 *   review: ReturnType<typeof useReview>, onReview: () => void, table?: string}} props
 */
function Replay({ replay, board, review, onReview, table }) {
  const frames = useMemo(() => framesOf(replay), [replay]);
  const last = frames.length - 1;
  // An uploaded record does not outlast a reload, so it has no place to keep.
  const playback = usePlayback(last, table ? keptPlace(last) : { at: 0 });
  const { at, deciding, from } = playback.place;
  const frame = useMemo(
    () => (deciding ? frames[at - 1] : frameAt(frames, at, board, from === "move")),
    [playback.place],
  );
  const { names, outcome } = frames[last];
  const { parts } = replay.rulebook;
  const wide = useWide();
  const { open, show, sheet } = useSheets();
  const help = useHelp(() => ({ value: replay.rulebook, retry() {} }), board, parts);
  useTitle(t("Replay"));

  function openReview() {
    onReview();
    show("review");
  }
  useEffect(() => {
    if (query.has("review")) openReview();
    else if (deciding) onReview(); // for its remark on this decision
  }, []);
  useLayoutEffect(() => {
    if (table) keepPlace(playback.place, open === "review");
  }, [at, deciding, open]);
  /** @param {(move: number) => void} go */
  const leavingSheet = (go) => (/** @type {number} */ move) => {
    go(move);
    show("");
  };
  const { skip, ...moment } = useFrameMoment(frame, from !== undefined, board);
  useAutoplay(playback, moment);
  const { snapshot, events, fresh } = moment;
  const place = { cursor: at, onPick: leavingSheet(playback.goTo) };
  const mistake = review.value && mistakeAt(review.value, at);
  const log = () => html`<${Log} events=${events} />`;
  const summary = () => html`<${Summary} frames=${frames} board=${board} ...${place} />`;
  const tools = html`
    ${!wide && html`<${Ticker} text=${lastLine(events)} onClick=${() => show("log")} />`}
    <button type="button" class="tool" onClick=${() => show("results")}>
      <${Icon} name="crown" /><span>${t("Results")}</span>
    </button>
    ${
      parts.includes("analyst") &&
      html`<button type="button" class="tool" onClick=${openReview}>
        <${Icon} name="chart" /><span>${t("Review")}</span>
      </button>`
    }`;
  const side = html`<h2>${t("Log")}</h2>${log()}<div class="side-story" tabindex="0">${summary()}</div>`;
  return html`
    <${Frame} status=${snapshot.outcome?.ending_text ?? board.status(snapshot, moment.scene)} skip=${skip} end=${help.button}
      start=${html`<${BackLink} to=${address(table ? `t/${table}` : "")} />`} tools=${tools} side=${wide && side}>
      ${table && html`<${TableCall} id=${table} />`}
      ${mistake && html`<${Remark} mistake=${mistake} names=${names} />`}
      <${Stage}>
        <${board.Board} ...${OFF_TABLE} ...${moment} remark=${deciding ? mistake : null}
          mode="replay" play=${async () => false} suggestion=${null} focus=${null} explain=${help.explain} draftKey="replay" />
      <//>
      <${PlaybackControls} playback=${playback} />
      <${Announcer} events=${fresh} />
    <//>
    ${sheet("log", t("Log"), log)}
    ${sheet(
      "results",
      t("Results"),
      () => html`
        <div class="stack">
          ${outcome ? html`<${Scores} Face=${board.Portrait} names=${names} outcome=${outcome} />` : html`<p class="notice">${t("This record stops before the end of the game.")}</p>`}
          ${summary()}
        </div>`,
    )}
    ${sheet(
      "review",
      t("Review"),
      () => html`<${Review} review=${review} names=${names} length=${last} ...${place}
        onMistake=${leavingSheet(playback.goToDecision)} />`,
      { tall: true },
    )}
    ${help.sheet}`;
}

/** @param {{error?: string, busy: boolean, onFile: (file: File) => void}} props */
const Upload = ({ error, busy, onFile }) => html`
  <${Site} title=${t("Watch a record")} kind="narrow">
    <div class="panel stack">
      <h1>${t("Watch a record")}</h1>
      <p>${t("A record is the file that you can download after a game.")}</p>
      <${FileButton} label=${t("Choose a record")} accept=".json,application/json" kind="primary large" onFile=${onFile} />
      ${busy && html`<${Pending} />`}
      <${Problem} text=${error} />
    </div>
  <//>`;

/** A table's game, or with no table, an uploaded record. @param {{table?: string}} props */
export function Page({ table }) {
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  /** @param {"replay" | "review"} what @param {import("../request.js").Options} options */
  function source(what, options) {
    const asked = new URLSearchParams(what === "replay" ? { patches: "true" } : { stream: "true" });
    if (table && query.has("number")) asked.set("number", `${Number(query.get("number"))}`);
    const path = table ? `tables/${table}/${what}` : what;
    return request([path, `${asked}`].filter(Boolean).join("?"), { body: file, ...options });
  }
  const replay = useLoaded(
    () => (table || file ? source("replay", { patience: REPLAY_MS }) : null),
    [file],
  );
  // A link to the review asks for it at once, so that it is under way while the replay loads.
  const [reviewing, setReviewing] = useState(Boolean(table) && query.has("review"));
  const review = useReview(reviewing, (onLine) =>
    source("review", { patience: REVIEW_MS, others: table ? keysFor(table).seats : [], onLine }),
  );
  const board = useBoard(replay.value?.rulebook.game);
  const error = replay.error ?? board.error;
  if (board.value) {
    return html`<${Replay} replay=${replay.value} board=${board.value} review=${review}
      onReview=${() => setReviewing(true)} table=${table} />`;
  }
  if (table) return html`<${Splash} error=${error} />`;
  return html`<${Upload} error=${error} busy=${file && !error} onFile=${setFile} />`;
}
