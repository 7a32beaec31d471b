/** Asking the host for one's seat, from a browser that does not hold it. */
import { isolate, t } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { Problem } from "../parts/form.js";
import { Icon, IconButton } from "../parts/icon.js";
import { succeeds, useSubmit } from "../request.js";
import { changeKeys, requestSeat, settleRequest, useKeys } from "../tokens.js";
import { html, useEffect } from "../ui.js";

const RETRY_MS = 3000;

/** @typedef {import("../table/use-table.js").Session} Session */

/** Whether this browser waits for the host's answer. @param {string} id */
export function useAsking(id) {
  const { request } = useKeys(id);
  return Boolean(request?.token && !request.outcome);
}

/** The seats that this reader may say are theirs. @param {Session} session */
export const claimable = ({ table }) =>
  table.host
    ? []
    : [...table.seats.keys()].filter(
        (seat) => table.seats[seat].kind === "person" && !table.held.includes(seat),
      );

/** @param {{table: Session["table"], seats: number[], onAsked?: () => void}} props */
export function ThatIsMe({ table, seats, onAsked }) {
  const { submit, busy, error } = useSubmit((name) => requestSeat(table.id, name).then(onAsked));
  if (!seats.length) return null;
  return html`
    <p class="muted">${t("Were you playing here in another browser? Ask the host for your seat.")}</p>
    <ul class="claimable">
      ${seats.map((seat) => {
        const name = table.names[seat];
        return html`
          <li key=${name}>
            <${Avatar} seat=${seat} name=${name} />
            <b class="grow">${isolate(name)}</b>
            <button type="button" class="button" aria-label=${t("That is me: {name}", { name })}
              aria-busy=${busy} onClick=${() => submit(name)}>${t("That is me")}</button>
          </li>`;
      })}
    </ul>
    ${
      table.status === "playing" &&
      table.seats.some(({ kind }) => kind === "bot") &&
      html`<p class="muted">${t("If a bot has been given your seat, ask the host to free it.")}</p>`
    }
    <${Problem} text=${error} />`;
}

/** Snapshots list only the open requests, so one that has left the list is looked up. @param {string} id @param {boolean} due @param {number} version */
function useOutcome(id, due, version) {
  useEffect(() => {
    if (!due) return;
    const settle = () => settleRequest(id).catch(() => {});
    const timer = setInterval(settle, RETRY_MS);
    settle();
    return () => clearInterval(timer);
  }, [due, version]);
}

/** @param {Session["table"]} table @param {number | undefined} seat the one asked for */
function whoAnswers({ seats }, seat) {
  if (seat === undefined || !seats[seat].host) return t("Waiting for the host to approve it…");
  return seats.some(({ kind, host }) => kind === "person" && !host)
    ? t("Approve it in your other browser. If that is closed, another player soon can.")
    : t("Approve it in your other browser.");
}

/** What has become of this browser's request. @param {{session: Session}} props */
export function OwnRequest({ session: { table, connection } }) {
  const { id } = table;
  const { request } = useKeys(id);
  const open = table.requests.find(({ number }) => number === request?.number);
  useOutcome(id, useAsking(id) && !open, table.version);
  useEffect(() => {
    if (request && !request.token) succeeds(requestSeat(id, request.name));
  }, []);
  if (!request?.token) return null;
  const { name, number = 0, token, outcome } = request;
  if (outcome) {
    return html`
      <div class="strip request">
        <${Icon} name="warning" />
        <p class="grow" role="alert">
          ${
            outcome === "refused"
              ? t("Your request for the seat of {name} was refused.", { name })
              : t("The seat of {name} has changed hands, so your request has ended.", { name })
          }
        </p>
        <${IconButton} icon="close" label=${t("Close")} onClick=${() => changeKeys(id, { request: null })} />
      </div>`;
  }
  const body = { type: "answer_request", request: number, approve: false };
  const withdraw = () => succeeds(connection.ask("actions", { body, token, others: [] }));
  return html`
    <div class="strip request">
      <span class="spinner" />
      <p class="grow" role="status">
        <b>${t("Request {number}: you asked for the seat of {name}.", { number, name })}</b>
        ${whoAnswers(table, open?.seat)}
      </p>
      <button type="button" class="button quiet" onClick=${withdraw}>${t("Withdraw")}</button>
    </div>`;
}
