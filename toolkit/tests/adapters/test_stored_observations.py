"""Trained policies depend on every value of an observation, and on every action's number.

Run this file to store the values of a new version of the observation.
"""

import lzma
import pickle
import random
import sys
from pathlib import Path

import pytest

pytest.importorskip("pettingzoo")

import numpy as np
from bh2045.adapters.pettingzoo import env

DATA = Path(__file__).with_name("data")
MATCHES = [("standard", ()), ("standard", "all"), ("solo", "all"), ("hot-pepper", "all")]


def observed(environment):
    """List the places and values that are not 0, for every agent at some steps of a match."""
    environment.reset(seed=2045)
    lots, seen = random.Random(2045), []
    while True:
        over = environment.game.is_over
        if over or not seen or lots.random() < 0.3:
            for agent in environment.agents:
                for vector in environment.observe(agent).values():
                    places = np.flatnonzero(vector)
                    seen.append((len(vector), places.tolist(), vector[places].tolist()))
        if over:
            return seen
        actions = list(environment.legal_actions(environment.agent_selection))
        environment.step(actions[int(lots.random() * len(actions))])


def load(name):
    return pickle.loads(lzma.decompress((DATA / name).read_bytes()))


@pytest.mark.parametrize("version", [1, 2])
def test_observations_and_masks_never_change(version):
    stored = load(f"observations-{version}.xz")
    assert stored
    for (mode, expansions), expected in stored.items():
        environment = env(mode, expansions=expansions, observation_version=version)
        for number, (now, then) in enumerate(zip(observed(environment), expected, strict=True)):
            assert now == then, (mode, expansions, number)


if __name__ == "__main__":
    version = int(sys.argv[1])
    matches = {(m, e): env(m, expansions=e, observation_version=version) for m, e in MATCHES}
    with (DATA / f"observations-{version}.xz").open("xb") as file:
        file.write(lzma.compress(pickle.dumps({k: observed(e) for k, e in matches.items()})))
