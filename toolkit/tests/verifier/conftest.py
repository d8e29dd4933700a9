from pathlib import Path

import pytest
from bh2045.verifier import diagnosis, survey, watchdog


@pytest.fixture
def faulty():
    """Give the path of a plugin with a planted fault."""
    return lambda name: str(Path(__file__).parent / "faulty" / f"{name}.py")


@pytest.fixture
def brief_hunt(monkeypatch):
    """Give up soon on a cause that never acts."""
    monkeypatch.setattr(survey, "HUNT", 50)
    monkeypatch.setattr(diagnosis, "_LEAST_MATCHES", 10)


@pytest.fixture
def impatient(monkeypatch):
    """Spare a test the watchdog's usual wait."""
    monkeypatch.setattr(watchdog, "LIMIT", 1.0)
