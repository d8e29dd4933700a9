"""Finds a Python of a given version for the checks, and installs it in `.tools` if need be."""

import shutil
import subprocess
from pathlib import Path

from clean_room import run
from environment import TOOLS

SUPPORTED = ("3.11", "3.12", "3.13", "3.14", "3.14t", "3.15")
"""Oldest first. A `t` marks a free-threaded build."""


def find_python(uv: Path, version: str) -> str:
    """Return the path of a Python. A path is returned as it is."""
    if "/" in version:
        return version
    find = uv, "python", "find", "--no-project", "--system", version
    if found := subprocess.run(find, capture_output=True, text=True).stdout.strip():
        return found
    if micromamba := shutil.which("micromamba"):
        folder = TOOLS / f"python{version}"
        if not (folder / "bin" / "python").exists():
            package = "python-freethreading" if version.endswith("t") else "python"
            wanted = f"{package}={version.removesuffix('t')}"
            run(micromamba, "create", "--yes", "--prefix", folder, "-c", "conda-forge", wanted)
        return str(folder / "bin" / "python")
    run(uv, "python", "install", "--no-bin", version)
    return run(*find).strip()
