"""What the packaging checks share: commands and matches run in environments of their own."""

import json
import os
import re
import subprocess
import sys
import tomllib
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from environment import PROJECTS, ROOT


def _metadata(folder: Path) -> dict[str, Any]:
    return dict(tomllib.loads((folder / "pyproject.toml").read_text(encoding="utf-8"))["project"])


FOLDERS = {_metadata(folder)["name"]: folder for folder in PROJECTS}
"""Each distribution's folder, by its name."""


def run(*command: str | Path, cwd: Path = ROOT, env: Mapping[str, str] | None = None) -> str:
    """Return a command's output, or end the check with it if the command fails."""
    clean = {k: v for k, v in os.environ.items() if k not in ("PYTHONPATH", "VIRTUAL_ENV")}
    done = subprocess.run(
        command, cwd=cwd, env={**clean, **(env or {})}, capture_output=True, text=True
    )
    if done.returncode:
        sys.exit(f"failed: {' '.join(map(str, command))}\n{done.stdout}{done.stderr}")
    return done.stdout


def require(holds: object, problem: str) -> None:
    if not holds:
        sys.exit(f"failed: {problem}")


def with_dependencies(name: str) -> set[str]:
    """Name a distribution of ours, and all those of ours that it declares, directly or not."""
    needs = {re.split(r"[^\w-]", each)[0] for each in _metadata(FOLDERS[name])["dependencies"]}
    return {name}.union(*map(with_dependencies, needs & FOLDERS.keys()))


def sample_match(venv: Path) -> Any:
    """Run `sample_match.py` with nothing on the path but this environment."""
    script = ROOT / "scripts" / "sample_match.py"
    return json.loads(run(venv / "bin" / "python", "-I", script, cwd=venv))


def check_installation(venv: Path, name: str) -> None:
    """Check that an environment plays matches with this distribution and just what it needs."""
    report, names = sample_match(venv), with_dependencies(name)
    expected = sorted(FOLDERS[each].name for each in names - {"bh2045", "bh2045-core"})
    require(Path(report["core"]).is_relative_to(venv), f"{name} ran {report['core']}")
    require(report["plugins"] == expected, f"{name} has {report['plugins']}, not {expected}")
    if name == "bh2045":
        command = "simulate", "--with=all", "--matches=2", "--seed=1", "--json"
        summary = json.loads(run(venv / "bin" / "bh2045", *command, cwd=venv))
        require(sum(summary["wins"]) == 2, f"bh2045 simulate printed {summary}")
