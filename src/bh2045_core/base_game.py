"""The base game, as a plugin like any other."""

import csv
from functools import cache
from pathlib import Path

from bh2045_core import conditions
from bh2045_core.engine.declarations import Mode, Option
from bh2045_core.engine.keywords import Condition, Keyword
from bh2045_core.keywords import KEYWORDS
from bh2045_core.modes import MODES, OPTIONS
from bh2045_core.pieces.cards import Card
from bh2045_core.pieces.notation import PARSERS

repeatable = True


@cache
def _read(name: str) -> list[Card]:
    """Its own lists are tidy, and have their columns in the order of a card's fields."""
    text = Path(__file__).with_name("data").joinpath(name).read_text("utf-8")
    rows = csv.DictReader(text.splitlines())
    return [Card(*(PARSERS[column](cell) for column, cell in row.items())) for row in rows]


def bh_cards() -> list[Card]:
    return _read("starters.csv") + _read("free_agents.csv")


def bh_keywords() -> tuple[Keyword, ...]:
    return KEYWORDS


def bh_conditions() -> tuple[Condition, ...]:
    return (
        conditions.HOME,
        conditions.EXTRA_INNINGS,
        conditions.BASES_LOADED,
        conditions.ROBOT_CHECK,
        conditions.AHEAD,
        conditions.BEHIND,
    )


def bh_modes() -> tuple[Mode, ...]:
    return MODES


def bh_options() -> tuple[Option, ...]:
    return OPTIONS
