"""A new mode: three teams, each at Home once against each of the others."""

from collections.abc import Iterator

import bh2045_core as bh
from bh2045_core import stages

repeatable = True

SEATS = (0, 1, 2)
GAMES = ((0, 1), (1, 2), (2, 0), (1, 0), (2, 1), (0, 2))  # Visitor and Home.


def schedule(table: bh.Table) -> Iterator[bh.Step]:
    yield stages.OpeningBuyRound(SEATS)
    yield stages.BEFORE_SERIES  # Other plugins add their stages here: Coaches, its draft.
    *earlier, last = GAMES
    for seats in earlier:
        yield stages.MiniGame("season", seats)
    yield stages.MiniGame("season", last, ends_match_for=last)  # So no Buy Round follows.
    yield stages.EndMatch()  # The most wins take the match, and a lot breaks a tie for first.


def bh_modes() -> list[bh.Mode]:
    return [bh.Mode("round-robin", "Three teams meet at Home and away", len(SEATS), schedule)]
