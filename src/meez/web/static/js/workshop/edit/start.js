/** What a draft starts from: a preset, a file or a table. */
import { keepInAddress } from "../../address.js";
import { askedFor, goToWay } from "../../games.js";
import { language, list, t } from "../../i18n.js";
import { PresetChoice } from "../../lobby/preset-choice.js";
import { Confirm } from "../../parts/confirm.js";
import { FileButton, Problem } from "../../parts/form.js";
import { Sheet } from "../../parts/sheet.js";
import { request, useSubmit } from "../../request.js";
import { visits } from "../../tokens.js";
import { html, useEffect, useState } from "../../ui.js";
import { tableVariant } from "../chosen-rules.js";
import { same } from "../places.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Variant } from "../variant.js" */

/** Out of the address, or a reload would start again. */
const TAKEN = { from: null, table: null, rules: null, players: null };

/** @param {GameInfo} game @returns {Promise<Variant> | null} */
function namedInAddress(game) {
  const query = new URLSearchParams(location.search);
  const table = query.get("table");
  if (table) return tableVariant(game, table);
  const { rules: preset, players } = askedFor(game);
  return query.has("rules") ? Promise.resolve({ preset, players }) : null;
}

/** @param {{game: GameInfo, draft: Variant, open: boolean, replace: (draft: Variant) => void, onClose: () => void}} props */
export function StartFrom({ game, draft, open, replace, onClose }) {
  const [preset, setPreset] = useState("");
  const [waiting, setWaiting] = useState(/** @type {Variant | null} */ (null));
  /** @param {Variant} next */
  function take(next) {
    replace(next);
    keepInAddress(TAKEN);
    onClose();
  }
  function keep() {
    keepInAddress(TAKEN);
    setWaiting(null);
  }
  const { submit, error } = useSubmit(async (/** @type {Promise<Variant>} */ coming) => {
    const next = await coming;
    if (draft.rules && !same(draft.rules, next.rules)) setWaiting(next);
    else take(next);
  });
  useEffect(() => {
    const coming = namedInAddress(game);
    if (coming) submit(coming);
  }, []);
  const { players } = draft;
  /** @param {File} body */
  const read = (body) =>
    request(`games/${game.name}/rules-file`, { body }).then((read) => ({ ...read, players }));
  /** Each game has its own workshop, and its own draft. @param {string} rules @param {GameInfo} other */
  const choose = (rules, other) =>
    other === game ? setPreset(rules) : goToWay("workshop", other, rules, players);
  const tables = visits().filter((visit) => visit.game === game.name);
  return html`
    ${!open && html`<${Problem} text=${error} />`}
    ${
      open &&
      html`
      <${Sheet} title=${t("Start from…")} onClose=${onClose}>
        <div class="stack">
          <${PresetChoice} game=${game} value=${preset || draft.preset} players=${players} compact family="board" onChange=${choose} />
          <button type="button" class="button primary" onClick=${() => submit({ preset: preset || draft.preset, players })}>
            ${t("Start from this way to play")}
          </button>
          <${FileButton} label=${t("Open a rules file")} accept=".toml,.txt"
            onFile=${(/** @type {File} */ file) => submit(read(file))} />
          <${Problem} text=${error} />
          ${tables.length > 0 && html`<h3>${t("The rules of one of your tables")}</h3>`}
          ${tables.map(
            ({ id, names, at }) => html`
              <button type="button" class="button table-choice" onClick=${() => submit(tableVariant(game, id))}>
                <span>${list(names.filter(Boolean))}</span> <small>${new Date(at).toLocaleString(language, { dateStyle: "medium", timeStyle: "short" })}</small>
              </button>`,
          )}
        </div>
      <//>`
    }
    ${
      waiting &&
      html`
      <${Confirm} title=${t("Replace your draft?")} action=${t("Replace it")}
        onConfirm=${() => take(waiting)} onClose=${keep}>
        <p>${t("This browser keeps one draft of each game. To keep yours, download it first.")}</p>
      <//>`
    }`;
}
