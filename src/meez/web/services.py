"""What the routes of one server share."""

import logging
from collections import Counter

from meez.tables.live.registry import TableRegistry
from meez.tables.storage.database import open_database, shown_url
from meez.tables.storage.health import Health
from meez.web.analysis_jobs import AnalysisJobs
from meez.web.http.limits import Limiter
from meez.web.http.sender import Senders
from meez.web.latest_snapshots import LatestSnapshots
from meez.web.review_jobs import ReviewJobs
from meez.web.settings import ServerSettings
from meez.web.workshop.playtests import Playtests

log = logging.getLogger(__name__)


class Services:
    def __init__(self, settings: ServerSettings) -> None:
        """Opens the database. Raises `DatabaseError`."""
        self.settings = settings
        engine = open_database(settings.database, claim=True)
        log.info("Games are kept in %s", shown_url(engine))
        self.registry = TableRegistry(engine, settings.policy)
        self.health = Health(self.registry.store)
        self.limiter = Limiter(settings.rate_limits)
        self.latest = LatestSnapshots(self.registry.uptime)
        self.senders = Senders()
        self.analysis = AnalysisJobs(self.registry.workers)
        self.reviews = ReviewJobs(self.registry)
        self.playtests = Playtests(self.registry)
        self.replies: Counter[int] = Counter()  # by HTTP status
