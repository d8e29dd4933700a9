import subprocess
import sys

SCRIPT = """
import importlib, sys
sys.modules.update(dict.fromkeys(["numpy", "gymnasium", "pettingzoo", "pyspiel"]))
import bh2045.adapters, bh2045.bots
for name in ("pettingzoo", "openspiel"):
    try:
        importlib.import_module(f"bh2045.adapters.{name}")
    except ImportError as error:
        print(error)
"""


def test_only_the_adapters_need_the_extras_and_they_say_which():
    pettingzoo, openspiel = subprocess.check_output([sys.executable, "-c", SCRIPT]).splitlines()
    assert b"scripts/setup pettingzoo" in pettingzoo
    assert b"scripts/setup openspiel" in openspiel
