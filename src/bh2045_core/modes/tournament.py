"""The Tournament and its variant (7.5, 7.6)."""

from collections.abc import Iterator

from bh2045_core.engine.declarations import Mode, Option, Planned
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.results import Ranking
from bh2045_core.pipeline.mini_game import MiniGame
from bh2045_core.pipeline.standings import by_final, of_stage, rank, scores
from bh2045_core.stages import (
    BEFORE_SERIES,
    EndMatch,
    Series,
    ShuffleTeams,
    alternating,
    seed_playoffs,
)
from bh2045_core.verbs.lots import group_by_score, order_by

_SEATS = (0, 1, 2, 3)
_PAIRINGS = (((0, 1), (2, 3)), ((0, 2), (1, 3)), ((0, 3), (1, 2)))
_GAMES = 3
_LOT = Reason("a set", "home")


class Sets(Step):
    """Two sets of three games, with the tables taking turns."""

    kind = "tournament-sets"
    pairs: tuple[tuple[int, int], ...]

    def run(self, table: Table) -> None:
        won = scores(table)
        # Rising order of wins is the order of play in a set's first game.
        orders = [order_by(table, {s: won[s] for s in pair}, _LOT) for pair in self.pairs]
        table.then(ShuffleTeams(_SEATS))
        for game in range(_GAMES):
            for row, order in enumerate(orders):
                table.then(MiniGame("season", order[::-1] if game % 2 else order, buy_row=row))


def _playoff(table: Table, stage: str, pair: tuple[int, ...], games: int) -> Series:
    won = scores(table, [result for result in table.results if result.stage != stage])
    first, second = sorted(pair, key=lambda seat: (-won[seat], table.seeding.index(seat)))
    homes = alternating(first, second, games)
    return Series(stage, (first, second), homes, buy_rounds=False, ends_match=stage == "final")


def _semifinal_pairs(table: Table) -> tuple[tuple[int, int], ...]:
    first, second, third, fourth = table.seeding
    pairs = (first, fourth), (second, third)
    return pairs if 0 in pairs[0] else pairs[::-1]  # Seat 0's table is the first (7.5).


class Playoffs(Step):
    """Ranks the season, and starts the semifinals unless the variant skips them."""

    kind = "tournament-playoffs"

    def run(self, table: Table) -> None:
        seed_playoffs(table, rank(table, table.results, _SEATS))
        if table.options["final"] is None:
            series = [_playoff(table, "semifinal", p, _GAMES) for p in _semifinal_pairs(table)]
            table.then(ShuffleTeams(_SEATS), Semifinals(tuple(series)))


class Semifinals(Step):
    """Plays a game at each table whose series is still open, until none is."""

    kind = "tournament-semifinals"
    series: tuple[Series, ...]

    def run(self, table: Table) -> None:
        if games := [game for series in self.series if (game := series.next_game(table))]:
            table.then(*games, self)


class Final(Step):
    """The last series."""

    kind = "tournament-final"

    def run(self, table: Table) -> None:
        finalists = _contenders(table)
        games = table.options["final"] or _GAMES
        table.then(ShuffleTeams(finalists), _playoff(table, "final", finalists, games))


def _contenders(table: Table) -> tuple[int, ...]:
    """The seats that can still win, once the season is ranked."""
    if table.options["final"]:
        return table.seeding[:2]
    won, beaten = scores(table, of_stage(table, "semifinal")), []
    for pair in _semifinal_pairs(table):
        if Series("semifinal", pair, pair[:1] * _GAMES).next_game(table) is None:
            beaten.append(min(pair[::-1], key=won.__getitem__))
    return tuple(seat for seat in table.seeding if seat not in beaten)


def _standings(table: Table) -> Ranking:
    if not table.seeding:
        return group_by_score(scores(table))
    contenders = _contenders(table)
    out = tuple((seat,) for seat in table.seeding if seat not in contenders)
    return by_final(table, contenders) + out


def _schedule(_: Table) -> Iterator[Step]:
    yield BEFORE_SERIES
    yield from map(Sets, _PAIRINGS)
    yield from (Playoffs(), Final(), EndMatch())


def _outline(table: Table) -> Iterator[Planned]:
    yield from (Planned("season", pair) for pairs in _PAIRINGS for pair in pairs * _GAMES)
    if (variant := table.options.get("final")) is None:
        pairs = _semifinal_pairs(table) if table.seeding else ((), ())
        yield from (_planned(table, "semifinal", pair, _GAMES) for pair in pairs)
    contenders = _contenders(table) if table.seeding else _SEATS
    yield _planned(table, "final", contenders, variant or _GAMES)


def _planned(table: Table, stage: str, contenders: tuple[int, ...], games: int) -> Planned:
    if len(contenders) != 2:
        return Planned(stage, best_of=games)
    return Planned(
        stage, contenders, best_of=games, homes=_playoff(table, stage, contenders, games).homes
    )


MODE = Mode(
    "tournament",
    "Four seats play a season of sets, then playoffs",
    4,
    _schedule,
    buy_rows=2,
    standings=_standings,
    outline=_outline,
)
OPTIONS = (
    Option(
        "final",
        "The variant: no semifinals, and a final of this many games",
        None,
        (3, 5, 7),
        modes=("tournament",),
    ),
)
