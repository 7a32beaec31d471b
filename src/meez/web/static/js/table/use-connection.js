import { useLayoutEffect, useMemo, useRef, useState } from "../ui.js";
import { Connection } from "./connection.js";

/**
 * The device's other tokens go along, so that all its players count as present.
 * @param {string} id @param {import("../tokens.js").Keys} keys
 * @param {string | null | undefined} token the reader's: null for a spectator, undefined for no connection
 */
export function useConnection(id, keys, token) {
  const [, redraw] = useState({});
  const others = [...keys.seats, keys.host].flatMap((own) => (own && own !== token ? [own] : []));
  const last = useRef(/** @type {Connection | null} */ (null));
  const connection = useMemo(() => {
    if (token === undefined) return null;
    const opened = new Connection(id, { token, others }, () => redraw({}));
    opened.online = last.current?.online ?? true; // Other tokens do not mend the network.
    return opened;
  }, [token, others.join()]);
  last.current = connection;
  useLayoutEffect(() => {
    connection?.open();
    return () => connection?.close();
  }, [connection]);
  return connection;
}
