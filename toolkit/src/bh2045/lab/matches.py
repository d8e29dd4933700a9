"""One match between bots, decided by a seed and nothing else."""

import sys
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from contextlib import suppress
from hashlib import blake2b
from secrets import randbits
from typing import Any, TypeAlias, TypeVar

import attrs

import bh2045_core as bh
from bh2045.bots import Bot, ask, bot_names, make_bot
from bh2045.bots.registry import BotFactory, bot_label
from bh2045.lab.outcomes import Failure
from bh2045.spelling import counted, squash, told_apart

T = TypeVar("T")
Expansions: TypeAlias = str | bh.Plugin | Iterable[object]
Player: TypeAlias = str | BotFactory
Teams: TypeAlias = Sequence[str | bh.Team | None]

ONE_GAME = "exhibition"

MOVE_LIMIT = 50_000
"""A match that is not over after this many moves has failed. A Tournament takes about 1,000."""

_SEED_BYTES = 6  # Small enough for any JSON reader.


def is_built_in(bot: Player) -> bool:
    stem, _, budget = str(bot).casefold().partition(":")
    return stem.strip() in bot_names(bh.ruleset()) and (not budget or budget.strip().isdecimal())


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
    if count > sys.maxsize:
        raise bh.SetupError(f"{what} must be at most {sys.maxsize:,}")
    return int(count)


@attrs.frozen(eq=False)
class Rules:
    """What all matches of a run share. It is pickled to workers, file plugins included."""

    mode: str
    plugins: tuple[bh.Plugin, ...]
    options: dict[str, Any]
    teams: tuple[str | bh.Team, ...]  # Those that rotate: none, if the mode has its own.
    players: int  # The seats that bots fill. Automatic ones follow them.
    labels: tuple[str, ...] = ()  # What to call each of the teams, if they were given.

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

    def all_options(self) -> Mapping[str, Any]:
        """Give the value of every option, or of none if a plugin fails at set-up."""
        with suppress(bh.PluginError):
            return self.new_game(0, self.teams_for(0)).table.options
        return {}

    def banned(self) -> list[str]:
        with suppress(bh.PluginError):
            return self.new_game(0, self.teams_for(0)).table.banned
        return []

    def without(self, plugins: Collection[bh.Plugin], bot: Player) -> "Rules | None":
        """Leave some plugins out, unless the mode, the teams, the bot or the rest need them."""
        try:
            kept = [plugin for plugin in self.plugins if plugin not in plugins]
            rules = Rules.check(self.mode, kept, self.options)
            rules.make_bot(bot)
        except bh.Error:
            return None
        return rules if rules.ruleset.teams == self.ruleset.teams else None

    def with_teams(self, teams: Iterable[str | bh.Team]) -> "Rules":
        """Rotate these in place of the starter teams."""
        given = (teams,) if isinstance(teams, str | bh.Team) else tuple(teams)
        if len(given) < self.players:
            needed = counted(self.players, "team")
            raise bh.SetupError(f"{self.mode} needs at least {needed}, not {len(given)}")
        if not all(isinstance(team, str | bh.Team) for team in given):
            raise bh.SetupError("each of the teams must be a starter team's name or a Team")
        rules = attrs.evolve(self, teams=given)
        for turn in range(len(given) * max(1, len(given) - 1)):  # Each two of them meet.
            with suppress(bh.PluginError):
                rules.new_game(0, rules.teams_for(turn))
        starters = {squash(name): name for name in self.ruleset.teams}
        names = [
            bh.printable(t.name) if isinstance(t, bh.Team) else starters[squash(t)] for t in given
        ]
        return attrs.evolve(rules, labels=tuple(told_apart(names, "#{}", first=1)))

    def make_bot(self, bot: Player, seed: int = 0) -> Bot:
        return make_bot(bot, seed, self.ruleset, imports=True)

    def new_game(self, seed: int, teams: Teams) -> bh.Game:
        return bh.new_game(
            self.mode, expansions=self.plugins, seed=seed, teams=teams, options=self.options
        )

    def teams_for(self, turn: int) -> list[str | bh.Team | None]:
        return [*self._rotated(self.teams, turn)] if self.teams else [None] * self.players

    def labels_for(self, turn: int) -> list[str]:
        return self._rotated(self.labels, turn) if self.labels else []

    def _rotated(self, teams: Sequence[T], turn: int) -> list[T]:
        """Rotate the teams through the seats, and in time through every arrangement."""
        cycle, shift = divmod(turn, len(teams))
        left = [*teams[shift:], *teams[:shift]]
        seated = [left.pop(0)]
        while len(seated) < self.players:
            cycle, place = divmod(cycle, len(left))
            seated.append(left.pop(place))
        return seated

    def play(
        self,
        number: int,
        seed: int,
        teams: Teams,
        bots: Sequence[Player],
        *,
        quiet: bool = False,
        watchers: Sequence[Callable[[bh.Game, int, bh.Move], None]] = (),
        routine: Callable[[bh.Game, int], bh.Move | None] | None = None,
    ) -> bh.Game | Failure:
        """Play a match to its end, with a team and a bot for each seat.

        A `quiet` one has no past. `routine` may give a move in a bot's place. The `watchers` see
        each move of a bot's, and its seat, before it is made.
        """
        game, attempt, culprit = None, "", ""
        try:
            game = self.new_game(seed, teams)
            game = game.copy(quiet=True) if quiet else game
            players = [self.make_bot(bot, derive_seed(seed, n)) for n, bot in enumerate(bots)]
            choosing = [f" (while {bot_label(b)!r} chose for seat {n})" for n, b in enumerate(bots)]
            for _ in range(MOVE_LIMIT):
                if game.is_over:
                    return game
                seat = game.to_act[0]
                attempt = ""
                if not (move := routine and routine(game, seat)):
                    culprit = choosing[seat]
                    move = ask(players[seat], game, seat)
                    for watch in watchers:
                        watch(game, seat, move)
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
