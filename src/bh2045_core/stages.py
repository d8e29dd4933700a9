"""What a new mode is made of: steps for its schedule, and ways to rank the seats."""

from bh2045_core.modes.stages import (
    BEFORE_SERIES,
    SET_UP,
    Anchor,
    EndMatch,
    Series,
    ShuffleTeams,
    seed_playoffs,
)
from bh2045_core.modes.standings import rank, wins
from bh2045_core.pipeline.buy_round import OpeningBuyRound
from bh2045_core.pipeline.lots import draw_lots, group_by_score
from bh2045_core.pipeline.mini_game import MiniGame

__all__ = [
    "BEFORE_SERIES",
    "SET_UP",
    "Anchor",
    "EndMatch",
    "MiniGame",
    "OpeningBuyRound",
    "Series",
    "ShuffleTeams",
    "draw_lots",
    "group_by_score",
    "rank",
    "seed_playoffs",
    "wins",
]
