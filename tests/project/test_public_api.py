"""No public name, attribute, argument, hook, event or flag disappears."""

import runpy
import subprocess
import sys
from pathlib import Path

import pytest

SCRIPT = Path(__file__).parents[2] / "scripts" / "public_api.py"


def test_nothing_public_has_disappeared():
    pytest.importorskip("pyspiel")
    # In a process of its own, where no other test's plugins have defined events.
    done = subprocess.run([sys.executable, SCRIPT], capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.fixture(scope="module")
def broken():
    return runpy.run_path(str(SCRIPT))["broken"]


@pytest.mark.parametrize(
    "now",
    [
        "m.other(a, b=, *, c=)",
        "m.f",
        "m.f(a, *, c=)",
        "m.f(a, b=)",
        "m.f(a, b, *, c=)",
        "m.f(a, new=, b=, *, c=)",
        "m.f(a, *, b=, c=)",
        "m.f(a, b=, *, c=, new)",
    ],
)
def test_a_change_that_breaks_a_call_is_caught(now, broken):
    assert broken(["m.f(a, b=, *, c=)"], [now]) == ["m.f(a, b=, *, c=)"]


@pytest.mark.parametrize("now", ["m.f(a=, b=, c=)", "m.f(a, b=, new=, *, more=, c=)"])
def test_a_signature_may_grow(now, broken):
    assert not broken(["m.f(a, b=, *, c=)"], [now, "m.new()"])
