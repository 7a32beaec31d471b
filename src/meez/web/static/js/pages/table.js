import { useBoard, useGames } from "../games.js";
import { inviteUrl } from "../lobby/invite.js";
import { Lobby } from "../lobby/lobby.js";
import { Splash } from "../parts/site.js";
import { useLoaded } from "../request.js";
import { TransferOffer } from "../table/transfer.js";
import { useTable } from "../table/use-table.js";
import { html } from "../ui.js";

const tv = new URLSearchParams(location.search).has("tv");

/** @param {{table: string, invite_base: string | null}} props */
export function Page({ table: id, invite_base }) {
  const session = useTable(id, tv);
  const { table, connection } = session;
  const games = useGames();
  // On a slow link, an invite should not wait for the code that only a game needs.
  const frame = useLoaded(() => import("../table/play.js"), []);
  const board = useBoard(table?.game);
  const game = games.value?.find(({ name }) => name === table?.game);
  const shared = { session, games: games.value, invite: inviteUrl(id, invite_base), tv };

  function content() {
    if (connection.refusal) return html`<${Splash} error=${connection.refusal} />`;
    if (game && table?.status === "waiting") return html`<${Lobby} ...${shared} game=${game} />`;
    if (!game || !board.value || !frame.value) {
      return html`<${Splash} error=${games.error ?? board.error ?? frame.error} />`;
    }
    return html`<${frame.value.Play} key=${table?.number} ...${shared} board=${board.value} title=${game.title} />`;
  }
  return html`${content()}<${TransferOffer} id=${id} />`;
}
