from importlib.util import find_spec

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

# OpenSpiel has no wheel for some Pythons.
collect_ignore = [] if find_spec("pyspiel") else ["toolkit/src/bh2045/adapters/openspiel.py"]
