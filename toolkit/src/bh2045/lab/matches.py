"""One match between bots, decided by a seed and nothing else."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import blake2b
from secrets import randbits
from typing import Any, NamedTuple, TypeAlias

import attrs

import bh2045_core as bh
from bh2045.bots import ask, make_bot
from bh2045.words import squash

Expansions: TypeAlias = str | bh.Plugin | Iterable[object]

MOVE_LIMIT = 50_000
"""A match that is not over after this many moves has failed. A Tournament takes about 1,000."""

_SEED_BYTES = 6  # Small enough for any JSON reader.


class Failure(NamedTuple):
    """A match that could not be finished.

    Attributes:
        number: Its place in the run, from 0.
        seed: Its own seed.
        error: What went wrong.
        record: Its record, ending with any move that failed; `None` if the set-up failed.
    """

    number: int
    seed: int
    error: str
    record: str | None


class Outcome(NamedTuple):
    """What is kept of a finished match."""

    winner: int
    teams: tuple[str, ...]
    home_wins: int
    two_sided_games: int


def derive_seed(*parts: object) -> int:
    """Make a seed that depends on these parts alone, in any process."""
    return int.from_bytes(blake2b(repr(parts).encode(), digest_size=_SEED_BYTES).digest())


def choose_seed(seed: int | None) -> int:
    if seed is None:
        return randbits(32)
    if isinstance(seed, bool) or not hasattr(seed, "__index__"):
        raise bh.SetupError(f"a seed must be a whole number, not {seed!r}")
    return int(seed)


def check_count(what: str, count: int) -> int:
    if isinstance(count, bool) or not hasattr(count, "__index__") or count < 1:
        raise bh.SetupError(f"{what} must be a whole number of 1 or more, not {count!r}")
    return int(count)


@attrs.frozen
class Rules:
    """What all matches of a run share. It is pickled to workers, file plugins included."""

    mode: str
    plugins: tuple[bh.Plugin, ...]
    options: dict[str, Any]
    starter_teams: tuple[str, ...]  # None, if the mode has teams of its own.
    players: int  # The seats that bots fill. Automatic ones follow them.

    @classmethod
    def check(cls, mode: str, expansions: Expansions, options: Mapping[str, Any] | None) -> "Rules":
        """Refuse a bad set-up here, once, and not in every match."""
        ruleset = bh.ruleset(expansions)
        with suppress(bh.PluginError):  # That is the matches' to report, with their seeds.
            bh.new_game(mode, expansions=ruleset.plugins, seed=0, options=options)
        name = next(name for name in ruleset.modes if squash(name) == squash(mode))
        players = ruleset.modes[name].seats - len(ruleset.modes[name].automatic)
        starters = (
            () if ruleset.modes[name].teams or players > len(ruleset.teams) else ruleset.teams
        )
        return cls(name, ruleset.plugins, dict(options or {}), tuple(starters), players)

    @property
    def ruleset(self) -> bh.Ruleset:
        return bh.ruleset(self.plugins)

    def banned(self) -> list[str]:
        with suppress(bh.PluginError):
            return self.new_game(0, self.teams_for(0)).table.banned
        return []

    def check_bot(self, name: str) -> None:
        make_bot(name, 0, self.ruleset)

    def new_game(self, seed: int, teams: Sequence[str | bh.Team | None]) -> bh.Game:
        return bh.new_game(
            self.mode, expansions=self.plugins, seed=seed, teams=teams, options=self.options
        )

    def teams_for(self, turn: int) -> list[str | None]:
        """Rotate the starter teams through the seats, and in time through every arrangement."""
        if not self.starter_teams:
            return [None] * self.players
        cycle, shift = divmod(turn, len(self.starter_teams))
        left = [*self.starter_teams[shift:], *self.starter_teams[:shift]]
        teams: list[str | None] = [left.pop(0)]
        while len(teams) < self.players:
            cycle, place = divmod(cycle, len(left))
            teams.append(left.pop(place))
        return teams

    def play(
        self, number: int, seed: int, teams: Sequence[str | bh.Team | None], bots: Sequence[str]
    ) -> bh.Game | Failure:
        """Play a match to its end, with a team and a bot for each seat."""
        game, attempt, culprit = None, "", ""
        try:
            game = self.new_game(seed, teams)
            ruleset = game.table.ruleset
            players = [make_bot(bot, derive_seed(seed, n), ruleset) for n, bot in enumerate(bots)]
            for _ in range(MOVE_LIMIT):
                if game.is_over:
                    return game
                seat = game.to_act[0]
                attempt, culprit = "", f" (while {bots[seat]!r} chose for seat {seat})"
                move = ask(players[seat], game, seat)
                attempt, culprit = f"{seat}: {move}\n", ""
                game.play(move, seat)
            attempt, problem = "", f"the match is not over after {MOVE_LIMIT:,} moves"
        except Exception as error:
            problem = f"{type(error).__name__}: {error}{culprit}"
        return Failure(number, seed, problem, _record(game, attempt))


def _record(game: bh.Game | None, last_line: str) -> str | None:
    with suppress(bh.Error):
        return game.record() + last_line if game else None
    return None


def outcome_of(game: bh.Game) -> Outcome:
    assert game.winner is not None
    two_sided = [result for result in game.results if len(result.seats) == 2]
    home_wins = sum(result.winner == result.seats[-1] for result in two_sided)
    teams = tuple(side.name for side in game.table.sides)
    return Outcome(game.winner, teams, home_wins, len(two_sided))
