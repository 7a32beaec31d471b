"""What the routes of one server share."""

import logging
from collections import Counter

from meez.tables.hall import Hall
from meez.tables.storage.database import open_database, shown_url
from meez.tables.storage.store import Store
from meez.web.boards import pause_for
from meez.web.limits import Limiter
from meez.web.settings import Settings
from meez.web.studies import Studies

log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: Settings) -> None:
        """Opens the database. Raises `DatabaseError`."""
        self.settings = settings
        engine = open_database(settings.database)
        log.info("Games are kept in %s", shown_url(engine))
        store = Store(engine)
        self.hall = Hall(
            store, settings.policy, lambda *seen: settings.policy.bot_pace * pause_for(*seen)
        )
        self.limiter = Limiter(settings.rate_limits)
        self.studies = Studies(self.hall.workers)
        self.replies: Counter[int] = Counter()  # by HTTP status
