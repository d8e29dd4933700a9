"""A pickle names the module of each class in it, so the modules that have moved stay findable."""

import sys
from importlib import import_module
from types import ModuleType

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


def admit() -> None:
    for old in _MOVED:
        sys.modules.setdefault(f"{_CORE}.{old}", _Forwarder(f"{_CORE}.{old}"))
