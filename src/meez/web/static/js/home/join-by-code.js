import { address } from "../address.js";
import { t } from "../i18n.js";
import { Problem, TextField } from "../parts/form.js";
import { Refusal, request, useSubmit } from "../request.js";
import { go } from "../storage.js";
import { latinDigits } from "../typed.js";
import { html, useState } from "../ui.js";

export function JoinByCode() {
  const [typed, setTyped] = useState("");
  const { submit, busy, error } = useSubmit(async () => {
    const code = latinDigits(typed).replace(/[^\p{L}\p{N}]/gu, "");
    if (!code) throw new Refusal(t("Type the code that the host reads out."), 422);
    const { id } = await request(`codes/${encodeURIComponent(code)}`);
    await go(address(`t/${id}`));
  });
  return html`
    <form class="panel stack" onSubmit=${submit}>
      <h2>${t("Have a code?")}</h2>
      <div class="row code-entry">
        <${TextField} label=${t("Table code")} value=${typed} onInput=${setTyped} dir="ltr"
          inputmode="numeric" autocomplete="off" maxlength="20" />
        <button class="button" aria-busy=${busy}>${t("Join")}</button>
      </div>
      <${Problem} text=${error} />
    </form>`;
}
