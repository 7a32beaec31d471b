/** What has happened to the reader's tavern since their last move, for one who looked away. */
import { t, tn } from "../../js/i18n.js";
import { cardOf, takings } from "./catalogue.js";
import { coins, diceNames, gains } from "./words.js";

/** @import { GameEvent, Snapshot } from "./types.js" */

const MOST_LINES = 2;
const OWN_MOVES = ["rerolled", "picked", "seated", "served"];

/** @type {Record<string, string>} */
const SKIPPED = {
  hire: t("You could hire no one."),
  serve: t("You could serve no one."),
  improve: t("You could buy nothing."),
};

/** @param {Snapshot} snapshot @param {GameEvent} event */
function line(snapshot, event) {
  const card = event.card ? cardOf(snapshot, event.card).name : "";
  switch (event.type) {
    case "pick_lapsed":
      return t("{name} had priority and took the {card}. You paid nothing.", {
        name: snapshot.names[event.taken_by],
        card,
      });
    case "hired":
    case "bought":
      return t("You got the {card}.", { card });
    case "income_paid":
      return t("Your cards paid {coins}.", { coins: coins(event.coins) });
    case "guest_arrived":
      return t("A free guest sat down: {card}.", { card });
    default:
      return null;
  }
}

/** @param {Snapshot} snapshot @param {GameEvent[]} events @param {number} seat */
export function recap(snapshot, events, seat) {
  const own = events.filter((event) => event.seat === seat);
  const last = own.map((event) => OWN_MOVES.includes(event.type)).lastIndexOf(true);
  const forced = own.filter((event) => event.type === "table_formality");
  const lines = [];
  if (own[last]?.type === "served") {
    const roll = own
      .slice(0, last)
      .map((event) => event.type)
      .lastIndexOf("rolled");
    const served = own.slice(roll, last + 1).filter((event) => event.type === "served");
    const pay = gains(
      takings(
        snapshot,
        served.map((event) => event.card),
      ),
    );
    lines.push(
      tn(
        "You served {count} guest for {pay}.",
        "You served {count} guests for {pay}.",
        served.length,
        { pay },
      ),
    );
  }
  if (own[last]?.type === "rerolled" && snapshot.view.phase === "hire") {
    const { new_white: white, new_green: green } = own[last];
    if (white.length + green.length) {
      lines.push(t("Your reroll gave {dice}.", { dice: diceNames({ white, green }) }));
    }
  }
  // The first "done" after a pick or a serving ends a phase in which the player did something.
  let acted = own[last]?.type !== "rerolled";
  for (const event of own.slice(last + 1)) {
    if (event.type !== "finished") {
      lines.push(line(snapshot, event));
      continue;
    }
    if (!forced.some((formality) => formality.version === event.version)) lines.length = 0;
    else if (!acted) lines.push(SKIPPED[event.phase]);
    acted = false;
  }
  return lines.filter(Boolean).slice(-MOST_LINES).join(" ");
}
