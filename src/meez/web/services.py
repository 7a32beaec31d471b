"""What the routes of one server share."""

from collections import Counter

from meez.tables.hall import Hall
from meez.tables.storage.database import open_database
from meez.tables.storage.store import Store
from meez.web.boards import pause_for
from meez.web.limits import Limiter
from meez.web.settings import Settings
from meez.web.studies import Studies


class Services:
    def __init__(self, settings: Settings) -> None:
        """Opens the database. Raises `DatabaseError`."""
        self.settings = settings
        store = Store(open_database(settings.database))
        self.hall = Hall(
            store, settings.policy, lambda *seen: settings.policy.bot_pace * pause_for(*seen)
        )
        self.limiter = Limiter(settings.rate_limits)
        self.studies = Studies(self.hall.workers)
        self.replies: Counter[int] = Counter()  # by HTTP status
