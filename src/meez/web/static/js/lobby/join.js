import { t } from "../i18n.js";
import { Problem, TextField } from "../parts/form.js";
import { useSubmit } from "../request.js";
import { recall, remember } from "../storage.js";
import { sitDown } from "../tokens.js";
import { html, useState } from "../ui.js";

/**
 * Takes a seat, for this device's owner or for one more player who shares it.
 * @param {{session: import("../table/use-table.js").Session, onDone?: () => void}} props
 */
export function JoinForm({ session, onDone }) {
  const [first] = useState(session.locals.length === 0);
  const [name, setName] = useState(first ? recall("name", "") : "");
  const { submit, busy, error } = useSubmit(async () => {
    await sitDown(session.table.id, name);
    if (first) remember("name", name);
    onDone?.();
  });
  return html`
    <form class="stack" onSubmit=${submit}>
      <${TextField} label=${first ? t("Your name") : t("Their name")} value=${name} onInput=${setName}
        autocomplete=${first ? "nickname" : "off"} enterkeyhint="go" autofocus />
      <${Problem} text=${error} />
      <button class="button primary large" aria-busy=${busy}>${t("Sit down")}</button>
    </form>`;
}
