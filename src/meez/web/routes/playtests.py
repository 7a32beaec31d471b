"""Bots play a variant beside its preset."""

from fastapi import APIRouter

from meez.web.http.replies import REFUSALS

router = APIRouter(prefix="/api", tags=["workshop"], responses=REFUSALS)
