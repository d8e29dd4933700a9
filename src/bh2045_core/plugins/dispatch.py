"""Calling the hooks of play.

pluggy holds every implementation, and decides their order. A hook that has a wrapper goes through
pluggy's caller. For any other, play calls the same functions from a tuple, ten times as fast.
"""

from collections.abc import Callable, Generator, Iterable, Iterator
from functools import wraps
from types import SimpleNamespace
from typing import Any

import pluggy

from bh2045_core import hookspecs
from bh2045_core.engine.memory import WAKER
from bh2045_core.engine.plugin import PREFIX, PROJECT, Implementation
from bh2045_core.pieces.terms import Action
from bh2045_core.plugins.implementations import HOOKS_OF_PLAY, SPECS, taking_all
from bh2045_core.verbs.threats import gain_hits, settle_gains


class _Holder:
    """One implementation, as a plugin for pluggy."""

    def __init__(self, each: Implementation) -> None:
        # In a tuple, pluggy does not find the marks of the author's function a second time.
        self.calls = (_while_awake(each, taking_all(each)),)
        self.for_pluggy = _for_pluggy(each, *self.calls)


def hooks_of_play(implementations: Iterable[Implementation]) -> SimpleNamespace:
    """Give each hook, less its `bh_`, the functions to call in order."""
    manager = pluggy.PluginManager(PROJECT)
    manager.add_hookspecs(hookspecs)
    # pluggy calls the last registered first, but would turn a tie for `trylast` round. So each
    # implementation is registered by itself, unmarked, in the reverse of its order.
    for each in sorted(implementations, key=lambda each: each.priority)[::-1]:
        if each.hook in HOOKS_OF_PLAY:
            manager.register(_Holder(each))
    callers = {name.removeprefix(PREFIX): getattr(manager.hook, name) for name in HOOKS_OF_PLAY}
    return SimpleNamespace(**{name: _calls(caller) for name, caller in callers.items()})


def _calls(caller: pluggy.HookCaller) -> tuple[Callable[..., Any], ...]:
    registered: list[Any] = caller.get_hookimpls()[::-1]
    if any(each.wrapper or each.hookwrapper for each in registered):
        return (_calling(caller),)
    return tuple(each.plugin.calls[0] for each in registered)


def _while_awake(each: Implementation, function: Callable[..., Any]) -> Callable[..., Any]:
    """Apply `asleep_unless`, if the implementation has it."""
    if not hasattr(each.function, WAKER):
        return function
    kind, test = getattr(each.function, WAKER)
    takes_play, is_wrapper = "play" in SPECS[each.hook].parameters, each.wraps

    def call(*args: Any) -> Any:
        memories = (args[0].table if takes_play else args[0]).memories
        for memory in memories[kind].values() if kind in memories else ():
            if test(memory):
                return function(*args)
        return _passing_on() if is_wrapper else None

    return call


def _passing_on() -> Generator[None, Any, Any]:
    return (yield)


def _for_pluggy(each: Implementation, function: Callable[..., Any]) -> Callable[..., Any]:
    """Give a function the hook's signature, and make pluggy read its answer as play does."""
    spec = getattr(hookspecs, each.hook)
    wants_one = getattr(spec, f"{PROJECT}_spec")["firstresult"]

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
