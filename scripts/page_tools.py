"""Finds or installs what the page's checks need: `page_tools.py browser`, `firefox` or `node`.

It prints Chromium's path, or the folder that holds geckodriver or npm. If it cannot get one, it
says why.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
NODE = ROOT / ".tools" / "node"
FIREFOX = ROOT / ".tools" / "firefox"
APT = ("apt-get", "-qq", "--yes", "-o", "Acquire::Retries=3", "-o", "DPkg::Lock::Timeout=120")
BROWSERS = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def succeeds(*command: str | Path) -> bool:
    print("Running", *command, file=sys.stderr, flush=True)
    done = subprocess.run(command, cwd=ROOT, stdin=subprocess.DEVNULL, stdout=sys.stderr)
    return done.returncode == 0


def from_conda_forge(folder: Path, *packages: str) -> None:
    if shutil.which("micromamba"):
        succeeds("micromamba", "create", "-qy", "--prefix", folder, "-c", "conda-forge", *packages)


def find_browser() -> str | None:
    if chosen := os.environ.get("BH2045_BROWSER"):
        return shutil.which(chosen)
    if found := next(filter(None, map(shutil.which, BROWSERS)), None):
        return found
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        return shutil.which(playwright.chromium.executable_path)


def install_browser() -> None:
    if os.geteuid() == 0 and shutil.which("apt-get"):
        os.environ["DEBIAN_FRONTEND"] = "noninteractive"
        succeeds(*APT, "update")
        succeeds(*APT, "install", "--no-install-recommends", "chromium", "fonts-liberation")
    if not find_browser():
        succeeds(sys.executable, "-m", "playwright", "install", "--no-shell", "chromium")


def browser() -> str:
    if not find_browser() and "BH2045_BROWSER" not in os.environ:
        install_browser()
    return find_browser() or sys.exit(
        "No Chromium was found, and none could be installed. Install it, or set BH2045_BROWSER "
        "to its path."
    )


def find_geckodriver() -> str | None:
    return shutil.which("geckodriver", path=FIREFOX / "bin") or shutil.which("geckodriver")


def firefox() -> str:
    if not find_geckodriver():
        from_conda_forge(FIREFOX, "firefox", "geckodriver")
    driver = find_geckodriver() or sys.exit("Install Firefox and geckodriver, or micromamba.")
    return str(Path(driver).parent)


def find_npm() -> str | None:
    return shutil.which("npm", path=NODE / "bin") or shutil.which("npm")


def node() -> str:
    if not find_npm():
        from_conda_forge(NODE, "nodejs")
    npm = find_npm() or sys.exit("No npm was found. Install Node.js 20.19 or later.")
    folder = str(Path(npm).parent)
    os.environ["PATH"] = os.pathsep.join([folder, os.environ["PATH"]])
    wanted, stamp = (ROOT / "package.json").read_bytes(), ROOT / "node_modules" / ".installed"
    if not (stamp.exists() and stamp.read_bytes() == wanted):
        if not succeeds(npm, "install", "--loglevel=error"):
            sys.exit("The tools in package.json could not be installed.")
        stamp.write_bytes(wanted)
    return folder


if __name__ == "__main__":
    tools = {"browser": browser, "firefox": firefox, "node": node}
    if len(sys.argv) != 2 or sys.argv[1] not in tools:
        sys.exit(__doc__)
    print(tools[sys.argv[1]]())
