"""pluggy orders the hooks once; play calls plain tuples of functions, ten times faster."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import chain
from typing import Any, TypeAlias

import attrs
import pluggy

from bh2045_core.model.memory import Memory

Calls: TypeAlias = tuple[Callable[..., Any], ...]

_ALARM = "_bh_alarm"


@attrs.frozen(eq=False, repr=False)
class Hooks:
    """For each hook of play, the functions to call with its arguments in order."""

    anchor: Calls
    before_first_card: Calls
    extra_moves: Calls
    pinch_hitters: Calls
    before_actions: Calls
    granted_actions: Calls
    batter_speed: Calls
    before_glove: Calls
    stop_defense: Calls
    after_glove: Calls
    gained_hits: Calls
    threats_placed: Calls
    after_turn: Calls
    before_extra_inning: Calls
    revenue_counted: Calls
    before_buying: Calls
    after_buying: Calls
    event: Calls
    alter_threats: bool = attrs.field(init=False)

    @alter_threats.default
    def _may_alter_threats(self) -> bool:
        sources = self.granted_actions, self.batter_speed, self.gained_hits, self.threats_placed
        return any(sources)


class Switchboard:
    """Picks the hooks that are awake, given a table's memories (see `asleep_unless`)."""

    def __init__(self, callers: list[pluggy.HookCaller]) -> None:
        self._callers = callers
        # A listener that woke in mid-move would be told of events from before its time.
        can_sleep = [caller for caller in callers if caller.name != "bh_event"]
        impls = [impl for caller in can_sleep for impl in caller.get_hookimpls()]
        sleepers = [impl for impl in impls if hasattr(impl.function, _ALARM)]
        self._bits = {impl: 1 << place for place, impl in enumerate(sleepers)}
        self.alarms = frozenset(getattr(impl.function, _ALARM)[0] for impl in sleepers)
        self._woken_by = lru_cache(maxsize=256)(self._woken_by_uncached)
        self._hooks = lru_cache(maxsize=256)(self._hooks_uncached)

    def awake(self, memories: Iterable[Memory]) -> Hooks:
        woken = 0
        for memory in memories:
            if type(memory) in self.alarms:
                woken |= self._woken_by(memory)
        return self._hooks(woken)

    def _woken_by_uncached(self, memory: Memory) -> int:
        alarms = ((getattr(impl.function, _ALARM), bit) for impl, bit in self._bits.items())
        return sum(bit for (kind, test), bit in alarms if type(memory) is kind and test(memory))

    def _hooks_uncached(self, woken: int) -> Hooks:
        asleep = {impl for impl, bit in self._bits.items() if not bit & woken}
        return Hooks(*(_calls(caller, asleep) for caller in self._callers))


def _calls(caller: pluggy.HookCaller, asleep: set[pluggy.HookImpl]) -> Calls:
    assert caller.spec is not None
    offered = caller.spec.argnames
    impls = sorted(caller.get_hookimpls(), key=lambda i: (i.trylast - i.tryfirst, i.plugin_name))
    if any(impl.wrapper or impl.hookwrapper for impl in impls):
        return (_through_pluggy(caller, offered, caller.spec.opts["firstresult"]),)
    return tuple(_taking_all(impl, offered) for impl in impls if impl not in asleep)


def _taking_all(impl: pluggy.HookImpl, offered: tuple[str, ...]) -> Callable[..., Any]:
    """Let an implementation take fewer arguments than its hook offers, or in another order."""
    if impl.argnames == offered:
        return impl.function
    function, places = impl.function, [offered.index(name) for name in impl.argnames]
    return lambda *args: function(*[args[place] for place in places])


def _through_pluggy(
    caller: pluggy.HookCaller, offered: tuple[str, ...], first_result: bool
) -> Callable[..., Any]:
    def call(*args: Any) -> Any:
        result = caller(**dict(zip(offered, args, strict=True)))
        # Lazy, since the results of hooks that only notify are never read, and need not be lists.
        return result if first_result or not result else chain.from_iterable(result)

    return call
