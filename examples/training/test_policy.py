import runpy
from functools import partial
from pathlib import Path

import numpy as np
from bh2045 import lab

import bh2045_core as bh

example = runpy.run_path(str(Path(__file__).with_name("policy.py")))


def test_the_policy_plays_by_its_weights_in_a_simulation(tmp_path):
    encoder, path = example["encoder"], tmp_path / "policy.npz"
    # One hidden value, which is always positive, counts against `pass`, which would win a tie.
    last = np.zeros((encoder.action_count, 1))
    last[0] = -1
    np.savez(path, np.zeros((1, encoder.observation_size)), [1], last, np.zeros(len(last)))
    bots = [partial(example["Policy"], weights=path), "random"]
    [row] = lab.simulate(bots=bots, matches=1, seed=1, records=True).rows
    assert row.error is None
    verbs = {move.verb for seat, move in bh.replay(row.record).moves if seat == 0}
    assert "on-deck" in verbs and "pass" not in verbs
