import json
import socket
import weakref
from concurrent.futures import Executor, Future, ThreadPoolExecutor
from pathlib import Path

import pytest
from bh2045 import lab
from bh2045.cli import workers
from bh2045.lab.batches import Run

import bh2045_core as bh

HOUSE_RULE = """
import bh2045_core as bh

def bh_gained_hits(play):
    print("a worker may print")
    return [bh.Hit.HOME_RUN] * play.seat
"""
SIMULATE = "simulate --mode exhibition --with rule.py,my.csv --matches 30 --seed 3 --json"


def test_threads_give_the_same_result(planted):
    settings = {"expansions": [bh.load_plugin(planted)], "seed": 1, "deals": 6, "bot": "random"}
    settings["cache"] = False
    with ThreadPoolExecutor(3) as threads:
        assert lab.balance(executor=threads, **settings) == lab.balance(**settings)
        assert lab.simulate(matches=6, seed=1, executor=threads) == lab.simulate(matches=6, seed=1)


@pytest.mark.slow
def test_processes_give_the_same_result_with_file_plugins(cli, spawn, write, planted):
    write("rule.py", HOUSE_RULE)
    line = f"{SIMULATE} --bots greedy,random"
    process = spawn(f"{line} --jobs 2")
    alone = cli(line).json
    assert json.loads(process.communicate()[0]) == alone
    assert alone["sides"][0]["wins"] > 25  # The house rule took effect.


@pytest.mark.slow
def test_a_dask_cluster_gives_the_same_result_without_the_files(cli, write, planted):
    distributed = pytest.importorskip("distributed")
    write("rule.py", HOUSE_RULE)
    local = {"host": "127.0.0.1", "dashboard_address": None, "n_workers": 1}
    quiet = {"dashboard": False, "dashboard_address": "127.0.0.1:0"}
    with distributed.LocalCluster(**local, threads_per_worker=2, scheduler_kwargs=quiet) as cluster:
        address = cluster.scheduler_address
        for line in SIMULATE, "balance --with my.csv --deals 2 --bot random --no-cache -j1 --json":
            assert cli(line, "--scheduler", address).json == cli(line).json
        settings = {"expansions": [bh.load_plugin("rule.py")], "matches": 4, "seed": 1}
        Path("rule.py").unlink()
        with workers.executor(1, address) as executor:
            assert lab.simulate(executor=executor, **settings) == lab.simulate(**settings)


def test_a_scheduler_that_does_not_answer_is_bad_input(cli, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(workers, "_CONNECT_SECONDS", 0.2)
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        run = cli(f"simulate --scheduler tcp://127.0.0.1:{deaf.getsockname()[1]}")
    assert run.status == 2
    assert "cannot reach a Dask scheduler" in run.err


def test_a_worker_that_dies_is_reported(cli, write):
    write("fatal.py", "import os\ndef bh_after_turn(table):\n    os._exit(1)\n")
    run = cli("simulate --with fatal.py --matches 1 --jobs 2")
    assert run.status == 2
    assert "the workers failed" in run.err


class AtOnce(Executor):
    """The least that an executor can be. It watches how many of its futures stay alive."""

    def __init__(self):
        self.alive, self.most_alive = weakref.WeakSet(), 0

    def submit(self, function, *arguments):
        future = Future()
        future.set_result(function(*arguments))
        self.alive.add(future)
        self.most_alive = max(self.most_alive, len(self.alive))
        return future


def test_every_job_runs_once_and_the_futures_do_not_pile_up():
    executor, results = AtOnce(), []
    Run(executor).do(lambda number: number, range(30_000), results.append, None)
    assert sorted(results) == list(range(30_000))
    assert executor.most_alive < 300


def test_an_executor_that_breaks_loses_nothing_that_was_finished():
    threads = ThreadPoolExecutor(1)

    def pull_the_plug(done, total):
        if done == 5:
            threads.shutdown(cancel_futures=True)

    found = lab.simulate("exhibition", matches=10**6, executor=threads, progress=pull_the_plug)
    assert found.matches == sum(found.wins) >= 5
    assert "the workers failed" in found.breakdown
