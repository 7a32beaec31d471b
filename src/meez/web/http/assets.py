"""Static files. Pages ask for them under a fingerprint, so a browser fetches each only once."""

import hashlib
import mimetypes
import re
from functools import cache
from pathlib import Path

from starlette.responses import Response
from starlette.staticfiles import StaticFiles
from starlette.types import Scope

from meez import __version__
from meez.games.registry import installed_games

FOLDER = Path(__file__).parents[1] / "static"
# What `bundle.js` makes of that folder. Each of its files is served in its source's place.
_BUNDLE = FOLDER.with_name("bundle")
FOR_EVER = "max-age=31536000, immutable"
_FINGERPRINT = re.compile(r"v-[0-9a-f]{12}[/\\]")
# Windows takes these from its registry, where they are often wrong.
_TYPES = {
    ".js": "text/javascript",
    ".css": "text/css",
    ".svg": "image/svg+xml",
    ".woff2": "font/woff2",
    ".webmanifest": "application/manifest+json",
}


class Assets(StaticFiles):
    def __init__(self) -> None:
        super().__init__(directory=FOLDER)
        self.all_directories = [_BUNDLE, FOLDER]
        self._boards = {name: StaticFiles(directory=at) for name, at in _added_boards().items()}
        for ending, media_type in _TYPES.items():
            mimetypes.add_type(media_type, ending)

    async def get_response(self, path: str, scope: Scope) -> Response:
        given = _FINGERPRINT.match(path)
        response = await self._file(path[given.end() :] if given else path, scope)
        if path.startswith(fingerprint()):
            response.headers["cache-control"] = FOR_EVER
            for needless in ("etag", "last-modified", "accept-ranges"):
                del response.headers[needless]
        else:
            response.headers["cache-control"] = "no-cache"
        return response

    async def _file(self, path: str, scope: Scope) -> Response:
        match Path(path).parts:
            case ("boards", game, *within) if game in self._boards:
                return await self._boards[game].get_response(str(Path(*within)), scope)
        return await super().get_response(path, scope)


def static_path() -> str:
    return f"static/{fingerprint()}/"


def _added_boards() -> dict[str, Path]:
    boards = {game.name: game.board.loaded for game in installed_games()}
    folders = {name: board.folder for name, board in boards.items() if board}
    return {name: at for name, at in folders.items() if at != FOLDER / "boards" / name}


@cache
def fingerprint() -> str:
    """Changes with every upgrade, by which an open page knows to load itself again."""
    contents = hashlib.sha256(__version__.encode())
    folders = [FOLDER, _BUNDLE, *_added_boards().values()]
    for file in sorted({file for folder in folders for file in folder.rglob("*")}):
        if file.is_file():
            contents.update(file.name.encode() + file.read_bytes())
    return f"v-{contents.hexdigest()[:12]}"
