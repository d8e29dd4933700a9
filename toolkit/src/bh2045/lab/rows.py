"""One row for each match of a simulation."""

from typing import NamedTuple

from bh2045.lab.outcomes import Failure, Outcome


class Row(NamedTuple):
    """One match. A match that failed has only its number, seed, bots, error and record.

    Attributes:
        number: Its place in the run, from 0.
        seed: Its own seed.
        bots: The bots' names, by seat. An automatic team has none.
        teams: The teams' names, by seat.
        winner: The winning seat, unless several have won.
        winning_bot: The name of the bot in that seat.
        winning_team: The name of the team in that seat.
        games: How many mini-games were played.
        extra_innings: How many of them went to Extra Innings.
        wins: The wins that the mini-games count for, by seat.
        runs: The runs scored, by seat.
        error: What went wrong, if it failed.
        record: Its record, for `bh.replay`, if records were asked for or it failed.
        winners: All the seats that have won.
        ties: How many two-sided mini-games were tied.
        points: The points that the mini-games count for, by seat.
    """

    number: int
    seed: int
    bots: tuple[str, ...]
    teams: tuple[str, ...] = ()
    winner: int | None = None
    winning_bot: str | None = None
    winning_team: str | None = None
    games: int | None = None
    extra_innings: int | None = None
    wins: tuple[int, ...] = ()
    runs: tuple[int, ...] = ()
    error: str | None = None
    record: str | None = None
    winners: tuple[int, ...] = ()
    ties: int | None = None
    points: tuple[int, ...] = ()


def row_of(number: int, seed: int, bots: tuple[str, ...], outcome: Outcome | Failure) -> Row:
    if isinstance(outcome, Failure):
        return Row(number, seed, bots, error=outcome.error, record=outcome.record)
    winner = None if outcome.winners[1:] else outcome.winners[0]
    return Row(
        number,
        seed,
        bots,
        outcome.teams,
        winner,
        winning_bot=None if winner is None or winner >= len(bots) else bots[winner],
        winning_team=None if winner is None else outcome.teams[winner],
        games=len(outcome.results),
        extra_innings=outcome.extra_innings,
        wins=outcome.wins,
        runs=tuple(map(outcome.runs, range(len(outcome.teams)))),
        record=outcome.record,
        winners=outcome.winners,
        ties=outcome.ties,
        points=outcome.points,
    )
