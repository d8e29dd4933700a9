"""A bot that plays the network which train.py saved. It needs numpy alone."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np
from bh2045.adapters.encoder import Encoder
from numpy.typing import NDArray

import bh2045_core as bh

SET_UP: dict[str, Any] = {"mode": "standard", "expansions": (), "observation_version": 2}
WEIGHTS = Path(__file__).with_name("policy.npz")
encoder = Encoder(**SET_UP)


@cache
def load_layers(path: Path) -> list[tuple[NDArray[np.float32], NDArray[np.float32]]]:
    """Read each layer's weights and biases."""
    if not path.exists():
        raise FileNotFoundError(f"{path} is missing: run train.py to write it")
    with np.load(path) as file:
        arrays = list(file.values())
    return list(zip(arrays[::2], arrays[1::2], strict=True))


class Policy:
    """Makes the legal move that the network scores highest, so it has no use for its seed."""

    def __init__(self, seed: int, weights: Path = WEIGHTS) -> None:
        *self.hidden_layers, self.last_layer = load_layers(weights)

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: object) -> bh.Move:
        values = encoder.observation(view)
        for weights, biases in self.hidden_layers:
            values = np.tanh(weights @ values + biases)
        weights, biases = self.last_layer
        scores = np.where(encoder.mask(moves), weights @ values + biases, -np.inf)
        return encoder.move(scores.argmax(), moves)
