/** The workshop, its printing and its score pad. Players never need their code, so it loads here. */
import { asset } from "../address.js";
import { gameNamed, loadStyles, noBoard } from "../games.js";
import { Splash } from "../parts/site.js";
import { useLoaded } from "../request.js";
import { html } from "../ui.js";

async function load() {
  const styles = loadStyles("css/workshop/all.css");
  return (await Promise.all([import(asset("js/workshop/index.js")), styles]))[0].pages;
}

/** @param {{page: string, game: string}} props */
export function Page({ page, game, ...rest }) {
  const { value: pages, error } = useLoaded(load, []);
  const found = gameNamed(game);
  if (!found || !pages) return html`<${Splash} error=${found ? error : noBoard()} />`;
  return html`<${pages[page]} game=${found} ...${rest} />`;
}
