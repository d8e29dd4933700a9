"""Switching one part of a house rule off, so that play with it and without it can be compared."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import lru_cache
from types import SimpleNamespace
from typing import Any, Literal

import attrs

from bh2045_core.engine.keywords import Condition, Keyword
from bh2045_core.engine.plugin import Plugin, implementations_in
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.exceptions import SetupError
from bh2045_core.game import Game
from bh2045_core.pieces.cards import Card
from bh2045_core.plugins.finding import object_plugin
from bh2045_core.plugins.implementations import HOOKS_OF_PLAY
from bh2045_core.plugins.lookup import ruleset
from bh2045_core.plugins.options import resolve_options
from bh2045_core.testing.cases import Start
from bh2045_core.testing.starts import Position, Setup

# The others only declare things, whose use shows through these or through a keyword or option.
_ACTING = (*HOOKS_OF_PLAY, "bh_stages", "bh_conditions")
_SETTING_UP = ("bh_cards", "bh_corrections", "bh_option_defaults", "bh_modes")
_NEVER = Condition("it is switched on", lambda play: False)


@attrs.frozen
class Cause:
    """A hook, keyword or option that may make a difference to play.

    Attributes:
        kind: `hook`, `keyword` or `option`.
        name: Its name, such as `bh_price`.
        plugin: Whose it is, or `None` for an option that the caller has set.
    """

    kind: Literal["hook", "keyword", "option"]
    name: str
    plugin: Plugin | None = None

    @classmethod
    def all_of(cls, plugin: Plugin, rules: Ruleset) -> list[Cause]:
        """List a plugin's causes. Its cards count as one, unless its keywords stand for them."""
        keywords = [name for name in rules.keywords if rules.owner("keyword", name) == plugin.name]
        options = [name for name in rules.options if rules.owner("option", name) == plugin.name]
        hooks = [hook for hook in plugin.hooks if hook in (*_ACTING, *_SETTING_UP)]
        return [
            *(cls("hook", hook, plugin) for hook in hooks if hook != "bh_cards" or not keywords),
            *(cls("keyword", name, plugin) for name in keywords),
            *(cls("option", name, plugin) for name in options),
        ]

    def start_without(self, start: Start) -> Game | None:
        """Start the same game without it, or return `None` if it has no part in that game.

        An option gets its default, cards are blank, and a keyword does nothing.

        Raises:
            Error: There is no such game, as in a mode that it adds.
        """
        assert isinstance(start, Setup | Position)
        if self.plugin and self.plugin not in start.expansions:
            return None
        if self.kind != "option":
            return attrs.evolve(start, expansions=_without(self, start.expansions).plugins).start()
        options = dict(start.options if isinstance(start, Setup) else start.keys.get("options", {}))
        if options.pop(self.name, None) is None:
            return None
        if isinstance(start, Setup):
            return attrs.evolve(start, options=options).start()
        if self.name == "series":  # It also makes a scenario part of a series, which must stay so.
            usual = resolve_options(ruleset(start.expansions), "standard", options)
            options[self.name] = str(usual[self.name])
        return attrs.evolve(start, keys={**start.keys, "options": options}).start()

    def go_on_without(self, game: Game) -> Game | None:
        """Copy a game in progress without it. That cannot be done if it has shaped the cards."""
        twin, rules = game.copy(), game.table.ruleset
        if self.kind == "option":
            try:
                others = {n: v for n, v in game.table.options.items() if n != self.name}
                twin.table.options = resolve_options(rules, game.table.mode, others)
            except SetupError:
                return None
            return twin if "." in self.name else None  # The base game's shape the whole match.
        if self.name in _SETTING_UP or (self.kind == "keyword" and _is_a_mark(rules, self.name)):
            return None
        twin.table.ruleset = _without(self, rules.plugins)
        return twin

    def __str__(self) -> str:
        return f"the {self.kind} {self.name}"


def _is_a_mark(rules: Ruleset, name: str) -> bool:
    """A keyword with no effect of its own works by being seen on a card."""
    return rules.keywords[name].effect is None


@lru_cache(maxsize=256)
def _without(cause: Cause, plugins: tuple[Plugin, ...]) -> Ruleset:
    assert cause.plugin
    rules, name = ruleset(plugins), cause.name
    changes: dict[str, Callable[[Any], object] | None] = {name: _STAND_INS.get(name)}
    extra = []
    if cause.kind == "keyword":
        changes = {"bh_keywords": lambda words: _idle(rules.keywords[name], _listed(words))}
        if _is_a_mark(rules, name):
            renamed = dict(_renamed(rules.cards.values(), name))
            extra = [object_plugin(SimpleNamespace(name="~", bh_corrections=lambda: renamed))]
    others = [plugin for plugin in plugins if plugin is not cause.plugin]
    return ruleset([*others, _altered(cause.plugin, changes), *extra])


def _altered(plugin: Plugin, changes: Mapping[str, Callable[[Any], object] | None]) -> Plugin:
    """Copy a plugin, with some hooks left out (`None`) and the answers of some changed."""
    hooks: dict[str, Any] = {"bh_bots": lambda: None}  # A plugin must have some hook.
    for number, each in enumerate(implementations_in(plugin.source)):
        if each.hook not in changes:
            name = f"{each.hook}_{number:03}" if each.options.get("specname") else each.hook
            hooks[name] = each.function
        elif change := changes[each.hook]:
            hooks[each.hook] = lambda change=change, own=each.function: change(own())
    source = SimpleNamespace(borrows=plugin.borrows, repeatable=True, **hooks)
    return attrs.evolve(plugin, source=source, fingerprints={})


def _listed(answer: Any) -> list[Any]:
    single = isinstance(answer, Keyword | Condition | Card)
    return [answer] if single else [each for each in answer or () if each]


def _idle(keyword: Keyword, keywords: list[Keyword]) -> list[Keyword]:
    others = [each for each in keywords if each.name != keyword.name]
    if keyword.effect:
        return [*others, attrs.evolve(keyword, effect=lambda *_: None)]
    # Its cards get a twin that no hook knows, and a hook that grants it grants nothing.
    twin = attrs.evolve(keyword, name=f"{keyword.name}-off")
    return [*others, twin, attrs.evolve(keyword, when=_NEVER)]


def _renamed(cards: Iterable[Card], keyword: str) -> Iterator[tuple[str, dict[str, str]]]:
    for card in cards:
        actions = "; ".join(map(str, card.actions))
        renamed, count = re.subn(rf"(^|; | or ){keyword}(?![\w-])", r"\g<0>-off", actions)
        if count:
            yield card.id, {"actions": renamed}


def _never_met(conditions: object) -> list[Condition]:
    return [attrs.evolve(each, test=_NEVER.test) for each in _listed(conditions)]


def _blank(cards: object) -> list[Card]:
    return [attrs.evolve(card, hits=(), actions=(), revenue=0) for card in _listed(cards)]


_STAND_INS: dict[str, Callable[[Any], object]] = {"bh_conditions": _never_met, "bh_cards": _blank}
