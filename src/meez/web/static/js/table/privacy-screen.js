import { t } from "../i18n.js";
import { Avatar } from "../parts/avatar.js";
import { Icon } from "../parts/icon.js";
import { html } from "../ui.js";

/**
 * Stands between two players of one device. The board above it is a spectator's.
 * @param {{session: import("./use-table.js").Session}} props
 */
export function PrivacyScreen({ session: { table, locals, next, awaited, show } }) {
  const name = next ? table.names[next.seat] : "";
  return html`
    <section class="cover" aria-label=${t("Cover screen")}>
      <div class="row">
        ${next ? html`<${Avatar} key=${name} seat=${next.seat} name=${name} />` : html`<${Icon} name="lock" />`}
        <h2 class="grow" aria-live="polite">
          ${next ? t("Pass the device to {name}", { name }) : t("Everyone may look. Nothing secret is on show.")}
        </h2>
      </div>
      ${
        next &&
        html`<button key=${next.seat} type="button" class="button gold large" aria-busy=${awaited?.seat === next.seat} onClick=${() => show(next)}>
          <${Icon} name="eye" />${t("I am {name}", { name })}
        </button>`
      }
      <div class="cover-others">
        ${locals.map(
          (local) =>
            local !== next &&
            html`<button key=${local.seat} type="button" class="button quiet" aria-busy=${awaited?.seat === local.seat}
              aria-label=${t("I am {name}", { name: table.names[local.seat] })} onClick=${() => show(local)}>
              <${Icon} name="eye" /><bdi>${table.names[local.seat]}</bdi>
            </button>`,
        )}
      </div>
    </section>`;
}
