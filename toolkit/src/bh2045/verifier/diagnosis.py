"""Finding the likely reason why a hook or keyword never had an effect."""

import inspect
import linecache
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from itertools import islice
from types import CodeType, FrameType
from typing import Any

import bh2045_core as bh
from bh2045.verifier.misspellings import misspelling
from bh2045.verifier.search import Search
from bh2045.verifier.watchdog import Hung, Watchdog
from bh2045_core import events, hookspecs, testing

_MATCHES_A_MODE = 2
_LEAST_MATCHES = 14
_LONGEST_MATCH = 400
_OF_CONTRIBUTIONS = {
    "bh_cards": "it adds no card that does anything",
    "bh_conditions": "no card has a condition of its own that was ever met",
    "bh_corrections": "it changes nothing on a card in these games",
    "bh_option_defaults": "its defaults play as the usual ones do",
}


def likely_causes(unused: list[testing.Cause], search: Search) -> dict[testing.Cause, str]:
    """Explain each, from the plugin's source and from watching its code in a few more matches."""
    if not unused:
        return {}
    functions = {cause: _functions(cause, search.rules) for cause in unused}
    codes = {function.__code__ for each in functions.values() for function in each}
    with _lines_run(codes) as lines:
        told = list(_events_of_some_matches(search))
    reasons = {}
    for cause in unused:
        assert cause.plugin or cause.kind == "option"
        if cause.kind == "option":
            reason = "no value that was tried plays otherwise than its default"
        elif cause.kind == "keyword":
            reason = _of_keyword(cause.name, search.rules, told, functions[cause], lines)
        else:
            reason = _of_hook(cause.name, functions[cause], lines)
        slip = cause.plugin and misspelling(cause, functions[cause], search.rules)
        reasons[cause] = f"{reason}; {slip}" if slip else reason
    return reasons


def _functions(cause: testing.Cause, rules: bh.Ruleset) -> list[Callable[..., Any]]:
    """List the plugin's own code behind a cause."""
    found: list[Any] = []
    if cause.kind == "keyword":
        found = [rules.keywords[cause.name].effect]
    elif cause.kind == "hook" and cause.plugin:
        own = [each for each in rules.implementations if each.plugin == cause.plugin.name]
        found = [each.function for each in own if each.hook == cause.name]
        if cause.name == "bh_stages":
            stages = rules.stages.items()
            found = [f for name, f in stages if rules.owner("stage", name) == cause.plugin.name]
    found = [inspect.unwrap(each) for each in found if hasattr(each, "__code__")]
    return [each for each in found if not each.__module__.startswith("bh2045_core.")]


@contextmanager
def _lines_run(codes: set[CodeType]) -> Iterator[dict[CodeType, set[int]]]:
    lines: dict[CodeType, set[int]] = {}

    def note(frame: FrameType, _event: str, _value: object) -> Any:
        if frame.f_code not in codes:
            return None
        lines.setdefault(frame.f_code, set()).add(frame.f_lineno)
        return note

    usual = sys.gettrace()
    sys.settrace(note)
    try:
        yield lines
    finally:
        sys.settrace(usual)


def _events_of_some_matches(search: Search) -> Iterator[bh.Event]:
    count = max(_MATCHES_A_MODE * len(search.modes), _LEAST_MATCHES)
    for setup in islice(search.fresh_setups(search.modes, ()), count):
        with suppress(bh.Error, SystemExit), testing.isolated(setup.expansions):
            try:
                with Watchdog() as watchdog:
                    for seat, move in search.player.script(_LONGEST_MATCH)(game := setup.start()):
                        game.play(move, seat)
                        watchdog.feed()
            except Hung:
                return
            yield from game.events(bh.REFEREE)


def _of_hook(
    name: str, functions: list[Callable[..., Any]], lines: dict[CodeType, set[int]]
) -> str:
    if name in _OF_CONTRIBUTIONS:
        return _OF_CONTRIBUTIONS[name]
    if not any(function.__code__ in lines for function in functions):
        return "it was never called in these modes"
    returns = inspect.signature(getattr(hookspecs, name)).return_annotation is not None
    answer = "it gave no answer that changed anything" if returns else "it changed nothing"
    return _unreached(functions, lines) or f"it was called, but {answer}"


def _unreached(functions: list[Callable[..., Any]], lines: dict[CodeType, set[int]]) -> str | None:
    for code in (function.__code__ for function in functions if function.__code__ in lines):
        every = {line for _, _, line in code.co_lines() if line}
        if missed := sorted(every - lines[code] - {code.co_firstlineno}):
            text = linecache.getline(code.co_filename, missed[0]).strip()
            return f"line {missed[0]} was never reached" + f" ({text})" * bool(text)
    return None


def _of_keyword(
    name: str,
    rules: bh.Ruleset,
    told: list[bh.Event],
    functions: list[Callable[..., Any]],
    lines: dict[CodeType, set[int]],
) -> str:
    keyword = rules.keywords[name]
    sides = (side for c in rules.cards.values() for each in c.actions for side in rules.sides(each))
    failed = (e.reason for e in told if isinstance(e, events.ActionFailed) and e.keyword == name)
    was_used = any(isinstance(e, events.ActionUsed) and e.keyword == name for e in told)
    if not was_used and (reasons := Counter(failed).most_common(1)):
        return f"it failed every time ({reasons[0][0]})"
    if not was_used and name not in {side.keyword for side in sides}:
        return "no card has it: add one with bh_cards, or name a card list too"
    if keyword.effect is None:
        return "it has no effect of its own, and no hook acts on it"
    if was_used:
        return _unreached(functions, lines) or "it was used, but its effect changed nothing"
    if keyword.timing == "triggered":
        return "it waits for a trigger, and no hook calls bh.effects.perform for it"
    return "no card that has it was played"
