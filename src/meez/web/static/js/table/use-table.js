import { t } from "../i18n.js";
import { toast } from "../parts/toast.js";
import { succeeds } from "../request.js";
import { changeKeys, keysFor, noteVisit, resumeClaim, useKeys } from "../tokens.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { Connection } from "./connection.js";

/** More than this many missed events are for the log; staging them would keep a player waiting. */
const MOST_STAGED = 30;

/** @type {Table["events"]} */
export const NO_EVENTS = [];

/** @typedef {import("../api.js").Table} Table */
/** @typedef {{token: string, seat: number}} Local a player on this device */

/**
 * The players on this device, and the tokens that have lost their seats.
 * @param {Connection} connection @param {string[]} seatTokens
 */
function sortTokens({ tokens, table }, seatTokens) {
  const sent = tokens.token ? [tokens.token, ...tokens.others] : tokens.others;
  const held = seatTokens.map((token) => ({ token, seat: table?.held[sent.indexOf(token)] }));
  return {
    locals: /** @type {Local[]} */ (held.filter(({ seat }) => typeof seat === "number")),
    lost: held.filter(({ seat }) => seat === null).map(({ token }) => token),
  };
}

/**
 * The events to stage. A cover that has just come down stages the last ones again, since the
 * page that they came to was put away at once.
 * @param {Table | undefined} table @param {boolean} covered
 */
function useFreshEvents(table, covered) {
  const seen = useRef({ version: Infinity, before: Infinity, covered, fresh: NO_EVENTS });
  const last = seen.current;
  if (table && (table.version !== last.version || covered !== last.covered)) {
    const since = covered && !last.covered ? last.before : last.version;
    const added = table.events.filter((event) => event.version > since);
    const stale = covered !== last.covered || added.length > MOST_STAGED;
    let fresh = stale ? [] : last.fresh;
    if (added.length && added.length <= MOST_STAGED) fresh = added;
    seen.current = { version: table.version, before: last.version, covered, fresh };
  }
  return seen.current.fresh;
}

/**
 * A table as this device sees it. With several players on the device, it shows one at a time,
 * and asks the server for a spectator's view in between, so that no secret is in the page.
 * @param {string} id
 * @param {boolean} onlyPublic sends no token at all, as a TV must
 */
export function useTable(id, onlyPublic) {
  const [, redraw] = useState({});
  const stored = useKeys(id);
  const keys = onlyPublic ? { host: null, seats: [] } : stored;
  const [turn, setTurn] = useState({ token: "", since: 0 });
  const shared = keys.seats.length > 1;
  const token = (shared ? keys.seats.find((own) => own === turn.token) : keys.seats[0]) ?? null;
  const others = [...keys.seats, keys.host].flatMap((own) => (own && own !== token ? [own] : []));

  const connection = useMemo(
    () => new Connection(id, { token, others }, () => redraw({})),
    [token, others.join()],
  );
  useLayoutEffect(() => {
    connection.open();
    return () => connection.close();
  }, [connection]);

  // While a new connection opens, the old one's table keeps the frame in place.
  const latest = useRef(connection);
  if (connection.table) latest.current = connection;
  const { table } = latest.current;
  const { locals, lost } = sortTokens(latest.current, keys.seats);
  const covered = shared && table?.seat === null;
  const fresh = useFreshEvents(table, covered);

  useEffect(() => {
    const claim = onlyPublic ? null : resumeClaim(id);
    if (claim) succeeds(claim);
  }, []);
  useEffect(() => {
    if (!lost.length) return;
    changeKeys(id, { seats: keysFor(id).seats.filter((own) => !lost.includes(own)) });
    toast(t("That seat is no longer on this device."));
  }, [lost.join()]);

  const next = locals.find(({ seat }) => table?.to_move.includes(seat));
  useLayoutEffect(() => {
    if (!table || !shared || !token || !connection.table) return;
    const handOver = next && table.decision === null && table.version > turn.since;
    if (handOver || table.status !== "playing") setTurn({ token: "", since: 0 });
  });

  const atTable = locals.length > 0 || Boolean(table?.host);
  useEffect(() => {
    if (table && atTable) noteVisit(table);
  }, [atTable, table?.status, table?.game, table?.names.join()]);

  return {
    table,
    fresh,
    connection,
    /** The table as it is now, for a handler that outlives its render. */
    now: () => latest.current.table,
    receivedAt: latest.current.receivedAt,
    /** True between two seats' views, when no board may be drawn. */
    switching: !connection.table,
    locals,
    covered,
    /** The player on this device who has a decision to make. */
    next,
    /** @param {Local | null} local whose view to show; null brings the cover down */
    show: (local) => setTurn({ token: local?.token ?? "", since: table?.version ?? 0 }),
    /** @type {import("../api.js").Act} */
    act: (action) => succeeds(latest.current.change("actions", action)),
    /** @param {Local} local @param {import("../api.js").Action} body */
    actAs: ({ token }, body) => succeeds(connection.ask("actions", { body, token, others: [] })),
  };
}

/** @typedef {Omit<ReturnType<typeof useTable>, "table"> & {table: Table}} Session */
