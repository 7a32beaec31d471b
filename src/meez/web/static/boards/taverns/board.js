/** The whole table: standings, the offer, the taverns and the reader's decision. */
import { useMoveList } from "../../js/board/move-list.js";
import { useDraft } from "../../js/draft.js";
import { list } from "../../js/i18n.js";
import { Sheet } from "../../js/parts/sheet.js";
import { classes, html, useRef, useState } from "../../js/ui.js";
import { pickChoice } from "./choices/pick.js";
import { playHint } from "./choices/pick-plan.js";
import { rollChoice } from "./choices/roll.js";
import { serveChoice } from "./choices/serve.js";
import { Dock } from "./dock.js";
import { useDecisionInView } from "./in-view.js";
import { namesCard } from "./named.js";
import { Offer } from "./offer.js";
import { remarkMarks, useRemarkInView } from "./remark.js";
import { useStaging } from "./staging.js";
import { Standings } from "./standings.js";
import { Tavern, TavernDetails, tavernName } from "./tavern.js";

/** @import { Choice, Context, Draft, Props } from "./types.js" */

const CHOICES = { roll: rollChoice, hire: pickChoice, serve: serveChoice, improve: pickChoice };

/** The reader's open decision or sealed pick, if they have one. @param {Props} props */
function useChoice(props) {
  const { snapshot, mode, draftKey } = props;
  const { view, seat } = snapshot;
  const { choices } = snapshot.board;
  const key = `${draftKey}:${view.round}:${view.phase}`;
  const [draft, setDraft] = useDraft(key, /** @type {Draft} */ ({}));
  const sendMoves = useMoveList(props).send;
  /** @type {Context | null} */
  const context =
    mode === "play" && seat !== null && choices
      ? { ...props, sendMoves, seat, tavern: view.taverns[seat], choices, draft, setDraft }
      : null;
  props.playHintsBy?.((move) => (context ? playHint(context, move) : props.play(move)));
  return context && view.phase !== "over" ? CHOICES[view.phase](context) : null;
}

/** A replay shows sealed picks too. @param {Props} props @returns {Choice["mark"]} */
const openPicks =
  ({ snapshot: { view, names } }) =>
  ({ zone, id }) => {
    const pickers = view.picks.filter((pick) => zone === "offer" && pick.card === id);
    const who = pickers.map((pick) => names[pick.seat]);
    return who.length ? { look: "chosen", ribbon: list(who) } : {};
  };

/** @param {Props} props @param {Choice | null} choice @returns {Choice["mark"]} */
function marks(props, choice) {
  if (props.remark) return remarkMarks(props.remark);
  if (!choice) return openPicks(props);
  return (place) => ({ ...choice.mark(place), suggested: namesCard(props.suggestion, place) });
}

/** @param {Props} props */
export function Board(props) {
  const { snapshot, mode, remark } = props;
  const { view, names } = snapshot;
  const seat = mode === "play" ? snapshot.seat : null;
  const root = useRef(/** @type {HTMLElement | null} */ (null));
  const [opened, open] = useState(/** @type {number | null} */ (null));
  const choice = useChoice(props);
  useStaging(root, props);
  useRemarkInView(root, remark);
  useDecisionInView(root, props);

  const mark = marks(props, choice);
  /** @param {boolean} guests @param {boolean} active */
  const offer = (guests, active) => html`
    <${Offer} board=${props} guests=${guests} active=${active} mark=${mark} />`;
  /** @param {number} owner */
  const tavern = (owner) => html`
    <${Tavern} board=${props} seat=${owner} own=${owner === seat}
      mark=${owner === (remark?.seat ?? seat) ? mark : undefined} onOpen=${() => open(owner)} />`;
  const others = names
    .map((_, at) => (at + (seat ?? remark?.seat ?? 0)) % names.length)
    .filter((at) => at !== seat);
  const playing = seat !== null && view.phase !== "over";
  // The reading order puts the decision before the other taverns; the style sheets lay it out.
  return html`
    <div ref=${root} class=${classes("tv-board", seat === null && "tv-watching")}
      data-phase=${view.phase} data-round=${view.round} data-decision=${snapshot.decision}>
      <${Standings} board=${props} onOpen=${open} />
      ${offer(true, view.phase === "roll" || view.phase === "hire")}
      ${offer(false, view.phase === "improve")}
      ${seat !== null && tavern(seat)}
      ${playing && html`<${Dock} board=${props} seat=${seat} choice=${choice} />`}
      <div class="tv-others">${others.map(tavern)}</div>
      ${
        opened !== null &&
        html`
          <${Sheet} title=${tavernName(snapshot, opened)} onClose=${() => open(null)}>
            <${TavernDetails} board=${props} seat=${opened} />
          <//>`
      }
    </div>`;
}
