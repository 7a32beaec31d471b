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
