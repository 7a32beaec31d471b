/** The whole board: the table above, the gate in the middle, and the reader's own corner below. */
import { html, useEffect, useMemo, useRef } from "../../js/ui.js";
import { catalogue } from "./catalogue.js";
import { RoundAndBonuses, ScoreBoard } from "./centre.js";
import { Dock } from "./dock.js";
import { Gate } from "./gate.js";
import { useHeld, useMoments } from "./moments.js";
import { Players } from "./players.js";
import { Remarked, Secrets } from "./secrets.js";
import { stageEvent } from "./staging.js";
import { isVerdict } from "./verdicts.js";

/** @import { BoardProps, GameEvent } from "../../js/board.d.ts" */
/** @import { Choices, View } from "./types.d.ts" */

const MOVES = ["sold", "loaded", "declared", "passed", "inspected"];

/** The verdict, if the latest move was one. @param {GameEvent[]} events */
function justJudged(events) {
  const last = events.filter((event) => MOVES.includes(event.type)).at(-1);
  return last && isVerdict(last) ? last : null;
}

/**
 * The table as it stood at the latest verdict. The round may have ended with it, but the hat stays
 * where it was for as long as the verdict is on stage.
 * @param {View} view @param {GameEvent[]} all @param {boolean} suspense
 */
function atVerdict(view, all, suspense) {
  const events = all.slice(0, all.map(isVerdict).lastIndexOf(true) + (suspense ? 0 : 1));
  const { round, sheriff } = events.filter(({ type }) => type === "round_began").at(-1) ?? view;
  return { view: { ...view, round, sheriff }, events };
}

/** @param {BoardProps<View, Choices>} props */
export function Board(props) {
  const { snapshot, fresh, mode, focus, remark } = props;
  const { rules, card_names: names, seat } = snapshot;
  const cards = useMemo(() => catalogue(rules, names, snapshot.board.plurals), [rules, names]);
  const table = { ...props, cards };
  const root = useRef(/** @type {HTMLElement | null} */ (null));

  // A replay and a lesson wait for their reader, so there a verdict stays until they go on.
  const { moment, suspense, showAgain } = useMoments(props, mode === "replay" || Boolean(focus));
  const standing =
    (mode === "replay" && !remark) || focus === "verdict" ? justJudged(props.events) : null;
  const verdict = moment && isVerdict(moment) ? moment : standing;
  const held = useHeld(snapshot.view, suspense);
  const { view, events } = verdict
    ? atVerdict(held, props.events, suspense)
    : { view: held, events: props.events };

  useEffect(() => {
    if (root.current && moment && !suspense) stageEvent(root.current, moment, table);
  }, [moment, suspense]);
  useEffect(() => {
    for (const event of fresh) {
      const asItComes = event.type === "sold" || event.type === "bonus_won";
      if (root.current && asItComes) stageEvent(root.current, event, table);
    }
  }, [fresh]);

  return html`
    <div class="sh-board" data-mode=${mode} data-step=${snapshot.view.step} ref=${root}>
      <${RoundAndBonuses} table=${table} view=${view} />
      <${Players} table=${table} view=${view} events=${events} />
      <${ScoreBoard} scores=${view.players.map((player) => player.board_score)} />
      <${Gate} table=${table} moment=${verdict ?? moment} suspense=${suspense} showAgain=${showAgain} />
      ${mode === "play" && seat !== null && html`<${Dock} table=${table} seat=${seat} />`}
      ${remark && html`<${Remarked} table=${table} remark=${remark} />`}
      ${mode === "replay" && !remark && html`<${Secrets} table=${table} />`}
    </div>`;
}
