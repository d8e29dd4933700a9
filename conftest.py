from hypothesis import HealthCheck, settings

# Seeded, and free of deadlines, so that a busy machine cannot change a result.
settings.register_profile(
    "project",
    derandomize=True,
    database=None,
    deadline=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("project")
