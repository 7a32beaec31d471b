"""Routes for whoever runs the server: its health and its metrics."""

from collections.abc import Iterable

from fastapi import APIRouter, Response
from prometheus_client import CONTENT_TYPE_LATEST, CollectorRegistry, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, SummaryMetricFamily
from prometheus_client.exposition import generate_latest
from prometheus_client.metrics_core import Metric
from prometheus_client.registry import Collector

from meez.web.http.replies import REFUSALS
from meez.web.routes.context import Anonymous
from meez.web.routes.pages import nothing_here
from meez.web.services import Services

router = APIRouter(tags=["operator"], responses=REFUSALS)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
async def check_health(context: Anonymous) -> dict[str, str]:
    """200 when a move could be stored, and 503 otherwise."""
    await context.services.health.check()
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
async def read_metrics(context: Anonymous) -> Response:
    if not context.services.settings.metrics:
        raise nothing_here()
    collectors = CollectorRegistry()
    collectors.register(_ServerCollector(context.services))
    ProcessCollector(registry=collectors)
    return Response(generate_latest(collectors), media_type=CONTENT_TYPE_LATEST)


class _ServerCollector(Collector):
    def __init__(self, services: Services) -> None:
        self._services = services

    def collect(self) -> Iterable[Metric]:
        registry = self._services.registry
        store = registry.store
        yield GaugeMetricFamily("meez_tables", "Tables in memory.", len(registry.tables))
        sockets = self._services.limiter.sockets.total()
        yield GaugeMetricFamily("meez_sockets", "Open sockets.", sockets)
        backlog = sum(pool.backlog for pool in registry.workers.pools)
        # Only a review that has a worker is in its pool.
        backlog += max(0, self._services.reviews.waited_for - registry.workers.reviews.backlog)
        yield GaugeMetricFamily("meez_worker_jobs", "Jobs that wait or run in workers.", backlog)
        yield SummaryMetricFamily(
            "meez_commit_seconds", "Commits and their time.", store.commits, store.commit_seconds
        )
        yield CounterMetricFamily("meez_database_failures", "Failed transactions.", store.failures)
        entries = CounterMetricFamily("meez_entries", "Log entries stored.", labels=["kind"])
        for kind, count in store.entries.items():
            entries.add_metric([kind], count)
        yield entries
        replies = CounterMetricFamily("meez_http_replies", "HTTP replies.", labels=["status"])
        for status, count in self._services.replies.items():
            replies.add_metric([str(status)], count)
        yield replies
