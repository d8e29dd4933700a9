"""Pickles of earlier releases: they name modules that have moved, and lack the newer fields."""

import sys
from importlib import import_module
from types import ModuleType
from typing import Any

import attrs

from bh2045_core import events
from bh2045_core.extending.declarations import Mode
from bh2045_core.extending.keywords import Keyword
from bh2045_core.pipeline.mini_game import CallMiniGame
from bh2045_core.state.face_down import Trail
from bh2045_core.state.market import Market
from bh2045_core.state.side import Side
from bh2045_core.views.view import DecisionView, SideView, View

_CORE = __name__.partition(".")[0]
_MOVED = {
    "match.seats": "state.seats",
    "match.view": "views.view",
    "model": "pieces",
    "model.event_types": "extending.base_events",
    "model.trail": "state.face_down",
    "modes.stages": "stages",
    "modes.standings": "pipeline.standings",
    "testing.accounts": "testing.invariants.bookkeeping",
    "testing.agreement": "testing.invariants.repeatability",
    "testing.interface": "testing.invariants.interface",
    "testing.secrets": "testing.invariants.secrets",
}
for _old, _new, _names in (
    ("model", "pieces", "cards moves results terms"),
    ("model", "extending", "declarations keywords memory steps values"),
    ("model", "state", "chance market play side table"),
    ("pipeline", "verbs", "actions defense free_agents lots offense piles substitutions threats"),
):
    _MOVED |= {f"{_old}.{name}": f"{_new}.{name}" for name in _names.split()}


class _Forwarder(ModuleType):
    def __getattr__(self, name: str) -> object:
        if name.startswith("__"):
            raise AttributeError(name)
        return getattr(import_module(f"{_CORE}.{_MOVED[self.__name__.partition('.')[2]]}"), name)


def _fill_new_fields(cls: Any) -> None:
    """Give the fields that an older pickle lacks their defaults."""
    restore = cls.__setstate__
    defaults = {
        f.name: f.default
        for f in attrs.fields(cls)
        if isinstance(f.default, int | str | tuple | None)
    }
    cls.__setstate__ = lambda self, state: restore(self, defaults | state)


def admit() -> None:
    grown = CallMiniGame, DecisionView, Keyword, Market, Mode, Side, SideView, Trail, View
    for cls in (*grown, *(getattr(events, name) for name in events.__all__)):
        _fill_new_fields(cls)
    for old in _MOVED:
        sys.modules.setdefault(f"{_CORE}.{old}", _Forwarder(f"{_CORE}.{old}"))
