/** What can be done with a sound draft. */
import { address } from "../../address.js";
import { NewTable } from "../../home/new-table.js";
import { t } from "../../i18n.js";
import { Icon } from "../../parts/icon.js";
import { html, useState } from "../../ui.js";

/** @import { GameInfo } from "../../api.js" */
/** @import { Variant } from "../variant.js" */

/** @param {{game: GameInfo, draft: Variant, file: string}} props */
export function Share({ game, draft, file }) {
  const [company, setCompany] = useState("");
  const query = `${draft.rules ? "from=draft" : `rules=${draft.preset}`}&players=${draft.players}`;
  return html`
    <section class="panel stack">
      <h2>${t("Play it")}</h2>
      <div class="row wrap answers">
        <button type="button" class="button primary large" onClick=${() => setCompany("friends")}>${t("Play with friends")}</button>
        <button type="button" class="button large" onClick=${() => setCompany("bots")}>${t("Play with bots")}</button>
      </div>
    </section>
    <section class="panel stack" hidden=${!game.printable && !game.parts.includes("score_pad")}>
      <h2>${t("With real cards")}</h2>
      <div class="row wrap answers">
        ${
          game.printable &&
          html`<a class="button" href=${address(`print/${game.name}?${query}`)}><${Icon} name="print" />${t("Print and play")}</a>`
        }
        ${
          game.parts.includes("score_pad") &&
          html`<a class="button" href=${address(`score/${game.name}?${query}`)}><${Icon} name="pad" />${t("Score pad")}</a>`
        }
      </div>
    </section>
    <section class="panel stack">
      <h2>${t("Keep it, or send it to a friend")}</h2>
      <p class="muted">${t("The file holds only your changes. It opens here, in a table's lobby and on the command line.")}</p>
      <pre class="rules-text" dir="ltr" lang="en">${file}</pre>
      <a class="button" download=${`${game.name}-rules.toml`} href=${`data:application/toml;charset=utf-8,${encodeURIComponent(file)}`}>
        <${Icon} name="download" />${t("Download the rules file")}
      </a>
    </section>
    ${
      company &&
      html`<${NewTable} game=${game} variant=${draft} alone=${company === "bots"} onClose=${() => setCompany("")} />`
    }`;
}
