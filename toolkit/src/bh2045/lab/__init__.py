"""Experiments with bots: who wins, and whether a card is too strong for its cost."""

from bh2045.lab.matches import Failure
from bh2045.lab.rates import Estimate, Rate
from bh2045.lab.simulation import Simulation, simulate

__all__ = ["Estimate", "Failure", "Rate", "Simulation", "simulate"]
