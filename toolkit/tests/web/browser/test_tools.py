"""How `scripts/test` gets a browser on a machine that has none. The installers here are fakes."""

import os
import runpy
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[4] / "scripts" / "page_tools.py"


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    """Return a way to get the browser as root, where `apt-get` and `python` run this shell code."""
    monkeypatch.setattr(os, "geteuid", lambda: 0)
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("PLAYWRIGHT_BROWSERS_PATH", str(tmp_path))
    monkeypatch.setenv("DEBIAN_FRONTEND", "dialog")
    monkeypatch.delenv("BH2045_BROWSER", raising=False)

    def get_browser(code):
        for name in ("apt-get", "python"):
            log = f'echo "$DEBIAN_FRONTEND {name} $*" >> "$PATH/log"'
            (tmp_path / name).write_text(f"#!/bin/sh\n{log}\n{code}\n")
            (tmp_path / name).chmod(0o755)
        return runpy.run_path(str(SCRIPT))["browser"]()

    return get_browser


def test_apt_is_updated_and_then_installs_chromium_without_asking(bare_machine, tmp_path):
    install = 'case "$*" in *install*chromium*) /bin/cp "$0" "$PATH/chromium" ;; esac'
    assert bare_machine(install) == str(tmp_path / "chromium")
    update, installation = map(str.split, (tmp_path / "log").read_text().splitlines())
    assert update[-1] == "update"
    assert {"noninteractive", "apt-get", "--yes"} <= set(installation)


def test_it_says_so_when_no_installer_works(bare_machine, tmp_path):
    with pytest.raises(SystemExit, match="No Chromium was found, and none could be installed"):
        bare_machine("exit 100")
    assert "python -m playwright install" in (tmp_path / "log").read_text()
