"""Builds the wheels, and plays a match from each in a clean environment outside the checkout.

That is the core alone, the core with each plugin and its declared dependencies, and the toolkit.
The toolkit also serves its page, and is checked on the newest Python too.
"""

import subprocess
import sys
import tempfile
import zipfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from urllib.parse import urlsplit

from clean_room import FOLDERS, check_installation, require, run, with_dependencies
from environment import PINS, ROOT, find_uv
from pythons import SUPPORTED, find_python


def build(uv: Path, folder: Path) -> dict[str, Path]:
    run(uv, "build", "--all-packages", "--wheel", "-b", PINS.name, "--out-dir", folder)
    return {name: next(folder.glob(f"{name.replace('-', '_')}-*.whl")) for name in FOLDERS}


def check_contents(name: str, wheel: Path) -> None:
    """A wheel holds its package whole, data files included, the licence, and nothing else."""
    source = FOLDERS[name] / "src"
    files = [file for file in source.rglob("*") if file.is_file() and file.suffix != ".pyc"]
    expected = {file.relative_to(source).as_posix() for file in files}
    with zipfile.ZipFile(wheel) as archive:
        packed = {each for each in archive.namelist() if ".dist-info/" not in each}
        licences = [archive.read(each) for each in archive.namelist() if each.endswith("/LICENSE")]
    require(packed == expected, f"{wheel.name} and {source} differ in {sorted(packed ^ expected)}")
    require(f"{name.replace('-', '_')}/py.typed" in packed, f"{wheel.name} lacks py.typed")
    require((ROOT / "LICENSE").read_bytes() in licences, f"{wheel.name} lacks the root's LICENSE")


def check(
    uv: Path, name: str, wheels: dict[str, Path], venv: Path, python: str = sys.executable
) -> str:
    check_contents(name, wheels[name])
    run(uv, "venv", "--no-project", "--python", python, venv)
    # Every wheel of ours is given as a file, so none is looked for in a registry.
    files = [wheels[each] for each in sorted(with_dependencies(name))]
    run(uv, "pip", "install", "--no-sources", "--python", venv, "-c", PINS.name, *files)
    check_installation(venv, name)
    return f"ok: {name}"


def check_table(uv: Path, wheel: Path, venv: Path) -> str:
    """Add the extra `web` to the toolkit's environment, and fetch the page from it."""
    run(uv, "pip", "install", "--no-sources", "--python", venv, "-c", PINS.name, f"{wheel}[web]")
    command = [str(venv / "bin" / "bh2045"), "serve", "--port=0", "--data=matches"]
    with subprocess.Popen(command, cwd=venv, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout
            address = urlsplit(server.stdout.readline().rpartition(" ")[2]).netloc
            require(address, "bh2045 serve printed no address")
            for path in ("/", "/openapi.json"):
                with closing(HTTPConnection(address)) as connection:
                    connection.request("GET", path)
                    require(connection.getresponse().status == 200, f"bh2045 serve lacks {path}")
        finally:
            server.terminate()
    return "ok: bh2045[web]"


def main() -> None:
    uv = find_uv()
    with tempfile.TemporaryDirectory() as temporary, ThreadPoolExecutor(2) as pool:
        folder = Path(temporary).resolve()
        wheels = build(uv, folder / "dist")
        for line in pool.map(lambda name: check(uv, name, wheels, folder / name), wheels):
            print(line, flush=True)
        print(check_table(uv, wheels["bh2045"], folder / "bh2045"), flush=True)
        newest = find_python(uv, SUPPORTED[-1])
        print(check(uv, "bh2045", wheels, folder / "newest", newest), f"on Python {SUPPORTED[-1]}")


if __name__ == "__main__":
    main()
