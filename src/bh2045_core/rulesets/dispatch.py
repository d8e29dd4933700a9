"""Calling the hooks of play.

pluggy holds every implementation, and decides their order. A hook that has a wrapper goes through
pluggy's caller. For any other, play calls the same functions from a tuple, ten times as fast.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, wraps
from typing import Any, NamedTuple, cast

import pluggy

from bh2045_core import hookspecs
from bh2045_core.extending.memory import Memory
from bh2045_core.pieces.terms import Action
from bh2045_core.rulesets.implementations import (
    HOOKS_OF_PLAY,
    PREFIX,
    SPECS,
    Implementation,
    taking_all,
)
from bh2045_core.state.hook_table import Calls, Hooks
from bh2045_core.verbs.threats import gain_hits, settle_gains

_MOST_REMEMBERED = 1 << 10
_NAMES = [hook.removeprefix(PREFIX) for hook in HOOKS_OF_PLAY]


class _Wire(NamedTuple):
    function: Callable[..., Any]
    bit: int  # It is called only while this bit is set, or always for 0.


class _Awake:
    """The `Hooks` of a table."""

    __slots__ = ("woken", "alter_moves", "alter_actions", "alter_threats", *_NAMES)

    def __init__(self: Any, calls: Iterable[Calls], woken: int) -> None:
        for name, functions in zip(_NAMES, calls, strict=True):
            setattr(self, name, functions)
        self.woken = woken
        self.alter_moves = bool(self.extra_moves or self.forbid)
        self.alter_actions = bool(self.before_actions or self.granted_actions)
        self.alter_threats = bool(self.gained_hits or self.threats_placed)


class _Holder:
    """One implementation, as a plugin for pluggy."""

    def __init__(self, function: Callable[..., Any]) -> None:
        self.function = function


class Switchboard:
    """Picks the hooks that are awake, given a table's memories (see `asleep_unless`)."""

    def __init__(self, implementations: Iterable[Implementation]) -> None:
        self.manager = pluggy.PluginManager(hookspecs.PROJECT)
        self.manager.add_hookspecs(hookspecs)
        self.alarms: dict[type[Memory], list[tuple[Callable[[Any], object], int]]] = {}
        self._wires: dict[str, _Wire] = {}
        self._bits = dict.fromkeys(HOOKS_OF_PLAY, 0)  # Those of each hook's sleepers.
        # pluggy calls the last registered first, but would turn a tie for `trylast` round. So each
        # implementation is registered by itself, unmarked, in the reverse of its order.
        in_order = sorted(implementations, key=lambda each: each.priority)
        for each in reversed(in_order):
            if each.hook in HOOKS_OF_PLAY:
                self._register(each)
        self._hooks = lru_cache(maxsize=1 << 12)(self._select)
        self._calls = lru_cache(maxsize=1 << 12)(self._list_calls)
        # By identity, since hashing is slow. Each is held, so that its id is not used again.
        self._woken_by: dict[int, tuple[Memory, int]] = {}

    def _register(self, each: Implementation) -> None:
        name, bit = f"{each.plugin} {len(self._wires)}", 0
        # A listener that woke in mid-move would be told of events from before its time.
        if hasattr(each.function, "_bh_alarm") and each.hook != "bh_event":
            kind, test = each.function._bh_alarm
            bit = 1 << len(self._wires)
            self.alarms.setdefault(kind, []).append((test, bit))
            self._bits[each.hook] |= bit
        self._wires[name] = wire = _Wire(taking_all(each), bit)
        self.manager.register(_Holder(_for_pluggy(each, wire.function)), name)

    def awake(self, memories: Iterable[Memory], woken: int = 0) -> Hooks:
        """Return the hooks that never sleep, those already `woken`, and those that these wake."""
        for memory in memories:
            if type(memory) in self.alarms:
                woken |= (self._woken_by.get(id(memory)) or self._test(memory))[1]
        return self._hooks(woken)

    def _test(self, memory: Memory) -> tuple[Memory, int]:
        if len(self._woken_by) >= _MOST_REMEMBERED:
            self._woken_by.clear()
        bits = sum([bit for test, bit in self.alarms[type(memory)] if test(memory)])
        self._woken_by[id(memory)] = tested = memory, bits
        return tested

    def _select(self, woken: int) -> Hooks:
        calls = [self._calls(hook, woken & bits) for hook, bits in self._bits.items()]
        return cast("Hooks", _Awake(calls, woken))

    def _list_calls(self, hook: str, woken: int) -> Calls:
        every = getattr(self.manager.hook, hook).get_hookimpls()[::-1]
        asleep = [each for each in every if self._wires[each.plugin_name].bit & ~woken]
        awake = [each for each in every if each not in asleep]
        if any(each.wrapper or each.hookwrapper for each in awake):
            return (_calling(self.manager.subset_hook_caller(hook, [e.plugin for e in asleep])),)
        return tuple(self._wires[each.plugin_name].function for each in awake)


def _for_pluggy(each: Implementation, function: Callable[..., Any]) -> Callable[..., Any]:
    """Give a function the hook's signature, and make pluggy read its answer as play does."""
    spec = getattr(hookspecs, each.hook)
    wants_one = getattr(spec, f"{hookspecs.PROJECT}_spec")["firstresult"]

    def wrapper(*args: Any) -> Any:
        return (yield from function(*args))

    def plain(*args: Any) -> Any:
        answer = function(*args)
        if wants_one:
            return answer or None
        answer = list(answer) if isinstance(answer, Iterator) else answer
        if answer and each.hook == "bh_gained_hits":
            gain_hits(args[0], answer)  # The next plugin sees these among the threats.
        return answer

    styles = {style: bool(each.options.get(style)) for style in ("wrapper", "hookwrapper")}
    mark = hookspecs.hookimpl(specname=each.hook, **styles)  # type: ignore[call-overload]
    return mark(wraps(spec)(wrapper if each.wraps else plain))  # type: ignore[no-any-return]


def _calling(caller: pluggy.HookCaller) -> Callable[..., Any]:
    """Make pluggy's caller look like one implementation."""
    assert caller.spec is not None
    spec, wants_one = SPECS[caller.name], caller.spec.opts["firstresult"]

    def call(*args: Any) -> Any:
        answers = caller(**dict(zip(spec.parameters, args, strict=True)))
        if wants_one or spec.return_annotation is None:
            return answers
        lists = ([a] if isinstance(a, str | Action) else a for a in answers or () if a)
        joined: list[Any] = [item for items in lists for item in items]
        if caller.name != "bh_gained_hits":
            return joined
        settle_gains(args[0], joined)
        return None

    return call
