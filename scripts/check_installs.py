"""Runs the commands of docs/installing.md on the last commit, and plays a match after each way.

Other projects' wheels are downloaded first and the registry is then switched off, which proves
that no command needs to find one of our names there.
"""

import os
import re
import sys
import tempfile
from pathlib import Path

from clean_room import check_installation, run
from environment import PINS, ROOT, find_uv, python_with_pip

# Each heading of the page, with the distribution that its commands install.
WAYS = {
    "Everything, from wheels": "bh2045",
    "Everything, from git with uv": "bh2045",
    "The core and one plugin, from git with pip": "bh2045-rally-cap",
}
OTHERS = (
    *("attrs", "cattrs", "chardet", "hatchling", "hypothesis", "jinja2", "platformdirs"),
    *("pluggy", "psutil", "pytest", "python-calamine", "rich", "typer"),
)


def commands_under(heading: str) -> str:
    page = (ROOT / "docs" / "installing.md").read_text(encoding="utf-8")
    found = re.search(rf"^#+ {heading}\n.*?^```sh\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    return found[1] if found else sys.exit(f"docs/installing.md has no commands for {heading!r}")


def without_registry(folder: Path) -> dict[str, str]:
    """Return settings under which pip and uv see only a folder of other projects' wheels."""
    others, settings = folder / "others", folder / "uv.toml"
    run(python_with_pip(), "-m", "pip", "download", "--dest", others, "-c", PINS.name, *OTHERS)
    settings.write_text(f"no-index = true\nfind-links = ['{others}']\n", encoding="utf-8")
    return {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(others), "UV_CONFIG_FILE": str(settings)}


def check(heading: str, folder: Path, settings: dict[str, str]) -> None:
    venv = folder / "venv"
    run(sys.executable, "-m", "venv", venv)
    path = os.pathsep.join([str(venv / "bin"), str(find_uv().parent), os.environ["PATH"]])
    activated = {"PATH": path, "VIRTUAL_ENV": str(venv), "REPO": ROOT.as_uri()}
    run("sh", "-euc", commands_under(heading), cwd=folder, env=settings | activated)
    check_installation(venv, WAYS[heading])


def main() -> None:
    with tempfile.TemporaryDirectory() as temporary:
        folder = Path(temporary).resolve()
        settings = without_registry(folder)
        for number, heading in enumerate(WAYS):
            check(heading, folder / str(number), settings)
            print(f"ok: {heading}", flush=True)


if __name__ == "__main__":
    main()
