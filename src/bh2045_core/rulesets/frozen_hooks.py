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
    woken: int  # One bit for each hook that can sleep and is awake.
    alter_actions: bool = attrs.field(init=False)
    alter_threats: bool = attrs.field(init=False)

    @alter_actions.default
    def _may_alter_actions(self) -> bool:
        return bool(self.before_actions or self.granted_actions)

    @alter_threats.default
    def _may_alter_threats(self) -> bool:
        return bool(self.batter_speed or self.gained_hits or self.threats_placed)


class Switchboard:
    """Picks the hooks that are awake, given a table's memories (see `asleep_unless`)."""

    def __init__(self, callers: list[pluggy.HookCaller]) -> None:
        self._alarms: dict[type[Memory], list[tuple[Callable[[Any], object], int]]] = {}
        self._next_bit = 1
        # Each function comes with the bit that must be set for it to be called, or with 0.
        self._calls = {caller.name.removeprefix("bh_"): self._wire(caller) for caller in callers}
        self._hooks = lru_cache(maxsize=1 << 12)(self._select)
        self._woken_by = lru_cache(maxsize=1 << 10)(self._test)
        self.alarms = frozenset(self._alarms)

    def awake(self, memories: Iterable[Memory], woken: int = 0) -> Hooks:
        """Return the hooks that never sleep, those already `woken`, and those that these wake."""
        for memory in memories:
            if type(memory) in self.alarms:
                woken |= self._woken_by(memory)
        return self._hooks(woken)

    def _test(self, memory: Memory) -> int:
        return sum(bit for test, bit in self._alarms[type(memory)] if test(memory))

    def _select(self, woken: int) -> Hooks:
        calls = {
            name: tuple([function for function, bit in wired if bit & woken == bit])
            for name, wired in self._calls.items()
        }
        return Hooks(**calls, woken=woken)

    def _wire(self, caller: pluggy.HookCaller) -> list[tuple[Callable[..., Any], int]]:
        assert caller.spec is not None
        offered, impls = caller.spec.argnames, caller.get_hookimpls()
        if any(impl.wrapper or impl.hookwrapper for impl in impls):
            return [(_through_pluggy(caller, offered, caller.spec.opts["firstresult"]), 0)]
        impls.sort(key=lambda impl: (impl.trylast - impl.tryfirst, impl.plugin_name))
        # A listener that woke in mid-move would be told of events from before its time.
        may_sleep = caller.name != "bh_event"
        return [(_taking_all(i, offered), self._set_alarm(i) if may_sleep else 0) for i in impls]

    def _set_alarm(self, impl: pluggy.HookImpl) -> int:
        if not hasattr(impl.function, _ALARM):
            return 0
        kind, test = getattr(impl.function, _ALARM)
        bit, self._next_bit = self._next_bit, self._next_bit << 1
        self._alarms.setdefault(kind, []).append((test, bit))
        return bit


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
