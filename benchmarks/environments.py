"""Measures the PettingZoo environment beside PettingZoo's own games, in one run.

Usage: python benchmarks/environments.py [ROUNDS]

Every environment runs the same loop: `last`, a random action from the mask, and `step`, in whole
episodes with their resets. Only steps that take an action are counted. The environments take
turns, so that all meet the same machine, and each figure is the median of those turns in CPU time.
"""

import platform
import random
import sys
import time
from statistics import median
from typing import Any

import numpy as np
import pettingzoo  # type: ignore[import-untyped]
from bh2045.adapters.pettingzoo import env

SECONDS_A_TURN = 0.1
WARM_UP = 10
PEERS = {
    "Texas hold'em": "classic/texas_holdem-v4",
    "Leduc hold'em": "classic/leduc_holdem-v4",
    "Connect Four": "classic/connect_four-v3",
}
dice = random.Random(1)


def play_episode(environment: Any) -> int:
    steps = 0
    environment.reset()
    for _ in environment.agent_iter():
        observation, _, terminated, truncated, _ = environment.last()
        if terminated or truncated:
            environment.step(None)
        else:
            environment.step(dice.choice(np.flatnonzero(observation["action_mask"]).tolist()))
            steps += 1
    return steps


def steps_a_second(environment: Any) -> float:
    steps, start = 0, time.process_time()
    while (spent := time.process_time() - start) < SECONDS_A_TURN:
        steps += play_episode(environment)
    return steps / spent


def main() -> None:
    rounds = int(sys.argv[1]) if sys.argv[1:] else 30
    environments = {
        "all expansions": env(expansions="all"),
        "all expansions, version 2": env(expansions="all", observation_version=2),
        "base game": env(),
    }
    for name, key in PEERS.items():
        environments[name] = pettingzoo.make("aec", key)
        environments[f"{name}, unwrapped"] = pettingzoo.make("aec", key).unwrapped
    for environment in environments.values():
        environment.reset(seed=1)  # Only once, since seeding would slow the short games most.
    turns = [
        {name: steps_a_second(environment) for name, environment in environments.items()}
        for _ in range(WARM_UP + rounds)
    ][WARM_UP:]
    print(f"Python {platform.python_version()}, PettingZoo {pettingzoo.__version__}")
    print(f"{'':32}{'steps/s':>8}", *(f"{name:>14}" for name in PEERS))
    for name in environments:
        ratios = [median(turn[name] / turn[peer] for turn in turns) for peer in PEERS]
        rate = median(turn[name] for turn in turns)
        print(f"{name:32}{rate:8,.0f}", *(f"{ratio:12.2f} x" for ratio in ratios))


if __name__ == "__main__":
    main()
