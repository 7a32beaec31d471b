import { address, asset } from "../address.js";
import { coverOf, games } from "../games.js";
import { JoinByCode } from "../home/join-by-code.js";
import { MyTables } from "../home/my-tables.js";
import { NewTable } from "../home/new-table.js";
import { t, tn } from "../i18n.js";
import { Icon } from "../parts/icon.js";
import { LearnLink } from "../parts/learn-link.js";
import { Site } from "../parts/site.js";
import { WorkshopLinks } from "../parts/workshop-links.js";
import { useLoaded } from "../request.js";
import { html, useId, useState } from "../ui.js";

/** @param {{game: import("../api.js").GameInfo}} props */
function GameCard({ game }) {
  const [company, setCompany] = useState("");
  // Called while loading, so that one game's mistake cannot spoil the page.
  const loadBlurb = () =>
    import(asset(`boards/${game.name}/cover.js`)).then((cover) => cover.blurb());
  const blurb = useLoaded(loadBlurb, []).value;
  const heading = useId();
  const [least, most] = [game.players[0], Math.max(...game.players)];
  const players =
    least === most
      ? tn("{count} player", "{count} players", most)
      : t("{least} to {most} players", { least, most });
  return html`
    <section class="game-card" aria-labelledby=${heading} data-game=${game.name}>
      <div class="game-cover">
        <img src=${coverOf(game.name)} alt="" />
        <span class="chip"><${Icon} name="people" />${players}</span>
      </div>
      <div class="game-text">
        <h2 id=${heading}>${game.title}</h2>
        <p class="game-blurb">${blurb}</p>
        <div class="game-actions">
          <button type="button" class="button primary large" onClick=${() => setCompany("friends")}>
            ${t("Play with friends")}
          </button>
          <button type="button" class="button large" onClick=${() => setCompany("bots")}>
            ${t("Play with bots")}
          </button>
          <${LearnLink} game=${game} />
          ${
            game.parts.includes("rulebook") &&
            html`<a class="button quiet" href=${address(`rules/${game.name}`)}>
              <${Icon} name="book" />${t("Rules")}
            </a>`
          }
        </div>
      </div>
    </section>
    ${company && html`<${NewTable} game=${game} alone=${company === "bots"} onClose=${() => setCompany("")} />`}`;
}

export function Page() {
  return html`
    <${Site} kind="home">
      <div class="hero">
        <h1>${t("Pull up a chair.")}</h1>
        <p>${t("Board games with friends or bots. No account, nothing to install: just send a link.")}</p>
      </div>
      <${MyTables} games=${games} />
      <div class="pair">${games.map((game) => html`<${GameCard} game=${game} />`)}</div>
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
        ${games.map(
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
