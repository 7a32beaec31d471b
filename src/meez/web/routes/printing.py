"""What a game needs in cardboard."""

from fastapi import APIRouter

from meez.web.http.replies import REFUSALS

router = APIRouter(prefix="/api", tags=["workshop"], responses=REFUSALS)
