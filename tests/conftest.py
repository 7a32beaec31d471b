import pytest
from hypothesis import HealthCheck, settings

# The same examples on every run and machine, with no time limits for a busy one to miss.
settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")

# These meet a live server, whose deals take no seed, and real clocks. Each gets a second try,
# which the summary lists as RERUN.
LIVE_FOLDERS = {"browser", "cli", "hosting", "tables", "web"}
# A move that is lost or a secret that leaks even once is a fault.
NEVER_TRIED_AGAIN = {"test_crashes.py", "test_no_leaks.py"}


def pytest_collection_modifyitems(config, items):
    for item in items:
        folder = item.path.relative_to(config.rootpath / "tests").parts[0]
        if folder in LIVE_FOLDERS and item.path.name not in NEVER_TRIED_AGAIN:
            item.add_marker(pytest.mark.flaky(reruns=1))
