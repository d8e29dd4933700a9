"""Trying a move on a copy of the table, as far as a script has answers."""

from collections.abc import Callable
from itertools import islice
from typing import TypeAlias

import attrs

from bh2045_core.engine.chance import Showing
from bh2045_core.engine.table import Table
from bh2045_core.match.dealer.scripts import CardNeeded, ItemNeeded, Script
from bh2045_core.match.dealer.source import Scripted

Work: TypeAlias = Callable[[Table], None]
Source: TypeAlias = Callable[[Table, Script], Scripted]
Reached: TypeAlias = Table | ItemNeeded | CardNeeded

_MOST_PROBES = 24


def attempt(table: Table, work: Work, script: Script, source: Source = Scripted) -> Reached:
    """Return the table after the work, or what stopped it."""
    trial = table.copy()
    chance = source(trial, script)
    try:
        work(trial)
    except (ItemNeeded, CardNeeded) as need:
        return need.with_traceback(None)
    chance.hand_back()
    return trial


def advance(
    table: Table, work: Work, script: Script, source: Source = Scripted
) -> tuple[Script, Reached]:
    """Try the work as far as a question that must be put, and return the script that led there.

    A rule may hand a verb the top card of a pile, or a card that it names, or the first Robot.
    Other stand-in orders tell these apart. A place is asked for; a card that is moved by name
    needs no question; and anything else is a search, for which the pile is turned up from the top.
    """
    while True:
        need = attempt(table, work, script, source)
        if not isinstance(need, CardNeeded) or need.showing not in (Showing.LOOK, Showing.MOVE):
            return script, need
        stand_in = need.stand_ins[need.place]
        others = islice((card for card in need.odds if card is not stand_in), _MOST_PROBES)
        scripts = (attrs.evolve(script, moved=((need.place, card),)) for card in others)
        probes = [attempt(table, work, each, source) for each in scripts]
        given = [probe.stand_ins if isinstance(probe, CardNeeded) else {} for probe in probes]
        if all(list(each) == list(need.stand_ins) for each in given):
            return script, need
        cards = set(need.stand_ins.values())
        if need.showing is Showing.LOOK or any(set(each.values()) != cards for each in given):
            return script, attrs.evolve(need, stand_ins={need.top: stand_in}, prompt=need.search)
        named = script.named.union([(need.place.owner, card) for card in cards])
        script = attrs.evolve(script, named=named)
