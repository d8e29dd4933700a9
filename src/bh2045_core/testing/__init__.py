"""Property tests for house rules, and the invariants that every game must keep.

A plugin's whole property test is one call:

    def test_the_rule_keeps_the_invariants():
        testing.check_plugin(bh.load_plugin("my_rule.py"))

`check_plugin`, `for_all`, `MatchMachine` and the strategies need Hypothesis, which the extra
`testing` installs. The rest needs only the core.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from bh2045_core.testing.cases import Case, Start
from bh2045_core.testing.causes import Cause
from bh2045_core.testing.invariants import INVARIANTS, Check
from bh2045_core.testing.invariants.change import Change
from bh2045_core.testing.isolation import isolated
from bh2045_core.testing.player import Player
from bh2045_core.testing.shrinking import shrink
from bh2045_core.testing.starts import Position, Setup
from bh2045_core.testing.umpire import Umpire, Violation, check, play_out

if TYPE_CHECKING:
    from bh2045_core.testing.machine import MatchMachine
    from bh2045_core.testing.promises import check_plugin, for_all
    from bh2045_core.testing.strategies import card_lists, cards, matches, positions, setups
else:
    _WITH_HYPOTHESIS = {
        "MatchMachine": "machine",
        **dict.fromkeys(("check_plugin", "for_all"), "promises"),
        **dict.fromkeys(("card_lists", "cards", "matches", "positions", "setups"), "strategies"),
    }

    def __getattr__(name: str) -> object:
        if name not in _WITH_HYPOTHESIS:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        try:
            return getattr(import_module(f"{__name__}.{_WITH_HYPOTHESIS[name]}"), name)
        except ModuleNotFoundError as error:
            raise ImportError(f"{name} needs the package hypothesis") from error

    def __dir__() -> list[str]:
        return list(__all__)


__all__ = [
    "INVARIANTS",
    "Case",
    "Cause",
    "Change",
    "Check",
    "MatchMachine",
    "Player",
    "Position",
    "Setup",
    "Start",
    "Umpire",
    "Violation",
    "card_lists",
    "cards",
    "check",
    "check_plugin",
    "for_all",
    "isolated",
    "matches",
    "play_out",
    "positions",
    "setups",
    "shrink",
]
