"""Hot Pepper, for three (7.9 to 7.11)."""

from collections.abc import Iterator

from bh2045_core.engine.declarations import Mode, Option, Planned
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events import LotDrawn
from bh2045_core.pieces.results import Ranking, Result, Worth, one_win, pair_points
from bh2045_core.pipeline.buy_round import OpeningBuyRound
from bh2045_core.pipeline.mini_game import MiniGame
from bh2045_core.pipeline.standings import by_final, of_stage, rank, scores
from bh2045_core.stages import BEFORE_SERIES, EndMatch, Series, alternating, seed_playoffs
from bh2045_core.verbs.lots import group_by_score, shuffled_seats

_SEATS = (0, 1, 2)
_OPENING, _SEASON, _FINAL = 3, 6, 3  # The games in each stage.
_LOT = "the order of play"


def _worth(result: Result, seats: int) -> Worth:
    """Among three, a side that a house rule calls the winner is ahead of any score."""
    if len(result.seats) == 2:
        return one_win(result, seats)
    played = zip(result.seats, result.runs, strict=True)
    points = pair_points({seat: (seat == result.winner, runs) for seat, runs in played})
    return Worth(one_win(result, seats).wins, tuple([points[seat] for seat in range(seats)]))


class ThreeSidedGame(Step):
    """A mini-game in which the leader plays first, and the trailer second."""

    kind = "hot-pepper-game"
    stage: str

    def run(self, table: Table) -> None:
        counted = of_stage(table, "season") or table.results
        rising = group_by_score(scores(table, counted))[::-1]
        fewest, middle, most = (s for tied in rising for s in shuffled_seats(table, tied, _LOT))
        order = most, fewest, middle
        for tied in rising:
            if len(tied) > 1:
                drawn = tuple(seat for seat in order if seat in tied)
                table.emit(LotDrawn(_LOT, drawn, "order-of-play"))
        table.then(MiniGame(self.stage, order))


class Final(Step):
    """The best two play a best of three."""

    kind = "hot-pepper-final"

    def run(self, table: Table) -> None:
        seed_playoffs(table, rank(table, of_stage(table, "season"), _SEATS))
        first, second, _ = table.seeding
        homes = alternating(first, second, _FINAL)
        table.then(Series("final", (first, second), homes, buy_rounds=False))


def _standings(table: Table) -> Ranking:
    if table.seeding:
        return *by_final(table, table.seeding[:2]), table.seeding[2:]
    return group_by_score(scores(table, of_stage(table, "season") or table.results))


def _schedule(table: Table) -> Iterator[Step]:
    buys = table.options["opening"] == "buys"
    yield from [OpeningBuyRound(_SEATS) if buys else ThreeSidedGame("exhibition")] * _OPENING
    yield BEFORE_SERIES
    yield from [ThreeSidedGame("season")] * _SEASON
    yield from (Final(), EndMatch())


def _outline(table: Table) -> Iterator[Planned]:
    if table.options.get("opening") != "buys":
        yield from [Planned("exhibition", _SEATS)] * _OPENING
    yield from [Planned("season", _SEATS)] * _SEASON
    yield Planned("final", table.seeding[:2], best_of=_FINAL)


MODE = Mode(
    "hot-pepper",
    "Three sides in every mini-game of a season, then a final for two",
    3,
    _schedule,
    standings=_standings,
    outline=_outline,
    worth=_worth,
)
OPTIONS = (
    Option(
        "opening",
        "Open with three exhibition games or three Buy Rounds",
        "games",
        ("games", "buys"),
        modes=("hot-pepper",),
    ),
)
