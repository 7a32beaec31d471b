import { t } from "../i18n.js";
import { toast } from "../parts/toast.js";
import { succeeds } from "../request.js";
import { changeKeys, keysFor, noteVisit, resumeClaim, useKeys } from "../tokens.js";
import { useEffect, useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { isOver, useIdleLimit, useLook, withoutSeat } from "./looking.js";
import { useConnection } from "./use-connection.js";

/** @typedef {import("../api.js").Table} Table */
/** @typedef {import("./connection.js").Connection} Connection */
/** @typedef {{token: string, seat: number}} Local a player on this device */

const MOVE_ANSWER_MS = 1000;
/** @type {import("../tokens.js").Keys} */
const NO_KEYS = { host: null, seats: [] };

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
 * Whether someone else may be holding the device. That lasts from the moment that a second seat is
 * asked for until the only player who is left taps their name.
 * @param {string} id @param {import("../tokens.js").Keys} keys
 */
function useShared(id, { seats, claim, shared = false }) {
  const now = seats.length > 0 && (shared || seats.length > 1 || Boolean(claim));
  useLayoutEffect(() => {
    if (now !== shared) changeKeys(id, { shared: now });
  }, [now, shared]);
  return now;
}

/**
 * A table as this device may show it. A shared device follows it as a spectator all the time, so
 * that the cover can come down at once, and opens a seat's connection only while its player looks.
 * @param {string} id
 * @param {boolean} onlyPublic sends no token at all, as a TV must
 */
export function useTable(id, onlyPublic) {
  const stored = useKeys(id);
  const keys = onlyPublic ? NO_KEYS : stored;
  const shared = useShared(id, keys);
  const { look, start, end } = useLook();
  const commonToken = shared ? null : (keys.seats[0] ?? null);
  const common = /** @type {Connection} */ (useConnection(id, keys, commonToken));
  const asked = shared && look && keys.seats.includes(look.token) ? look : null;
  const own = useConnection(id, keys, asked?.token);

  // While a new connection opens, the old one's table keeps the frame in place.
  const latest = useRef(common);
  if (common.table) latest.current = common;
  const { locals, lost } = sortTokens(latest.current, keys.seats);
  const seats = locals.map(({ seat }) => seat);
  const over = Boolean(look) && (!asked || Boolean(own?.table && isOver(asked, own.table, seats)));
  useLayoutEffect(() => {
    if (over) end();
  });
  useIdleLimit(asked, own?.table, end);

  const source = own?.table && !over ? own : latest.current;
  const another = source !== own && source.tokens.token && source.tokens.token !== commonToken;
  const table = useMemo(
    () => (another && source.table ? withoutSeat(source.table) : source.table),
    [source.table, another],
  );
  const showing = useRef(source);
  showing.current = source;

  useEffect(() => {
    const claim = onlyPublic ? null : resumeClaim(id);
    if (claim) succeeds(claim);
  }, []);
  const [lastLost, setLastLost] = useState("");
  useEffect(() => {
    if (!lost.length) return;
    changeKeys(id, { seats: keysFor(id).seats.filter((token) => !lost.includes(token)) });
    setLastLost(lost.join());
  }, [lost.join()]);
  // Only once that seat's view has gone, since it takes any toast with it.
  useEffect(() => {
    if (lastLost) toast(t("That seat is no longer on this device."));
  }, [lastLost]);

  const atTable = locals.length > 0 || Boolean(table?.host);
  useEffect(() => {
    if (table && atTable) noteVisit(table);
  }, [atTable, table?.status, table?.game, table?.names.join()]);

  const connection = source === own ? own : common;
  /** @type {import("../api.js").Act} */
  async function act(action) {
    const sent = connection.change("actions", action);
    // Whoever has made their move may hand the device on, without waiting for the server.
    const moving = connection === own && (action.type === "move" || Boolean(action.move));
    const cover = () => showing.current === own && end();
    const timer = moving ? setTimeout(cover, connection.online ? MOVE_ANSWER_MS : 0) : 0;
    const failed = await sent.then(
      () => false,
      () => true,
    );
    clearTimeout(timer);
    // A refusal may name a card, and its player may have handed the device on.
    if (!failed || connection !== own || showing.current === own) return succeeds(sent);
    toast(
      t("The last thing that {name} did here did not go through.", {
        name: table?.names[table.seat ?? 0] ?? "",
      }),
    );
    return false;
  }

  /** @param {Local | null} local whose view to show; null brings the cover down */
  function show(local) {
    if (!local) end();
    else if (keys.seats.length > 1 || keys.claim) start(local.token);
    else changeKeys(id, { shared: false });
  }

  return {
    table,
    connection,
    staging: another ? null : source.staging,
    receivedAt: source.receivedAt,
    locals,
    covered: shared && table?.seat === null,
    /** The player whose view is on its way. */
    awaited: locals.find(({ token }) => token === asked?.token),
    /** The player on this device who has a decision to make. */
    next: locals.find(({ seat }) => table?.to_move.includes(seat)),
    show,
    act,
    /** @param {Local} local @param {import("../api.js").Action} body */
    actAs: ({ token }, body) => succeeds(common.ask("actions", { body, token, others: [] })),
  };
}

/** @typedef {Omit<ReturnType<typeof useTable>, "table"> & {table: Table}} Session */
