import tomllib
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
FOLDERS = [ROOT, *sorted(f.parent for f in ROOT.glob("plugins/*/pyproject.toml")), ROOT / "toolkit"]


class Project:
    """One of the distributions."""

    def __init__(self, folder):
        self.folder = folder
        self.metadata = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        self.name = self.metadata["name"]
        self.package = self.name.replace("-", "_")
        self.sources = sorted((folder / "src").rglob("*.py"))


@pytest.fixture(params=FOLDERS, ids=lambda folder: "core" if folder == ROOT else folder.name)
def project(request):
    return Project(request.param)


@pytest.fixture(params=FOLDERS[1:-1], ids=lambda folder: folder.name)
def expansion(request):
    return Project(request.param)
