"""The web manifest, with which a phone puts Meez on its home screen."""

from fastapi import APIRouter, Response

from meez.web.http.assets import static_path
from meez.web.http.json_io import encode
from meez.web.routes.context import Anonymous
from meez.web.routes.pages import NAME, PITCH

router = APIRouter(include_in_schema=False)
_ICONS = [("icon-192", 192, "any"), ("icon-512", 512, "any"), ("icon-maskable", 512, "maskable")]


@router.get("/manifest.webmanifest")
async def manifest(context: Anonymous) -> Response:
    """Its addresses are relative, so that it works under a proxy's sub-path."""
    language = context.language
    content = {
        "name": NAME.tell(language),
        "description": PITCH.tell(language),
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": "#2f2016",
        "background_color": "#f6eedf",
        "icons": [
            {
                "src": f"{static_path()}img/{name}.png",
                "type": "image/png",
                "sizes": f"{size}x{size}",
                "purpose": purpose,
            }
            for name, size, purpose in _ICONS
        ],
    }
    return Response(encode(content), media_type="application/manifest+json")
