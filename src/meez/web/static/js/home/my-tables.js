import { address } from "../address.js";
import { coverOf } from "../games.js";
import { language, list, t } from "../i18n.js";
import { IconButton } from "../parts/icon.js";
import { request, useLoaded } from "../request.js";
import { forgetVisit, visits } from "../tokens.js";
import { html, useState } from "../ui.js";

const SHOWN_AT_FIRST = 2;

/** @typedef {import("../api.js").GameInfo} GameInfo */

/** @param {{visit: import("../tokens.js").Visit, games: GameInfo[], forget: () => void}} props */
function MyTable({ visit, games, forget }) {
  // Asking as a spectator does not count as coming back, so a stand-in keeps playing.
  const live = useLoaded(
    () => request(`tables/${visit.id}`).catch((refusal) => refusal.status === 404 && forget()),
    [],
  ).value;
  const { game, names, status } = /** @type {typeof visit} */ (live || visit);
  const title = games.find(({ name }) => name === game)?.title ?? game;
  const state = { waiting: t("In the lobby"), playing: t("In play"), over: t("Finished") }[status];
  const day = new Date(visit.at).toLocaleDateString(language, { day: "numeric", month: "long" });
  return html`
    <li class="visit">
      <a href=${address(`t/${visit.id}`)}>
        <img src=${coverOf(game)} alt="" />
        <span class="grow">
          <b>${title}</b>
          <small>${list(names.filter(Boolean))}</small>
          <small><span class="chip ${status === "over" ? "" : "good"}">${state}</span> ${day}</small>
        </span>
      </a>
      <${IconButton} icon="close" label=${t("Remove from this list")} onClick=${forget} />
    </li>`;
}

/** @param {{games: GameInfo[]}} props */
export function MyTables({ games }) {
  const [tables, setTables] = useState(visits);
  const [all, setAll] = useState(false);
  if (!tables.length) return null;
  /** @param {string} id */
  function forget(id) {
    forgetVisit(id);
    setTables(visits());
  }
  return html`
    <section class="panel stack">
      <div class="row wrap heading-row">
        <h2>${t("Your tables")}</h2>
        ${
          tables.length > SHOWN_AT_FIRST &&
          html`<button type="button" class="button quiet" aria-expanded=${all} onClick=${() => setAll(!all)}>
            ${all ? t("Show fewer") : t("Show all {count}", { count: tables.length })}
          </button>`
        }
      </div>
      <ul class="pair visits">
        ${(all ? tables : tables.slice(0, SHOWN_AT_FIRST)).map(
          (visit) =>
            html`<${MyTable} key=${visit.id} visit=${visit} games=${games} forget=${() => forget(visit.id)} />`,
        )}
      </ul>
    </section>`;
}
