"""Runs the tests with exactly the oldest version that we allow of every library, extras included.

What those libraries need in turn is the newest that they allow, as a user would get it. Arguments
go to pytest. A bound that cannot be installed beside the others fails the check too.
"""

import os
import re
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from clean_room import FOLDERS, require, run
from environment import PINS, ROOT, find_uv

TEST_TOOLS = (
    "griffelib",
    "grimp",
    "httpx",
    "jsonschema",
    "odfpy",
    "openpyxl",
    "pexpect",
    "pytest-xdist",
    "ruff",
)
USUAL = (
    "--numprocesses=2",
    "--dist=worksteal",
    "--ignore=toolkit/tests/web/browser",
    # For its doctests, pytest 8.0 would run the core again under another name, spoiling pickles.
    "--ignore-glob=src/*",
)


def oldest() -> list[str]:
    """Pin each library to its lower bound, which must be the same wherever one is declared."""
    bounds: dict[str, set[str]] = {}
    for folder in FOLDERS.values():
        project = tomllib.loads((folder / "pyproject.toml").read_text("utf-8"))["project"]
        for group in project["dependencies"], *project.get("optional-dependencies", {}).values():
            for each in group:
                versions = bounds.setdefault(re.split(r"[^\w-]", each)[0], set())
                versions.update(re.findall(r">=([\d.]+)", each))
    others = {name: versions for name, versions in bounds.items() if name not in FOLDERS}
    for name, versions in others.items():
        require(len(versions) == 1, f"{name} needs one lower bound, not {sorted(versions)}")
    return [f"{name}=={version}" for name, (version,) in sorted(others.items())]


def main() -> int:
    uv, pins = find_uv(), oldest()
    print(*pins, flush=True)
    with tempfile.TemporaryDirectory() as temporary:
        venv = Path(temporary, "venv")
        run(uv, "venv", "--no-project", "--python", sys.executable, venv)
        ours = [f"--editable={folder}" for folder in FOLDERS.values()]
        run(uv, "pip", "install", "--python", venv, "-b", PINS.name, *ours, *pins, *TEST_TOOLS)
        path = os.pathsep.join([str(venv / "bin"), os.environ["PATH"]])
        command = [str(venv / "bin" / "pytest"), "--quiet", *(sys.argv[1:] or USUAL)]
        return subprocess.call(command, cwd=ROOT, env=os.environ | {"PATH": path})


if __name__ == "__main__":
    sys.exit(main())
