"""All the luck at a table: its deals, and the secret that seeds its bots.

Tests replace these functions to fix a game. No route, flag or setting can.
"""

from random import SystemRandom

from meez.core.to_json import Json, to_json
from meez.tables.model.table import Table
from meez.tables.model.tokens import new_token


def new_secret() -> str:
    return new_token()


def new_deal(table: Table) -> Json:
    deal: Json = to_json(table.game.deal(SystemRandom(), table.settings.first))
    return deal
