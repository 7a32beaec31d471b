import { t } from "../i18n.js";
import { Problem, Radios, TextField } from "../parts/form.js";
import { succeeds, useSubmit } from "../request.js";
import { recall, remember } from "../storage.js";
import { sitDown } from "../tokens.js";
import { classes, html, useState } from "../ui.js";
import { claimable, ThatIsMe } from "./that-is-me.js";

/** @typedef {import("../table/use-table.js").Session} Session */

// Only for what the form offers: the server decides whose name it is.
const spelling = new Intl.Collator("fa", { sensitivity: "base", ignorePunctuation: true });

/** @param {Session["table"]} table */
export const freeSeats = ({ seats }) =>
  [...seats.keys()].filter((seat) => seats[seat].kind === "open");

/**
 * Takes a seat, for this device's owner or for one more player who shares it. In a game a seat
 * comes with its hand, so anyone but its own player chooses one.
 * @param {{session: Session, onDone?: () => void}} props
 */
export function JoinForm({ session, onDone }) {
  const { table, locals } = session;
  const [first] = useState(locals.length === 0);
  const [name, setName] = useState(first ? recall("name", "") : "");
  // A device that holds a hand already may add only a player who returns to their own.
  const hands = table.status === "playing" && first ? freeSeats(table) : [];
  const [picked, pick] = useState(hands.length === 1 ? hands[0] : null);
  /** @param {number} seat */
  const hasName = (seat) => spelling.compare(table.names[seat] ?? "", name.trim()) === 0;
  const chosen = hands.find((seat) => seat === picked) ?? null;
  const own = hands.find(hasName);
  const { submit, busy, error } = useSubmit(async () => {
    const sitting = sitDown(table.id, name, own ?? chosen);
    // In a game, a second player brings the cover down, and this form goes with it.
    await (first || table.status === "waiting" ? sitting : succeeds(sitting));
    if (first) remember("name", name);
    onDone?.();
  });
  const people = busy ? [] : claimable(session);
  // The server may find a name taken that is spelt differently.
  const namesakes =
    people.some(hasName) || !error || hands.length || !first ? people.filter(hasName) : people;
  const choices = (own === undefined ? hands : [own]).map((seat) => ({
    value: seat,
    label: t("The seat of {name}", { name: table.names[seat] }),
    note: t("With its cards and its score so far."),
  }));
  return html`
    <form class="stack" onSubmit=${submit}>
      <${TextField} label=${first ? t("Your name") : t("Their name")} value=${name} onInput=${setName}
        autocomplete=${first ? "nickname" : "off"} enterkeyhint="go" autofocus />
      ${hands.length > 0 && html`<${Radios} label=${t("Where to sit")} value=${own ?? chosen} choices=${choices} onChange=${pick} />`}
      <div class=${classes("stack", hands.length > 0 && "sheet-foot")}>
        <${Problem} text=${error} />
        <button class="button primary large" aria-busy=${busy}>${t("Sit down")}</button>
      </div>
    </form>
    <${ThatIsMe} table=${table} seats=${namesakes} onAsked=${onDone} />`;
}

/** For a reader with no seat: a free one, or the way back to their own. @param {{session: Session}} props */
export const Welcome = ({ session }) =>
  freeSeats(session.table).length
    ? html`<${JoinForm} session=${session} />`
    : html`
      <p>${t("Every seat is taken, so you are watching.")}</p>
      <${ThatIsMe} table=${session.table} seats=${claimable(session)} />`;
