"""Bots by name."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import bh2045_core as bh
from bh2045.bots.greedy import GreedyBot
from bh2045.bots.import_paths import describe, find_factory, is_import_path
from bh2045.bots.interface import Bot, Sample, plain_seed
from bh2045.bots.random_bot import RandomBot
from bh2045.bots.search import MOST_ITERATIONS, SearchBot
from bh2045.spelling import nearest

BotFactory: TypeAlias = Callable[[int], Bot]
"""Takes a seed and returns a bot, as a bot's class does."""

_LONGEST_NAME = 60
_BUILT_IN: dict[str, BotFactory] = {
    "random": RandomBot,
    "greedy": GreedyBot,
    "search": SearchBot,
}


def bot_names(ruleset: bh.Ruleset) -> list[str]:
    """List the built-in bots, and those of the ruleset's plugins.

    Raises:
        PluginError: A plugin's bot has the name of a built-in one.
    """
    for name in ruleset.bots:
        if name.partition(":")[0].strip().casefold() in _BUILT_IN:
            raise bh.PluginError(f"{_origin(name, ruleset)} takes the name of a built-in bot")
    return [*_BUILT_IN, *ruleset.bots]


def make_bot(
    name: str | BotFactory, seed: int, ruleset: bh.Ruleset, *, imports: bool = False
) -> Bot:
    """Make a bot whose choices depend only on the seed and on what it is shown.

    Args:
        name: One of `bot_names`, in any letter case. `search:500` sets that bot's iterations.
            Or a class or function of your own, which is called with the seed.
        seed: Decides whatever the bot leaves to chance.
        ruleset: The game's rules, from `bh.ruleset` or `game.table.ruleset`.
        imports: Whether the name may be an import path, such as `my_module:MyBot` or
            `bots/mine.py:MyBot`. That runs code, so never allow it for a name that came from a
            request or a file.

    Raises:
        SetupError: There is no such bot, or the budget is not valid.
        PluginError: A plugin's bot has a built-in name, or a bot that is not built in cannot be
            made.
    """
    if callable(name):
        return _OutsideBot(name, seed, f"the bot {bot_label(name)!r}")
    if hasattr(name, "choose"):
        raise bh.SetupError(
            f"give the class {type(name).__name__}, or a function of a seed, in place of a bot "
            "that is already made: each match needs its own"
        )
    names = {each.casefold(): each for each in bot_names(ruleset)}
    written = str(name).strip()
    typed = written.casefold()
    if typed in _BUILT_IN:
        return _BUILT_IN[typed](seed)
    if typed in names:
        known = name if name in ruleset.bots else names[typed]
        return _OutsideBot(ruleset.bots[known], seed, _origin(known, ruleset))
    stem, _, budget = (part.strip() for part in typed.partition(":"))
    if stem == "search":
        return SearchBot(seed, _iterations(budget))
    if stem in names:
        raise bh.SetupError(f"the bot {names[stem]!r} takes no budget; only 'search' does")
    if imports and is_import_path(written):
        return _OutsideBot(find_factory(written), seed, f"the bot {written!r}")
    near = nearest(stem, names, cutoff=0.4)
    hint = f"; did you mean {near!r}?" if near else ""
    valid = ", ".join([*names.values(), *["or a path such as my_module:MyBot"] * imports])
    raise bh.SetupError(f"unknown bot {str(name)[:_LONGEST_NAME]!r}{hint} (valid: {valid})")


def bot_label(bot: str | BotFactory) -> str:
    """Say what a report calls a bot: its name, or that of its class or function."""
    if isinstance(bot, str):
        return bot
    inner = getattr(bot, "func", bot)  # As in `functools.partial`.
    return str(getattr(bot, "__name__", None) or getattr(inner, "__name__", type(inner).__name__))


def _iterations(budget: str) -> int:
    if budget.isdecimal() and len(budget) < _LONGEST_NAME and 1 <= int(budget) <= MOST_ITERATIONS:
        return int(budget)
    raise bh.SetupError(
        f"the budget of 'search' is a number of iterations from 1 to {MOST_ITERATIONS:,}, "
        f"as in 'search:500', not {budget[:_LONGEST_NAME]!r}"
    )


class _OutsideBot:
    """A bot that is not built in, whose faults are reported with its origin."""

    def __init__(self, factory: object, seed: int, origin: str) -> None:
        self._origin = origin
        if not callable(factory):
            raise bh.PluginError(f"{origin} must be a class, or a function that takes a seed")
        try:
            self._bot: Bot = factory(plain_seed(seed))
        except Exception as error:
            raise bh.PluginError(
                f"{origin} could not be made from a seed: {describe(error)}"
            ) from error
        if not callable(getattr(self._bot, "choose", None)):
            raise bh.PluginError(f"{origin} has no method choose(view, moves, sample)")

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        try:
            move = self._bot.choose(view, moves, sample)
        except Exception as error:
            raise bh.PluginError(f"{self._origin} failed: {describe(error)}") from error
        if not isinstance(move, bh.Move) or move not in moves:
            hint = ": return the Move itself, not its text" * isinstance(move, str)
            raise bh.PluginError(
                f"{self._origin} chose {move!r}, which is not one of its moves{hint}"
            )
        return move


def _origin(name: str, ruleset: bh.Ruleset) -> str:
    return f"the bot {name!r} of plugin {ruleset.owner('bot', name)!r}"
