import { address } from "../address.js";
import { familyOf, games, mainGames } from "../games.js";
import { GameCard } from "../home/game-card.js";
import { JoinByCode } from "../home/join-by-code.js";
import { MyTables } from "../home/my-tables.js";
import { t } from "../i18n.js";
import { Icon } from "../parts/icon.js";
import { Site } from "../parts/site.js";
import { WorkshopLinks } from "../parts/workshop-links.js";
import { html } from "../ui.js";

export function Page() {
  return html`
    <${Site} kind="home">
      <div class="hero">
        <h1>${t("Pull up a chair.")}</h1>
        <p>${t("Board games with friends or bots. No account, nothing to install: just send a link.")}</p>
      </div>
      <${MyTables} games=${games} />
      <div class="pair">${mainGames.map((game) => html`<${GameCard} game=${game} />`)}</div>
      <div class="pair">
        <${JoinByCode} />
        <section class="panel stack">
          <h2>${t("Have a saved game?")}</h2>
          <p class="muted grow">${t("Step through it move by move, with every secret shown.")}</p>
          <a class="button" href=${address("replay")}><${Icon} name="upload" />${t("Watch a record")}</a>
        </section>
      </div>
      <section class="panel stack">
        <h2>${t("With real cards, or your own rules")}</h2>
        ${mainGames.flatMap(familyOf).map(
          ({ name, title, parts }) => html`
            <nav class="workshop-links" aria-label=${title}>
              <h3>${title}</h3>
              <div class="row wrap"><${WorkshopLinks} game=${name} parts=${parts} /></div>
            </nav>`,
        )}
      </section>
      <p class="muted colophon">
        ${t("Meez is free software. It is unofficial, and not tied to the games' publishers.")}
      </p>
    <//>`;
}
