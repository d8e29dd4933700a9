"""Threads that start together, in a fresh process, where nothing is cached yet."""

import subprocess
import sys

import pytest

import bh2045_core as bh

PROGRAM = """
import sys, threading
from concurrent.futures import ThreadPoolExecutor
import bh2045_core as bh

sys.setswitchinterval(1e-6)
gate = threading.Barrier(8)

def work(_):
    gate.wait()
    return {}

with ThreadPoolExecutor(8) as pool:
    results = list(pool.map(work, range(8)))
assert all(each == results[0] for each in results), "the threads disagree"
assert results[0] == ({}), "a later call disagrees"
"""
RULE = """
import bh2045_core as bh

class Count(bh.Memory):
    value: int

def bh_anchor(table):
    table.remember(Count(1))
"""
FIRST_CALLS = [
    "bh.ruleset('all')",
    "bh.dumps(bh.new_game(expansions='all', seed=1))",
    "bh.dumps(bh.loads(bh.read_text('save.json')))",
    "str(bh.replay(bh.read_text('record.txt')).view(0))",
    "bh.json_schema('all')",
    "bh.installed_plugins()",
    *(
        f"(p := bh.load_plugin({path!r}), bh.dumps(bh.new_game(expansions=[p], seed=1)))"
        for path in ("rule.py", "package", "cards.csv")
    ),
]


@pytest.mark.parametrize("call", FIRST_CALLS)
@pytest.mark.slow
def test_threads_get_the_same_from_their_first_call(call, tmp_path, play_on):
    game = play_on(bh.new_game(expansions="all", seed=1), 60)
    (tmp_path / "package").mkdir()
    files = {
        "save.json": bh.dumps(game),
        "record.txt": game.record(),
        "rule.py": RULE,
        "package/__init__.py": "from package.rule import bh_anchor",
        "package/rule.py": RULE,
        "cards.csv": "id,name,type,cost,revenue,speed,action\nMY-1,Mine,robot,3,1,slow,closer",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    command = [sys.executable, "-c", PROGRAM.format(call, call)]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
