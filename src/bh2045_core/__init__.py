"""An unofficial rules engine for the card game Baseball Highlights: 2045.

The public API is the names in `__all__`, here and in the modules `conditions`, `effects`, `events`,
`hookspecs`, `scenarios`, `stages` and `testing`. Everything else, and any attribute that starts
with an underscore, may change.
"""

from bh2045_core import conditions, effects, events, stages
from bh2045_core.engine.chance import Chance
from bh2045_core.engine.declarations import Invariant, Mode, Option, ScenarioKey
from bh2045_core.engine.keywords import Condition, Keyword
from bh2045_core.engine.market import Market
from bh2045_core.engine.memory import Lifetime, Memory, asleep_unless
from bh2045_core.engine.play import Play
from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.ruleset import Ruleset
from bh2045_core.engine.seats import DEALER, REFEREE
from bh2045_core.engine.side import Side
from bh2045_core.engine.steps import Decision, ExtraMove, Secretly, Step
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event, SecretEvent
from bh2045_core.exceptions import (
    Error,
    FormatError,
    FormatWarning,
    IllegalMove,
    NoOdds,
    PluginError,
    PluginNotGiven,
    SetupError,
    StaleMove,
)
from bh2045_core.files.lists.special_cards import read_special_cards
from bh2045_core.files.plain_data import unstructure
from bh2045_core.files.plugin_files import load_plugin, read_cards, tidy_list
from bh2045_core.files.records import replay
from bh2045_core.files.saves import dumps, loads
from bh2045_core.files.schema import json_schema
from bh2045_core.files.teams import parse_team, read_team, team_text
from bh2045_core.files.text import read_text, write_text
from bh2045_core.game import Game, Outcome, new_game
from bh2045_core.hookspecs import hookimpl
from bh2045_core.pieces.bases import RunnerPath
from bh2045_core.pieces.cards import Card, SpecialCard, Team
from bh2045_core.pieces.moves import PASS, Move
from bh2045_core.pieces.reasons import Reason
from bh2045_core.pieces.results import Result, Verdict, Worth
from bh2045_core.pieces.terms import Action, CardType, Hit, Speed
from bh2045_core.pieces.values import Value
from bh2045_core.plugins.lookup import InstalledPlugin, cards, installed_plugins, ruleset
from bh2045_core.verbs.defense import Glove
from bh2045_core.views.display.box_scores import box_score
from bh2045_core.views.display.scores import BoxScore, CardScore, SideScore
from bh2045_core.views.view import DecisionView, Glimpse, Note, Pairing, SeriesView, SideView, View
from bh2045_core.words import printable

__version__ = "1.2.0"


__all__ = [
    "DEALER",
    "PASS",
    "REFEREE",
    "Action",
    "BoxScore",
    "Card",
    "CardScore",
    "CardType",
    "Chance",
    "Condition",
    "Decision",
    "DecisionView",
    "Error",
    "Event",
    "ExtraMove",
    "FormatError",
    "FormatWarning",
    "Game",
    "Glimpse",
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
    "NoOdds",
    "Note",
    "Option",
    "Outcome",
    "Pairing",
    "Play",
    "Plugin",
    "PluginError",
    "PluginNotGiven",
    "Reason",
    "Result",
    "Ruleset",
    "RunnerPath",
    "ScenarioKey",
    "SecretEvent",
    "Secretly",
    "SeriesView",
    "SetupError",
    "Side",
    "SideScore",
    "SideView",
    "SpecialCard",
    "Speed",
    "StaleMove",
    "Step",
    "Table",
    "Team",
    "Value",
    "Verdict",
    "View",
    "Worth",
    "asleep_unless",
    "box_score",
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
    "parse_team",
    "printable",
    "read_cards",
    "read_special_cards",
    "read_team",
    "read_text",
    "replay",
    "ruleset",
    "stages",
    "team_text",
    "tidy_list",
    "unstructure",
    "write_text",
]
