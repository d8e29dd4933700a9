"""Runs the tests on several Pythons, and checks that all write the same records and saves.

The comparison also takes in the oldest attrs, cattrs and pluggy that the core allows.
"""

import argparse
import os
import tempfile
from pathlib import Path

from clean_room import require, run, sample_match
from environment import PINS, find_uv, install
from pythons import SUPPORTED, find_python

CORE_NEEDS = ("attrs", "cattrs", "chardet", "pluggy")


def matches_in(venv: Path) -> object:
    report = sample_match(venv)
    print(report["versions"], flush=True)
    return report["matches"]


def run_tests(venv: Path) -> None:
    path = os.pathsep.join([str(venv / "bin"), os.environ["PATH"]])
    output = run("pytest", "--quiet", "--numprocesses=2", "--dist=worksteal", env={"PATH": path})
    print(output.splitlines()[-1], flush=True)


def use_oldest_dependencies(uv: Path, venv: Path) -> None:
    lowest = "--resolution=lowest-direct", *(f"--upgrade-package={name}" for name in CORE_NEEDS)
    run(uv, "pip", "install", "--python", venv, "-b", PINS.name, *lowest, "-r", "pyproject.toml")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("pythons", nargs="*", default=SUPPORTED, help="versions, or paths")
    parser.add_argument("--no-tests", action="store_true", help="only compare records and saves")
    arguments, uv = parser.parse_args(), find_uv()
    matches = []
    with tempfile.TemporaryDirectory() as temporary:
        for number, python in enumerate(arguments.pythons):
            venv = Path(temporary, str(number))
            install(uv, venv, set() if arguments.no_tests else {"dev"}, find_python(uv, python))
            matches.append(matches_in(venv))
            if not arguments.no_tests:
                run_tests(venv)
            if number == 0:
                use_oldest_dependencies(uv, venv)
                matches.append(matches_in(venv))
            require(all(each == matches[0] for each in matches), "the records or saves differ")
    print("ok: the records and saves are the same on all of these")


if __name__ == "__main__":
    main()
