import { gameNamed, mainGames, useBoard } from "../games.js";
import { inviteUrl } from "../lobby/invite.js";
import { Lobby } from "../lobby/lobby.js";
import { Splash } from "../parts/site.js";
import { silence } from "../request.js";
import { Play } from "../table/play.js";
import { TransferOffer } from "../table/transfer.js";
import { useTable } from "../table/use-table.js";
import { html } from "../ui.js";
import { useRenewal } from "../upgrade.js";

const tv = new URLSearchParams(location.search).has("tv");

/**
 * @param {{table: string, game: string, invite_base: string | null}} props
 *   `game` lets the board load while the first snapshot is on its way
 */
export function Page({ table: id, game: expected, invite_base }) {
  const session = useTable(id, tv);
  const { table, connection } = session;
  const board = useBoard(table?.game ?? expected);
  const game = gameNamed(table?.game);
  const shared = { session, invite: inviteUrl(id, invite_base), tv };
  // Someone always has a decision on a device that holds every seat, so its cover is the time.
  const deciding = session.covered ? session.awaited : session.next;
  useRenewal(connection.online && !deciding && !session.staging?.scene);

  function content() {
    if (connection.refusal) return html`<${Splash} error=${connection.refusal} />`;
    // A document from the cache opens even when the server is off.
    if (!table && !connection.online) return html`<${Splash} error=${silence()} />`;
    if (game && table?.status === "waiting") return html`<${Lobby} ...${shared} game=${game} />`;
    if (!game || !board.value) return html`<${Splash} error=${board.error} />`;
    return html`<${Play} key=${table?.number} ...${shared} games=${mainGames} board=${board.value} title=${game.title} />`;
  }
  return html`${content()}<${TransferOffer} id=${id} />`;
}
