import { coverOf, useGames } from "../games.js";
import { t } from "../i18n.js";
import { Select } from "../parts/form.js";
import { LearnLink } from "../parts/learn-link.js";
import { Pending, Site, Splash } from "../parts/site.js";
import { request, useLoaded } from "../request.js";
import { Rules } from "../rulebook.js";
import { html, useState } from "../ui.js";

/** @param {{game: import("../api.js").GameInfo}} props */
function GameRules({ game }) {
  const [preset, setPreset] = useState(game.presets[0].name);
  const rulebook = useLoaded(
    () => request(`games/${game.name}/rulebook?rules=${preset}`),
    [preset],
  );
  return html`
    <${Site} title=${game.title} kind="reading">
      <section class="lobby-banner">
        <img src=${coverOf(game.name)} alt="" />
        <div>
          <h1>${game.title}</h1>
          <${Select} label=${t("Way to play")} value=${preset} onChange=${setPreset}
            choices=${game.presets.map(({ name, title }) => ({ value: name, label: title }))} />
          <${LearnLink} game=${game} />
        </div>
      </section>
      <div class="panel">
        ${rulebook.value ? html`<${Rules} rulebook=${rulebook.value} heading="h2" />` : html`<${Pending} ...${rulebook} />`}
      </div>
    <//>`;
}

/** @param {{game: string}} props */
export function Page({ game }) {
  const { value: games, error } = useGames();
  const found = games?.find(({ name }) => name === game);
  return found ? html`<${GameRules} game=${found} />` : html`<${Splash} error=${error} />`;
}
