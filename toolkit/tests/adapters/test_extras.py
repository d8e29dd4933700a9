import re
import subprocess
import sys
from pathlib import Path

from bh2045.missing import missing_extra

SCRIPT = """
import importlib, sys
sys.modules.update(dict.fromkeys(["numpy", "gymnasium", "pettingzoo", "pyspiel"]))
import bh2045.adapters, bh2045.bots
for name in ("encoder", "pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"bh2045.adapters.{name}")
    except ImportError as error:
        print(error)
"""


def test_only_the_adapters_need_the_extras_and_they_say_which():
    printed = subprocess.check_output([sys.executable, "-c", SCRIPT])
    encoder, pettingzoo, openspiel = printed.splitlines()
    assert b"scripts/setup encoder" in encoder
    assert b"scripts/setup pettingzoo" in pettingzoo
    assert b"scripts/setup openspiel" in openspiel


def test_a_missing_extra_gives_the_commands_of_the_installing_page():
    page = (Path(__file__).parents[3] / "docs" / "installing.md").read_text(encoding="utf-8")
    commands = re.findall("`(.*?)`", missing_extra("--scheduler", "dask", "Dask"))
    assert len(commands) == 2
    assert all(command in page for command in commands)


def test_the_encoder_needs_numpy_alone():
    script = (
        "import sys; sys.modules.update(dict.fromkeys(['gymnasium', 'pettingzoo', 'pyspiel']))\n"
        "from bh2045.adapters.encoder import Encoder; print(Encoder().describe(0))"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "pass\n"
