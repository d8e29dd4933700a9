"""Experiments with bots: who wins, what a card is worth, and what a rule changes."""

from bh2045.lab.balancing import Balance, balance
from bh2045.lab.changes import Change
from bh2045.lab.csv_sheet import csv_report
from bh2045.lab.html_page import html_report
from bh2045.lab.outcomes import Failure
from bh2045.lab.prices import Price, Verdict
from bh2045.lab.rates import Estimate, Rate
from bh2045.lab.ratings import Rating
from bh2045.lab.rows import Row
from bh2045.lab.simulation import Simulation, simulate

__all__ = [
    "Balance",
    "Change",
    "Estimate",
    "Failure",
    "Price",
    "Rate",
    "Rating",
    "Row",
    "Simulation",
    "Verdict",
    "balance",
    "csv_report",
    "html_report",
    "simulate",
]
