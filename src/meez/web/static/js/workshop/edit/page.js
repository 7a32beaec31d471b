/** The workshop: edit a draft, test it, and play or share it. */
import { keepInAddress } from "../../address.js";
import { coverOf, useBoard } from "../../games.js";
import { number, t, tn } from "../../i18n.js";
import { Radios, Select } from "../../parts/form.js";
import { Icon } from "../../parts/icon.js";
import { Sheet } from "../../parts/sheet.js";
import { Pending, Site } from "../../parts/site.js";
import { classes, html, useState } from "../../ui.js";
import { Playtest } from "../playtest/panel.js";
import { Changes, FaultList } from "./changes.js";
import { Share } from "./share.js";
import { StartFrom } from "./start.js";
import { Tables } from "./tables.js";
import { useDraft } from "./use-draft.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Checked, Place } from "./types.js" */

const tabs = () => [
  { value: "edit", label: t("Edit") },
  { value: "test", label: t("Test") },
  { value: "share", label: t("Play and share") },
];

function askedTab() {
  const asked = new URLSearchParams(location.search).get("tab");
  return tabs().find(({ value }) => value === asked)?.value ?? "edit";
}

/** @param {Checked} checked */
function standing({ faults, changes }) {
  if (faults.length) return tn("{count} fault to mend", "{count} faults to mend", faults.length);
  return changes.length ? tn("{count} change", "{count} changes", changes.length) : t("No changes");
}

/** @param {{game: GameInfo, playtests: boolean}} props */
export function WorkshopPage({ game, playtests }) {
  const { draft, checked, current, error, retry, replace, change } = useDraft(game);
  const board = useBoard(game.name).value;
  const [tab, setTab] = useState(askedTab);
  const [sheet, setSheet] = useState("");
  const [sought, setSought] = useState(/** @type {{place: Place} | null} */ (null));
  /** @param {string} wanted */
  function showTab(wanted) {
    keepInAddress({ tab: wanted === "edit" ? null : wanted });
    setTab(wanted);
  }
  /** @param {Place} place */
  function seek(place) {
    setSheet("");
    showTab("edit");
    setSought({ place });
  }
  const { preset, players } = draft;
  const way = game.presets.find(({ name }) => name === preset)?.title ?? preset;
  const editing = checked && {
    rules: draft.rules ?? checked.usual,
    players,
    checked,
    board,
    change,
    trouble: error && html`<${Pending} error=${error} retry=${retry} />`,
  };
  const ready = current && !checked?.faults.length;
  return html`
    <${Site} title=${t("Workshop: {game}", { game: game.title })} kind="reading workshop">
      <section class="lobby-banner">
        <img src=${coverOf(game.name)} alt="" />
        <div>
          <h1>${t("Workshop: {game}", { game: game.title })}</h1>
          <p class="badges"><span class="chip">${t("Based on “{way}”", { way })}</span></p>
          <button type="button" class="button quiet" onClick=${() => setSheet("start")}>
            <${Icon} name="again" />${t("Start from…")}
          </button>
        </div>
      </section>
      <${StartFrom} game=${game} draft=${draft} open=${sheet === "start"} replace=${replace} onClose=${() => setSheet("")} />
      <div class="panel workshop-head">
        <${Radios} bare label=${t("Workshop")} value=${tab} choices=${tabs()} onChange=${showTab} />
        <${Select} label=${t("Players")} value=${players} onChange=${(/** @type {number} */ count) => replace({ ...draft, players: count })}
          choices=${game.players.map((value) => ({ value, label: number(value) }))} />
      </div>
      ${!editing && html`<${Pending} error=${error} retry=${retry} />`}
      ${editing && html`<div class="column" hidden=${tab !== "edit"}><${Tables} editing=${editing} sought=${sought} /></div>`}
      ${checked && tab !== "edit" && html`<${FaultList} checked=${checked} onSeek=${seek} />`}
      <div class="column" hidden=${tab !== "test" || !checked}>
        <${Playtest} game=${game} variant=${draft} ready=${ready} enabled=${playtests} />
      </div>
      ${
        tab === "share" &&
        checked?.file &&
        html`
        ${checked.notes.map((note) => html`<p class="notice"><${Icon} name="info" />${note}</p>`)}
        ${current ? html`<${Share} game=${game} draft=${draft} file=${checked.file} />` : !error && html`<${Pending} />`}`
      }
      ${
        editing &&
        html`
        <div class="dock stack">
          ${editing.trouble}
          <button type="button" class=${classes("button standing", editing.checked.faults.length && "faulty")}
            aria-haspopup="dialog" data-current=${current} onClick=${() => setSheet("changes")}>
            <${Icon} name=${editing.checked.faults.length ? "warning" : "log"} />
            <span aria-live="polite">${error ? t("Not checked yet") : standing(editing.checked)}</span>
          </button>
        </div>
        ${
          sheet === "changes" &&
          html`
          <${Sheet} title=${t("Changes from “{way}”", { way })} onClose=${() => setSheet("")}>
            <${Changes} editing=${editing} way=${way} onSeek=${seek} />
          <//>`
        }`
      }
    <//>`;
}
