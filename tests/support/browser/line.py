"""What lies between a page and its server."""

import json

from tests.support.browser.visitors import wait_on

LOST = "Connection lost"
CAUGHT_UP = "You are up to date again"
_RECORD_WARNINGS = """
window.warnings = [];
new MutationObserver(() => {
  for (const { textContent } of document.querySelectorAll(".strip.bad, .toast")) {
    warnings.push(textContent);
  }
}).observe(document, { childList: true, subtree: true });
"""


def playing(server, **settings):
    """Ann is a merchant with a suitcase to load, and Bo is the sheriff."""
    return server.table("sheriff", 2, ["Ann", "Bo"], first=1, **settings)


def block_sockets(page):
    page.route_web_socket("**/socket", lambda socket: socket.close())


def record_warnings(page):
    page.add_init_script(_RECORD_WARNINGS)


def warnings(page):
    """What the page has warned of since it loaded, however briefly."""
    return page.evaluate("warnings")


class Line:
    """Stands between a page and its sockets. While it is cut, nothing passes and nothing closes."""

    def __init__(self, cut_after_a_move=False):
        self.cut = False
        self.cut_after_a_move = cut_after_a_move
        self.snapshots = 0
        self.moves = []
        self.sockets = []

    def install(self, page):
        page.clock.install()
        page.route_web_socket("**/socket", self._relay)

    def _relay(self, page_side):
        server_side = page_side.connect_to_server()
        self.sockets.append(page_side)

        def to_page(message):
            if not self.cut:
                self.snapshots += json.loads(message)["type"] in ("snapshot", "patch")
                page_side.send(message)

        def to_server(message):
            if not self.cut:
                server_side.send(message)
                if (action := json.loads(message))["type"] == "move":
                    self.moves.append(action)
                    self.cut = self.cut_after_a_move

        server_side.on_message(to_page)
        page_side.on_message(to_server)

    def wait_until_live(self, page):
        wait_on(page, lambda: self.snapshots)
