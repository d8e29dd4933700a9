import gc
from importlib.util import find_spec

import pytest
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


def pytest_collection_finish():
    gc.freeze()  # Each collection of garbage would otherwise walk through all that is imported.


@pytest.fixture(autouse=True, scope="session")
def _cache_outside_the_home_folder(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("BH2045_CACHE", str(tmp_path_factory.mktemp("cache")))
        yield
