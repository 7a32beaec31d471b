import { keepInAddress } from "../address.js";
import { askedFor, coverOf, gameNamed, goToWay, noBoard } from "../games.js";
import { number, t } from "../i18n.js";
import { PresetChoice } from "../lobby/preset-choice.js";
import { Select } from "../parts/form.js";
import { LearnLink } from "../parts/learn-link.js";
import { Pending, Site, Splash } from "../parts/site.js";
import { WorkshopLinks } from "../parts/workshop-links.js";
import { request, useLoaded } from "../request.js";
import { Rules } from "../rulebook.js";
import { html, useState } from "../ui.js";

/** @param {{game: import("../api.js").GameInfo}} props */
function GameRules({ game }) {
  const [chosen, setChosen] = useState(() => askedFor(game));
  const { rules: preset, players } = chosen;
  /** @param {keyof typeof chosen} key */
  const setter = (key) => (/** @type {string | number} */ value) => {
    keepInAddress({ [key]: value });
    setChosen((now) => ({ ...now, [key]: value }));
  };
  /** @param {string} rules @param {typeof game} other */
  const choose = (rules, other) =>
    other === game ? setter("rules")(rules) : goToWay("rules", other, rules, players);
  const rulebook = useLoaded(
    () => request(`games/${game.name}/rulebook?rules=${preset}&players=${players}`),
    [preset, players],
  );
  return html`
    <${Site} title=${game.title} kind="reading">
      <section class="lobby-banner">
        <img src=${coverOf(game.name)} alt="" />
        <div>
          <h1>${game.title}</h1>
          <${LearnLink} game=${game} />
        </div>
      </section>
      <div class="panel">
        <${Select} label=${t("Players")} value=${players} onChange=${setter("players")}
          choices=${game.players.map((value) => ({ value, label: number(value) }))} />
        <${PresetChoice} game=${game} value=${preset} players=${players} compact family="rulebook" onChange=${choose} />
        <div class="row wrap">
          <${WorkshopLinks} game=${game.name} parts=${game.parts} query=${`rules=${preset}&players=${players}`} />
        </div>
      </div>
      <div class="panel">
        ${rulebook.value ? html`<${Rules} rulebook=${rulebook.value} heading="h2" lessonLinks />` : html`<${Pending} ...${rulebook} />`}
      </div>
    <//>`;
}

/** @param {{game: string}} props */
export function Page({ game }) {
  const found = gameNamed(game);
  return found ? html`<${GameRules} game=${found} />` : html`<${Splash} error=${noBoard()} />`;
}
