/** Answering someone who says that a seat is theirs. */
import { t, tn } from "../i18n.js";
import { toast } from "../parts/toast.js";
import { sound } from "../sound.js";
import { useSettling } from "../taps.js";
import { html, useEffect } from "../ui.js";

/**
 * The oldest request that this device may answer: any for the host, and those for its own seats.
 * @param {{table: import("../api.js").Table, act: import("../api.js").Act}} props
 */
export function SeatRequests({ table, act }) {
  const answerable = table.requests.filter(({ seat }) => table.host || table.held.includes(seat));
  const { number, seat } = answerable[0] ?? {};
  const name = table.names[seat];
  const text = number
    ? t("Request {number}: someone in another browser says that they are {name}.", { number, name })
    : "";
  useEffect(() => {
    if (!number) return;
    sound("chat");
    if (document.querySelector("dialog[open]")) toast(text); // The strip lies behind it.
  }, [number]);
  const settling = useSettling(number);
  if (!number) return null;
  const rivals = answerable.filter((other) => other.seat === seat).length - 1;
  /** @param {boolean} approve */
  const answer = (approve) => act({ type: "answer_request", request: number, approve });
  return html`
    <div class="strip request to-answer" data-settling=${settling}>
      <p role="alert">
        <b>${text}</b>
        ${
          rivals
            ? tn(
                "{count} more request is for this seat. Ask {name} which number is theirs.",
                "{count} more requests are for this seat. Ask {name} which number is theirs.",
                rivals,
                { name },
              )
            : t("If you approve, the seat moves there.")
        }
      </p>
      <button type="button" class="button" onClick=${() => answer(false)}>${t("Refuse")}</button>
      <button type="button" class="button primary" onClick=${() => answer(true)}>${t("Approve")}</button>
    </div>`;
}
