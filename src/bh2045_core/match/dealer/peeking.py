"""Noticing that a move's events rest on a secret which a rule reads for itself."""

from collections.abc import Iterator
from functools import lru_cache
from traceback import walk_tb

from bh2045_core.engine.memory import Memory
from bh2045_core.engine.questions import pose
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event
from bh2045_core.match.dealer.attempts import Source, Work
from bh2045_core.match.dealer.foresight import Horizon, SecretChoice
from bh2045_core.match.dealer.scripts import CardNeeded, ItemNeeded, Script
from bh2045_core.plugins.modules import home_module, is_within
from bh2045_core.views.caches import Caches
from bh2045_core.views.notes import known_memories


def run_as_far_as(
    table: Table, work: Work, source: Source, script: Script, horizon: Horizon
) -> tuple[tuple[Event, ...], BaseException | None]:
    """Return the events that a script leads to, and whatever stops it before the horizon."""
    source(trial := table.copy(), script)
    try:
        work(trial)
    except (Exception, ItemNeeded, CardNeeded, SecretChoice) as error:
        return horizon.foreseen(trial), error if horizon.distance(trial) is None else None
    return horizon.foreseen(trial), None


def goes_alike(
    table: Table,
    work: Work,
    source: Source,
    script: Script,
    told: tuple[Event, ...],
    horizon: Horizon,
) -> bool:
    """Say whether the same answers lead to the same events on a table with other secrets."""
    so_far, stop = run_as_far_as(table, work, source, script, horizon)
    if isinstance(stop, ItemNeeded | CardNeeded):  # A card that is moved by name may lie elsewhere.
        return so_far == told[:-1][: len(so_far)]
    if stop:  # Listing the moves of the next decision is no part of this one.
        return any(frame.f_code is pose.__code__ for frame, _ in walk_tb(stop.__traceback__))
    return so_far == told


def with_traps(sample: Table, real: Table, seat: int, caches: Caches) -> Table | None:
    """Put a memory whose fields cannot be read wherever one may be hidden, if anywhere.

    A sample may well lack such a memory, and whether another seat has one is a secret too.
    """
    others = [side.seat for side in real.sides if side.seat != seat and not side.automatic]
    hidden: list[tuple[type[Memory], int | None]] = [
        (kind, other) for kind in _wholly_secret(real.ruleset) for other in others
    ]
    for kind, owner, part, is_whole in known_memories(real, seat, caches):
        if not is_whole and (part is None) == (owner is None):
            hidden.append((kind, owner))
    table = sample.copy()
    for kind, owner in hidden:
        table.remember(object.__new__(kind), owner)
    return table if hidden else None


@lru_cache(maxsize=16)
def _wholly_secret(ruleset: Ruleset) -> list[type[Memory]]:
    homes = [home_module(plugin) for plugin in ruleset.plugins]
    return [
        kind
        for kind in _subclasses(Memory)
        if not kind.public and kind.masked is Memory.masked
        if any(is_within(kind.__module__, home) for home in homes)
    ]


def _subclasses(kind: type[Memory]) -> Iterator[type[Memory]]:
    for each in kind.__subclasses__():
        yield each
        yield from _subclasses(each)
