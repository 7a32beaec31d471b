/**
 * What bots say at the gate. A line is chosen here, from what a spectator sees, so it knows nothing
 * of the bot's cards or plans, and every reader gets the same one.
 */
import { t } from "../../js/i18n.js";

/** @import { GameEvent, Scene, Snapshot } from "../../js/board.d.ts" */
/** @typedef {{seat: number, lines: string[], pointed?: boolean}} Cue a `pointed` one is never let go */

/** A bot takes one cue in so many. */
const ONE_IN = 3;
/** The fields that no event hides from anyone. */
const PUBLIC_FACTS = ["seat", "type", "good", "size", "coins", "card", "paid", "penalty"];

/** FNV-1a, with a last stir for its low bits. @param {unknown[]} facts */
function hash(...facts) {
  let mixed = 0x811c9dc5;
  for (const letter of facts.join(" ")) mixed = Math.imul(mixed ^ letter.charCodeAt(0), 0x01000193);
  return (mixed ^ (mixed >>> 16)) >>> 0;
}

/** @param {GameEvent} event @param {string} good */
function merchantLines({ type, coins, card, smuggled, seized }, good) {
  switch (type) {
    case "declared":
      return [
        t("Only {good}. On my honour!", { good }),
        t("The finest {good} in the shire!", { good }),
        t("Careful, it's fragile!"),
        t("That rattle? It's the hinges."),
        t("Lovely hat, Sheriff!"),
      ];
    case "offered":
      return coins || card
        ? [
            t("A little something for your trouble."),
            t("It's not a bribe, it's a gift."),
            t("Buy yourself a new feather."),
          ]
        : [t("A clear conscience pays nothing."), t("I can offer you a smile.")];
    case "bounty_put":
      return [t("I'd look in that one, Sheriff."), t("You didn't hear it from me…")];
    case "countered":
      return [
        t("I have ten children to feed!"),
        t("And they call Robin Hood a thief!"),
        t("Take it or leave it."),
      ];
    case "accepted":
      return [t("Daylight robbery. Deal!"), t("Fine. Take my boots too.")];
    case "passed":
      return smuggled
        ? [t("Oh, how did that get in there?"), t("A pleasure doing business!")]
        : [t("Good day, Sheriff!"), t("Same time tomorrow?")];
    case "promise_empty":
      return [t("I must have left it at home."), t("It's the thought that counts.")];
    case "inspected":
      return seized.length
        ? [t("My donkey packed that!"), t("I've never seen this suitcase."), t("I can explain…")]
        : [t("An apology will do. In coins."), t("Now fold it all up again.")];
    default:
      return [];
  }
}

/** @param {GameEvent} event */
function sheriffLines({ type, smuggled, seized }) {
  switch (type) {
    case "demanded":
      return [
        t("Gates don't oil themselves."),
        t("My eyes shut for a price."),
        t("Hmm. It looks heavy…"),
      ];
    case "passed":
      return smuggled
        ? [t("I saw nothing."), t("Wait. What was that?")]
        : [t("Move along. Next!"), t("Welcome to Nottingham.")];
    case "promise_empty":
      return [t("That goes in my little book."), t("Paid in thin air!")];
    case "bounty_paid":
      return [t("I do love a good citizen.")];
    case "inspected":
      return seized.length
        ? [t("This nose is never wrong."), t("Well, well, well!")]
        : [t("Just a routine check."), t("The sun was in my eyes.")];
    default:
      return [];
  }
}

/** What a sheriff says to one whose promise once came to nothing. @param {GameEvent} event @param {string} good */
function grudgeLines({ type, card }, good) {
  if ((type === "offered" || type === "countered") && card) {
    return [
      t("Like the {good} you once promised?", { good }),
      t("Is this one real, for a change?"),
    ];
  }
  if (type === "demanded" && !card) return [t("Coins this time. I know your promises.")];
  return undefined;
}

/** @param {GameEvent} event @param {Snapshot & {events?: GameEvent[]}} snapshot @returns {Cue[]} */
function cuesOf(event, { view, card_names, board, events = [] }) {
  const { good } = event;
  const declared = Object.hasOwn(board.plurals, good) ? board.plurals[good] : card_names[good];
  const broken = events.filter(({ type, seat }) => type === "promise_empty" && seat === event.seat);
  const promised = broken.at(-1)?.card;
  const grudge = promised && grudgeLines(event, card_names[promised]);
  return [
    { seat: event.seat, lines: merchantLines(event, declared) },
    { seat: view.sheriff, lines: grudge || sheriffLines(event), pointed: Boolean(grudge) },
  ];
}

/**
 * The claims have a short scene, so their line stays until the offers are in.
 * @param {Snapshot & {events?: GameEvent[]}} snapshot
 */
function standingClaims({ view, events = [] }) {
  if (view.phase !== "offers") return [];
  const began = events.map(({ type }) => type).lastIndexOf("round_began");
  return events.slice(began).filter(({ type }) => type === "declared");
}

/**
 * At most one line at a time, by its speaker's seat.
 * @param {Snapshot} snapshot @param {Scene | null} scene @returns {Record<number, string>}
 */
export function botLines(snapshot, scene) {
  if (scene?.suspense) return {};
  const seats = /** @type {import("../../js/api.d.ts").Seat[]} */ (snapshot.seats);
  const spoken = (scene?.events ?? standingClaims(snapshot)).flatMap((event) =>
    cuesOf(event, snapshot).flatMap(({ seat, lines, pointed }) => {
      if (lines.length === 0 || seats[seat]?.kind !== "bot") return [];
      const luck = hash(snapshot.view.round, seat, ...PUBLIC_FACTS.map((fact) => event[fact]));
      if (!pointed && luck % ONE_IN > 0) return [];
      const line = lines[Math.floor(luck / ONE_IN) % lines.length];
      return [{ seat, line, order: pointed ? -1 : luck }];
    }),
  );
  const [first] = spoken.sort((one, other) => one.order - other.order);
  return first ? { [first.seat]: first.line } : {};
}
