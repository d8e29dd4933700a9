"""Bots by name."""

from collections.abc import Callable, Sequence

import bh2045_core as bh
from bh2045.bots.greedy import GreedyBot
from bh2045.bots.interface import Bot, Sample, plain_seed
from bh2045.bots.random_bot import RandomBot
from bh2045.bots.search import MOST_ITERATIONS, SearchBot
from bh2045.words import nearest

_LONGEST_NAME = 60
_BUILT_IN: dict[str, Callable[[int], Bot]] = {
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


def make_bot(name: str, seed: int, ruleset: bh.Ruleset) -> Bot:
    """Make a bot whose choices depend only on the seed and on what it is shown.

    Args:
        name: One of `bot_names`, in any letter case. `search:500` sets that bot's iterations.
        seed: Decides whatever the bot leaves to chance.
        ruleset: The game's rules, from `bh.ruleset` or `game.table.ruleset`.

    Raises:
        SetupError: There is no such bot, or the budget is not valid.
        PluginError: A plugin's bot has a built-in name, or cannot be made.
    """
    names = {each.casefold(): each for each in bot_names(ruleset)}
    typed = str(name).strip().casefold()
    if typed in _BUILT_IN:
        return _BUILT_IN[typed](seed)
    if typed in names:
        return _PluginBot(name if name in ruleset.bots else names[typed], seed, ruleset)
    stem, _, budget = (part.strip() for part in typed.partition(":"))
    if stem == "search":
        return SearchBot(seed, _iterations(budget))
    if stem in names:
        raise bh.SetupError(f"the bot {names[stem]!r} takes no budget; only 'search' does")
    near = nearest(stem, names, cutoff=0.4)
    hint = f"; did you mean {near!r}?" if near else ""
    valid = ", ".join(names.values())
    raise bh.SetupError(f"unknown bot {str(name)[:_LONGEST_NAME]!r}{hint} (valid: {valid})")


def _iterations(budget: str) -> int:
    if budget.isdecimal() and len(budget) < _LONGEST_NAME and 1 <= int(budget) <= MOST_ITERATIONS:
        return int(budget)
    raise bh.SetupError(
        f"the budget of 'search' is a number of iterations from 1 to {MOST_ITERATIONS:,}, "
        f"as in 'search:500', not {budget[:_LONGEST_NAME]!r}"
    )


class _PluginBot:
    """A plugin's bot, whose faults are reported with the plugin's name."""

    def __init__(self, name: str, seed: int, ruleset: bh.Ruleset) -> None:
        self._origin = _origin(name, ruleset)
        try:
            self._bot: Bot = ruleset.bots[name](plain_seed(seed))
        except Exception as error:
            raise bh.PluginError(f"{self._origin} could not be made: {error!r}") from error
        if not callable(getattr(self._bot, "choose", None)):
            raise bh.PluginError(f"{self._origin} has no method choose(view, moves, sample)")

    def choose(self, view: bh.View, moves: Sequence[bh.Move], sample: Sample) -> bh.Move:
        try:
            move = self._bot.choose(view, moves, sample)
        except Exception as error:
            raise bh.PluginError(f"{self._origin} failed: {error!r}") from error
        if not isinstance(move, bh.Move) or move not in moves:
            raise bh.PluginError(f"{self._origin} chose {move!r}, which is not one of its moves")
        return move


def _origin(name: str, ruleset: bh.Ruleset) -> str:
    return f"the bot {name!r} of plugin {ruleset.owner('bot', name)!r}"
