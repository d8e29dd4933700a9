"""Collecting what plugins contribute, and who contributed it."""

import inspect
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from types import MappingProxyType
from typing import Any

from bh2045_core.engine.declarations import Option
from bh2045_core.engine.keywords import Condition, Keyword
from bh2045_core.engine.plugin import Implementation, Plugin
from bh2045_core.exceptions import PluginError
from bh2045_core.pieces.cards import Card, SpecialCard
from bh2045_core.pieces.terms import CARD_ID
from bh2045_core.plugins.finding import BASE, describe_failure, line_of
from bh2045_core.plugins.implementations import hook_functions, implementations
from bh2045_core.words import problem_list, quote, squash

# A lender gives its keywords, and the hooks that they need.
_NOT_LENT = {
    "bh_corrections",
    "bh_option_defaults",
    "bh_stages",
    "bh_cards",
    "bh_special_cards",
    "bh_modes",
    "bh_anchor",
    "bh_free_agents",
    "bh_scenario_keys",
    "bh_bots",
}


class Catalog:
    """Collects contributions. Its `problems` are reported together, two of one name among them."""

    def __init__(self, plugins: Sequence[Plugin], lenders: Iterable[Plugin] = ()) -> None:
        self.implementations = [each for plugin in plugins for each in _hooks_of(plugin)]
        for lender in lenders:
            lent = implementations(lender)
            self.implementations += [each for each in lent if each.hook not in _NOT_LENT]
        self.implementations.sort(key=lambda each: each.plugin)
        self.owners: dict[tuple[str, str], str] = {}
        self.origins: dict[str, str] = {}
        self.problems: list[str] = []
        self.missing_returns: dict[str, None] = {}
        self._claims: dict[tuple[str, str], str] = {}
        self._rows: dict[tuple[str, str], str] = {}  # Where a user's own list makes a claim.
        self._installed = {plugin.name for plugin in plugins if plugin.installed}
        self.keywords = self.collect("bh_keywords", "keyword", Keyword)
        self.conditions = self.collect("bh_conditions", "condition", Condition)

    def collect(self, hook: str, what: str, kind: type) -> Mapping[str, Any]:
        found = {}
        for each in (each for each in self.implementations if each.hook == hook):
            owner, items = each.plugin, self._call(each)
            origins = getattr(items, "origins", {})
            for name, item in _named(owner, hook, kind, items):
                self.claim(
                    what, name, owner, None if owner in self._installed else origins.get(name)
                )
                found[name] = item
            self.origins |= origins
        return MappingProxyType(dict(sorted(found.items())))

    def mappings(self, hook: str) -> Iterator[tuple[str, Mapping[Any, Any]]]:
        """Yield each plugin's name with the dict that it returns from a hook."""
        for each in (each for each in self.implementations if each.hook == hook):
            returned = self._call(each)
            if not isinstance(returned, Mapping | None):
                raise PluginError(
                    f"plugin {each.plugin!r}: {hook} must return a dict, not {quote(returned)}"
                )
            yield each.plugin, returned or {}

    def _call(self, each: Implementation) -> Any:
        if (returned := _contribution(each)) is None and _lacks_return(each.function):
            mistake = f"{each.hook} has no return statement, so it adds nothing"
            self.missing_returns[f"plugin {each.plugin!r}: {mistake}"] = None
        return returned

    def raise_problems(self) -> None:
        if self.problems:
            raise PluginError(problem_list(self.problems))

    def claim(self, what: str, name: str, owner: str, row: str | None = None) -> None:
        # Names that a user could not tell apart when typing are the same name.
        key = what, name.casefold() if what == "card" else squash(name)
        if first := self._claims.get(key):
            who = (
                f"plugin {owner!r} has"
                if first == owner
                else f"plugins {first!r} and {owner!r} both claim"
            )
            problem = f"{who} the {what} {quote(name)}{' twice' if first == owner else ''}"
            row = self._rows.get(key) or row
            self.problems.append(f"{row}: {problem}" if row else problem)
        self._claims[key] = self.owners[what, name] = owner
        if row:
            self._rows[key] = row


def _hooks_of(plugin: Plugin) -> list[Implementation]:
    if not any(hook_functions(plugin.source)):
        raise PluginError(f"plugin {plugin.name!r} has no hooks: their names start with bh_")
    return implementations(plugin)


def _contribution(each: Implementation) -> Any:
    try:
        return each.function()
    except Exception as error:
        message = f"plugin {each.plugin!r} failed in {each.hook}: {describe_failure(error)}"
        message += line_of(error, getattr(each.function, "__globals__", {}))
        raise PluginError(message) from error


def _lacks_return(function: Any) -> bool:
    try:
        return not re.search(
            r"^[^#\n]*\b(return|lambda)\b", inspect.getsource(function), re.MULTILINE
        )
    except (OSError, TypeError):
        return False


def _named(owner: str, hook: str, kind: type, returned: Any) -> Iterator[tuple[str, Any]]:
    """Check what a contribution hook returned, and give each item with its name."""
    if kind is object and isinstance(returned, Mapping):
        yield from returned.items()
        return
    try:
        items = [returned] if isinstance(returned, kind) else list(returned or ())
    except Exception as error:
        raise PluginError(
            f"plugin {owner!r} failed in {hook}: {describe_failure(error)}"
        ) from error
    for item in items:
        if item is None:
            continue
        name = getattr(item, "id", None) or getattr(item, "name", None)
        if not isinstance(item, kind) or not isinstance(name, str) or not name:
            wanted = "a dict of bots" if kind is object else f"a named {kind.__name__}"
            raise PluginError(f"plugin {owner!r}: {hook} returned {quote(item)}, not {wanted}")
        if kind is Option and owner != BASE.name and "." not in name:
            raise PluginError(f"plugin {owner!r} must call its option '{owner}.{name}'")
        if kind in (Card, SpecialCard) and not CARD_ID.fullmatch(name):
            raise PluginError(f"plugin {owner!r}: {quote(name)} cannot be typed as a card id")
        yield name, item
