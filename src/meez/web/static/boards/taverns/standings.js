/** The head of the board: the round, its phases, the players and their race. */
import { t } from "../../js/i18n.js";
import { seatColour } from "../../js/parts/avatar.js";
import { classes, html } from "../../js/ui.js";
import { Token } from "./art.js";
import { Amount } from "./card.js";
import { coins, PHASES, PLACES, points } from "./words.js";

/** @import { Props, Snapshot, View } from "./types.js" */

const MOST_NOTCHES = 30;

/** @param {{view: View}} props */
const Phases = ({ view }) => html`
  <div class="tv-phases" data-focus="phases">
    <b>${t("Round {round}", { round: view.round })}</b>
    <ol>
      ${Object.entries(PHASES).map(
        ([phase, name]) =>
          html`<li aria-current=${phase === view.phase ? "step" : undefined}>${name}</li>`,
      )}
    </ol>
  </div>`;

/** @param {View} view @param {number} seat */
function progress(view, seat) {
  if (view.to_move.includes(seat)) return { token: "hourglass", text: t("still deciding") };
  if (view.picked.includes(seat)) return { token: "seal", text: t("has picked") };
  return { token: "tick", text: t("finished") };
}

/** @param {{board: Props, seat: number, onOpen: () => void}} props */
function Player({ board: { snapshot }, seat, onOpen }) {
  const { view, names } = snapshot;
  const tavern = view.taverns[seat];
  const place = PLACES[snapshot.board.order.indexOf(seat)];
  const { token, text } = progress(view, seat);
  const { away } = snapshot.seats[seat];
  const label = t("{name}, {state}. {points}, {coins}, final score {score}, {place}.", {
    name: names[seat],
    state: away ? t("away, {state}", { state: text }) : text,
    points: points(tavern.points),
    coins: coins(tavern.coins),
    score: view.scores[seat],
    place,
  });
  return html`
    <li style=${{ "--seat": seatColour(seat) }}>
      <button type="button" class=${classes("tv-player", seat === snapshot.seat && "tv-you")}
        data-player=${seat} data-state=${token} aria-label=${label} title=${label}
        aria-haspopup="dialog" onClick=${onOpen}>
        <span class="tv-who">
          <bdi>${names[seat]}</bdi>
          ${away ? html`<b class="tv-away">${t("Away")}</b>` : html`<${Token} key=${token} name=${token} />`}
        </span>
        <span class="tv-holdings">
          <${Amount} effect="points" count=${tavern.points} />
          <small>${t("final {score}", { score: view.scores[seat] })}</small>
        </span>
        <span class="tv-holdings">
          <${Amount} effect="coins" count=${tavern.coins} />
          <small class=${classes(place === PLACES[0] && "tv-first")}>${place}</small>
        </span>
      </button>
    </li>`;
}

/** The score track with its markers. @param {{scores: number[], target: number}} props */
export function Race({ scores, target }) {
  const markers = scores.map((score, seat) => {
    const level = scores.slice(0, seat).filter((other) => other === score).length;
    const along = Math.min(score / target, 1);
    // Markers on one space fan out toward the middle of the track.
    const style = {
      "--along": along,
      "--fan": along < 0.5 ? level : -level,
      "--seat": seatColour(seat),
    };
    return html`<span class="tv-marker" style=${style} />`;
  });
  return html`
    <div class="tv-race" role="img" aria-label=${t("The race to {points}", { points: points(target) })}>
      <div class="tv-track" style=${{ "--notches": target > MOST_NOTCHES ? 1 : target }}>${markers}</div>
      <${Amount} effect="points" count=${target} />
    </div>`;
}

/** What was just said takes the race's place, so it covers nothing. @param {{bubbles: Props["bubbles"], names: string[]}} props */
const Talk = ({ bubbles, names }) => html`
  <div class="tv-talk" aria-hidden="true">
    ${names.map((_, seat) =>
      bubbles[seat]
        ? html`<bdi key=${seat} class="tv-bubble" style=${{ "--seat": seatColour(seat) }}>${bubbles[seat]}</bdi>`
        : html`<span key=${seat} />`,
    )}
  </div>`;

/** @param {{snapshot: Snapshot}} props */
function LastRound({ snapshot: { view, board } }) {
  if (view.phase === "over" || !(view.last_round || board.few_guests)) return null;
  const text = view.last_round
    ? t("Last round! It is played out, then the best final score wins.")
    : t("The guests are running out: this may be the last round.");
  return html`<p class="tv-last" role="status">${text}</p>`;
}

/** @param {{board: Props, onOpen: (seat: number) => void}} props */
export function Standings({ board, onOpen }) {
  const { view, names, rules } = board.snapshot;
  return html`
    <div class="tv-head">
      <${Phases} view=${view} />
      <div class="tv-standings" data-focus="players">
        <ul class="tv-players">
          ${names.map((_, seat) => html`<${Player} board=${board} seat=${seat} onOpen=${() => onOpen(seat)} />`)}
        </ul>
        ${
          Object.keys(board.bubbles).length
            ? html`<${Talk} bubbles=${board.bubbles} names=${names} />`
            : html`<${Race} scores=${view.taverns.map((tavern) => tavern.points)} target=${rules.options.target_points} />`
        }
      </div>
      <${LastRound} snapshot=${board.snapshot} />
    </div>`;
}
