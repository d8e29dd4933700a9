"""Beginner, Standard, Expert, Solo and the exhibition (7.1 to 7.4, 7.7, 7.12)."""

from collections.abc import Iterator

from bh2045_core.engine.declarations import Mode, Option, Planned
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.pieces.caching import cached
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pipeline.buy_round import OpeningBuyRound
from bh2045_core.pipeline.mini_game import MiniGame
from bh2045_core.pipeline.standings import scores
from bh2045_core.stages import BEFORE_SERIES, EndMatch, Series, alternating
from bh2045_core.verbs.lots import draw_lots

_SEATS = (0, 1)
_PLAYER, _AUTOMATIC = _SEATS
_WORLD_SERIES_GAMES, _EXPERT_GAMES = 7, 11
_LOT = Reason("Home", "home")
_series = cached(Series)
_OPENING_BUYS = [OpeningBuyRound((1 - home, home)) for home in _SEATS]


def _length(table: Table, usual: int = _WORLD_SERIES_GAMES) -> int:
    return int(table.options.get("series") or usual)


def _one_series(table: Table, usual: int = _WORLD_SERIES_GAMES) -> list[Planned]:
    return [Planned("series", _SEATS, best_of=_length(table, usual))]


def _lot_for_home(table: Table, games: int) -> tuple[int, ...]:
    """Draw the first Home, and let Home alternate from there."""
    first, second = draw_lots(table, _SEATS, _LOT)
    return alternating(first, second, games)


class SeasonGames(Step):
    """Beginner's three season games."""

    kind = "season-games"

    def run(self, table: Table) -> None:
        table.then(*(MiniGame("season", (1 - home, home)) for home in _lot_for_home(table, 3)))


class OpeningBuys(Step):
    """Standard's three opening Buy Rounds."""

    kind = "opening-buys"

    def run(self, table: Table) -> None:
        table.then(*[_OPENING_BUYS[home] for home in _lot_for_home(table, 3)])


class WorldSeries(Step):
    """The season's winner is Home first; without one, a lot decides."""

    kind = "world-series"

    def run(self, table: Table) -> None:
        won = scores(table)
        if won[0] != won[1]:
            first = max(_SEATS, key=won.__getitem__)
        else:
            [first] = _lot_for_home(table, 1)
        table.then(world_series(table, first))


def world_series(table: Table, first: int) -> Series:
    other = 1 - first
    homes = (first, first, other, other, other, first, first) * 3
    return _series("series", _SEATS, homes[: _length(table)])


class ExpertSeries(Step):
    """A best of eleven, as a rule."""

    kind = "expert-series"

    def run(self, table: Table) -> None:
        table.then(Series("series", _SEATS, _lot_for_home(table, _length(table, _EXPERT_GAMES))))


def _solo(table: Table) -> Iterator[Step]:
    yield from [OpeningBuyRound((_PLAYER, _AUTOMATIC))] * table.options["opening_buys"]
    yield BEFORE_SERIES
    yield Series("series", _SEATS, (_AUTOMATIC,) * _length(table))
    yield EndMatch()


_WORLD_SERIES = BEFORE_SERIES, WorldSeries(), EndMatch()
_STANDARD = OpeningBuys(), *_WORLD_SERIES

MODES = (
    Mode(
        "beginner",
        "Three season games, then a World Series",
        2,
        lambda _: (SeasonGames(), *_WORLD_SERIES),
        outline=lambda table: [Planned("season", _SEATS)] * 3 + _one_series(table),
    ),
    Mode(
        "standard",
        "Three opening Buy Rounds, then a World Series",
        2,
        lambda _: _STANDARD,
        outline=_one_series,
    ),
    Mode(
        "expert",
        "A best of eleven",
        2,
        lambda _: (BEFORE_SERIES, ExpertSeries(), EndMatch()),
        outline=lambda table: _one_series(table, _EXPERT_GAMES),
    ),
    Mode(
        "solo",
        "A best of seven against an automatic team",
        2,
        _solo,
        automatic=(_AUTOMATIC,),
        outline=_one_series,
    ),
    Mode(
        "exhibition",
        "One mini-game, in which the first seat is the Visitor",
        2,
        lambda _: (BEFORE_SERIES, Series("exhibition", _SEATS, (1,), may_tie=True), EndMatch()),
        outline=lambda _: [Planned("exhibition", _SEATS, best_of=1)],
    ),
)
OPTIONS = (
    Option(
        "opening_buys",
        "The difficulty: fewer opening Buy Rounds make it harder",
        3,
        range(5),
        modes=("solo",),
    ),
    Option(
        "series",
        "The most games in the series, if not the mode's own number",
        None,
        tuple(range(1, 16, 2)),
        modes=("beginner", "standard", "expert", "solo"),
    ),
)
