"""A server whose pages note their own faults.

WebDriver cannot run a script before a page's, and an automated WebKit keeps no console.
"""

from contextlib import contextmanager
from pathlib import Path
from unittest.mock import patch

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import FileResponse

from meez.web.app import create_app
from tests.support.server import serving

_SCRIPT = Path(__file__).with_name("faults.js")
_TAG = b'<script src="/faults.js"></script>'


def _watched_app(services):
    app = create_app(services)

    async def watched(scope, receive, send):
        async def send_with_script(message):
            if message["type"] == "http.response.start":
                del MutableHeaders(scope=message)["content-length"]
            else:
                message["body"] = message["body"].replace(b"<title>", _TAG + b"<title>")
            await send(message)

        if scope.get("path") == "/faults.js":
            await FileResponse(_SCRIPT)(scope, receive, send)
        elif scope["type"] == "http" and "text/html" in Headers(scope=scope).get("accept", ""):
            del MutableHeaders(scope=scope)["accept-encoding"]
            await app(scope, receive, send_with_script)
        else:
            await app(scope, receive, send)

    watched.router = app.router  # the server enters its lifespan
    return watched


@contextmanager
def watched_site(folder):
    with (
        patch("meez.web.server.run.create_app", _watched_app),
        serving(f"sqlite:///{folder / 'meez.db'}") as site,
    ):
        yield site
