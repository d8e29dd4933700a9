"""Working out which plugin, and which card, is behind an exception in play."""

from collections.abc import Iterator
from traceback import walk_tb
from types import CodeType
from typing import NoReturn

from bh2045_core.engine.mistakes import AnswerError
from bh2045_core.engine.play import Play
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.steps import Step
from bh2045_core.engine.table import Table
from bh2045_core.events import ActionUsed
from bh2045_core.exceptions import PluginError
from bh2045_core.plugins.finding import BASE, describe_failure
from bh2045_core.plugins.modules import CORE, home_module, is_within
from bh2045_core.words import listed, printable


def _functions(ruleset: Ruleset) -> Iterator[tuple[object, str | None]]:
    for each in ruleset.implementations:
        yield each.function, each.plugin
    for name, condition in ruleset.conditions.items():
        yield condition.test, ruleset.owner("condition", name)
    for name, stage in ruleset.stages.items():
        yield stage, ruleset.owner("stage", name)
    for name, mode in ruleset.modes.items():
        yield mode.schedule, ruleset.owner("mode", name)


def _owner(ruleset: Ruleset, module: str, code: CodeType | None = None) -> str | None:
    if is_within(module, CORE):
        return None
    for function, owner in _functions(ruleset):
        if code and getattr(function, "__code__", None) is code:
            return owner
    for plugin in (*ruleset.plugins, *ruleset.lenders):
        if is_within(module, home_module(plugin)):
            return plugin.name
    return None


def blame(error: Exception, table: Table) -> Exception:
    """Return the `PluginError` to raise in place of this error, or itself if no plugin is in use.

    Reading the traceback costs nothing until something fails. The innermost clue wins.
    """
    ruleset = table.ruleset
    if not ruleset.plugins:
        return error
    plugin = card = place = None
    for frame, line in walk_tb(error.__traceback__):
        for value in frame.f_locals.values():
            if isinstance(value, Step):
                plugin = _owner(ruleset, type(value).__module__) or plugin
            elif isinstance(value, Play) and hasattr(value, "ability"):  # It may be half made.
                card = str(value.side.card or "") or card
                if value.ability:
                    owner = ruleset.owner("keyword", value.ability.keyword.name)
                    plugin = plugin if owner == BASE.name else owner
        if owner := _owner(ruleset, frame.f_globals.get("__name__", ""), frame.f_code):
            plugin, place = owner, f"{printable(frame.f_code.co_filename)}, line {line}"
    if used := [event for event in table.agenda.events if isinstance(event, ActionUsed)]:
        card = card or f"{used[-1].card_name} ({used[-1].card_id})"
    doubtful = [each for each in ruleset.plugins if not each.repeatable] or ruleset.plugins
    suspects = [plugin] if plugin else [each.name for each in doubtful]
    if isinstance(error, AnswerError):
        asked = {each.plugin for each in ruleset.implementations if each.hook == error.hook}
        suspects = sorted(asked) or suspects
    who = f"plugin {suspects[0]!r}" if len(suspects) == 1 else f"one of {listed(suspects)}"
    message = f"{who} failed{f' on {card}' if card else ''}: {describe_failure(error)}"
    failure = PluginError(f"{message} ({place})" if place else message)
    failure.__cause__ = error
    return failure


def raise_blamed(error: BaseException, table: Table) -> NoReturn:
    raise blame(error, table) if isinstance(error, Exception) else error
