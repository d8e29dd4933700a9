"""Installs the workspace into `.venv`, for `scripts/setup`. It needs the standard library alone.

It only ever adds packages, at the versions in `constraints.txt`. Our own distributions are given
to uv as folders, never as names, so it cannot look for them in a registry.
"""

from __future__ import annotations

import fcntl
import hashlib
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
VENV = ROOT / ".venv"
TOOLS = ROOT / ".tools"
PINS = ROOT / "constraints.txt"
PROJECTS = [
    ROOT,
    *sorted(f.parent for f in ROOT.glob("plugins/*/pyproject.toml")),
    ROOT / "toolkit",
]
TOOLKIT_EXTRAS = ("dask", "encoder", "openspiel", "pettingzoo", "web")
GROUPS = ("server", "dev", "bench")
OLDEST_UV = (0, 9)


def run(*command: str | Path) -> None:
    subprocess.run(command, check=True, cwd=ROOT)


def find_uv() -> Path:
    """Return the path of a recent uv, installing one into `.tools` if there is none."""
    local = TOOLS / "uv" / "bin" / "uv"
    for found in filter(None, (shutil.which(local), shutil.which("uv"))):
        version = subprocess.run([found, "--version"], capture_output=True, text=True).stdout
        if tuple(map(int, re.findall(r"\d+", version)[:2])) >= OLDEST_UV:
            return Path(found)
    # It is moved into place when whole, so that an interrupted download leaves no broken uv.
    partial = TOOLS / "partial"
    for folder in (partial, TOOLS / "uv"):
        shutil.rmtree(folder, ignore_errors=True)
    quiet = {"PIP_ROOT_USER_ACTION": "ignore", "PIP_DISABLE_PIP_VERSION_CHECK": "1"}
    os.environ.update(quiet, PIP_REQUIRE_VIRTUALENV="0", PIP_USER="0")
    run(python_with_pip(), "-m", "pip", "install", "-q", "--target", partial, "-c", PINS, "uv")
    partial.rename(TOOLS / "uv")
    return local


def python_with_pip() -> Path:
    """Return this Python, or if it comes without pip, as Debian's can, an environment's."""
    python = Path(sys.executable).resolve()
    if subprocess.run([python, "-c", "import pip"], capture_output=True).returncode == 0:
        return python
    run(python, "-m", "venv", "--clear", TOOLS / "pip")
    return TOOLS / "pip" / "bin" / "python"


def install(uv: Path, venv: Path, extras: set[str], python: str = ">=3.11") -> None:
    """Install the workspace and these extras, making the environment if it is missing."""
    if not (venv / "bin" / "python").exists():
        run(uv, "venv", "--quiet", "--allow-existing", "--relocatable", "--python", python, venv)
    wanted = ",".join(name for name in TOOLKIT_EXTRAS if name in extras)
    folders = [*PROJECTS[:-1], f"{PROJECTS[-1]}[{wanted}]" if wanted else PROJECTS[-1]]
    run(
        *(uv, "pip", "install", "--quiet", "--python", venv),
        *("--constraints", PINS.name, "--build-constraints", PINS.name),
        *(f"--editable={folder}" for folder in folders),
        *(f"--group={name}" for name in GROUPS if name in extras),
        "pip",  # Or else `pip` in the activated environment would be the system's.
    )
    if "dev" in extras:
        add = uv, "pip", "install", "--quiet", "--python", venv, "--constraints", PINS.name
        try:
            run(*add, "--only-binary=open-spiel", "open-spiel")
        except subprocess.CalledProcessError:
            print("OpenSpiel has no wheel for this Python, so its tests will be skipped.")


def fingerprint() -> str:
    """Sum up all that the installation depends on, the checkout's place included."""
    digest = hashlib.sha256(os.fsencode(ROOT))
    for file in (PINS, *(project / "pyproject.toml" for project in PROJECTS)):
        digest.update(file.read_bytes())
    return digest.hexdigest()


def is_ready(extras: set[str]) -> bool:
    stamp = VENV / "bh2045-installed"
    words = set(stamp.read_text().split()) if stamp.exists() else set()
    works = all((VENV / "bin" / name).exists() for name in ("python", "bh2045"))
    return works and words >= {fingerprint(), *extras}


def set_up(extras: set[str]) -> None:
    if is_ready(extras):
        return
    TOOLS.mkdir(exist_ok=True)
    with (TOOLS / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if is_ready(extras):  # Another run did it while this one waited.
            return
        extras |= {name for name in (*TOOLKIT_EXTRAS, *GROUPS) if is_ready({name})}
        print(f"Setting up {VENV}. This happens once.", flush=True)
        install(find_uv(), VENV, extras)
        (VENV / "bh2045-installed").write_text("\n".join([fingerprint(), *sorted(extras)]))


def main() -> int:
    extras, known = set(sys.argv[1:]), (*TOOLKIT_EXTRAS, *GROUPS)
    if not extras <= set(known):
        print(f"usage: scripts/setup {' '.join(f'[{name}]' for name in known)}")
        return 0 if extras & {"-h", "--help"} else 2
    try:
        set_up(extras)
    except subprocess.CalledProcessError:
        print("error: set-up failed. It needs Python 3.11 or later, pip or uv, and the network.")
        return 1
    except OSError as error:
        print(f"error: set-up failed: {error}")
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


if __name__ == "__main__":
    sys.exit(main())
