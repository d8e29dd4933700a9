"""An unofficial rules engine for the card game Baseball Highlights: 2045.

The public API is the names in `__all__`, here and in the modules `conditions`, `effects`, `events`,
`hookspecs`, `scenarios`, `stages` and `testing`. Everything else, and any attribute that starts
with an underscore, may change.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from bh2045_core import conditions, effects, events, stages
from bh2045_core.exceptions import (
    Error,
    FormatError,
    IllegalMove,
    PluginError,
    SetupError,
    StaleMove,
)
from bh2045_core.game import Game, new_game
from bh2045_core.hookspecs import hookimpl
from bh2045_core.match.seats import REFEREE
from bh2045_core.model.cards import Card, SpecialCard, Team
from bh2045_core.model.chance import Chance
from bh2045_core.model.declarations import Invariant, Mode, Option, ScenarioKey
from bh2045_core.model.event_types import Event, SecretEvent
from bh2045_core.model.keywords import Condition, Keyword
from bh2045_core.model.market import Market
from bh2045_core.model.memory import Lifetime, Memory, asleep_unless
from bh2045_core.model.moves import PASS, Move
from bh2045_core.model.play import Play
from bh2045_core.model.results import Result
from bh2045_core.model.side import Side
from bh2045_core.model.steps import Decision, ExtraMove, Secretly, Step
from bh2045_core.model.table import Table
from bh2045_core.model.terms import Action, CardType, Hit, Speed
from bh2045_core.model.values import Value
from bh2045_core.pipeline.defense import Glove
from bh2045_core.reading.card_lists import read_cards, read_special_cards
from bh2045_core.reading.text_files import read_text, write_text
from bh2045_core.rulesets.lookup import InstalledPlugin, cards, installed_plugins, ruleset
from bh2045_core.rulesets.plugins import Plugin
from bh2045_core.rulesets.ruleset import Ruleset

if TYPE_CHECKING:
    from bh2045_core.formats.plain_data import unstructure
    from bh2045_core.formats.records import replay
    from bh2045_core.formats.saves import dumps, loads
    from bh2045_core.formats.schema import json_schema
    from bh2045_core.match.view import DecisionView, Note, SideView, View
    from bh2045_core.rulesets.plugin_files import load_plugin
else:
    # A program that only plays does not wait for cattrs and the rest to be imported.
    _ON_FIRST_USE = {
        "unstructure": "formats.plain_data",
        "replay": "formats.records",
        "dumps": "formats.saves",
        "loads": "formats.saves",
        "json_schema": "formats.schema",
        "load_plugin": "rulesets.plugin_files",
        **dict.fromkeys(("DecisionView", "Note", "SideView", "View"), "match.view"),
    }

    def __getattr__(name: str) -> object:
        if name not in _ON_FIRST_USE:
            raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
        globals()[name] = getattr(import_module(f"{__name__}.{_ON_FIRST_USE[name]}"), name)
        return globals()[name]

    def __dir__() -> list[str]:
        return list(__all__)


__all__ = [
    "PASS",
    "REFEREE",
    "Action",
    "Card",
    "CardType",
    "Chance",
    "Condition",
    "Decision",
    "DecisionView",
    "Error",
    "Event",
    "ExtraMove",
    "FormatError",
    "Game",
    "Glove",
    "Hit",
    "IllegalMove",
    "InstalledPlugin",
    "Invariant",
    "Keyword",
    "Lifetime",
    "Market",
    "Memory",
    "Mode",
    "Move",
    "Note",
    "Option",
    "Play",
    "Plugin",
    "PluginError",
    "Result",
    "Ruleset",
    "ScenarioKey",
    "SecretEvent",
    "Secretly",
    "SetupError",
    "Side",
    "SideView",
    "SpecialCard",
    "Speed",
    "StaleMove",
    "Step",
    "Table",
    "Team",
    "Value",
    "View",
    "asleep_unless",
    "cards",
    "conditions",
    "dumps",
    "effects",
    "events",
    "hookimpl",
    "installed_plugins",
    "json_schema",
    "load_plugin",
    "loads",
    "new_game",
    "read_cards",
    "read_special_cards",
    "read_text",
    "replay",
    "ruleset",
    "stages",
    "unstructure",
    "write_text",
]
