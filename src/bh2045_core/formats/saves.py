"""Saves: a snapshot that opens without replaying a move, with the history beside it."""

import json
import re
from hashlib import sha256
from typing import Any

from bh2045_core.exceptions import FormatError, PluginError, SetupError
from bh2045_core.formats.converter import SaveConverter, converter_for
from bh2045_core.formats.plugin_names import ruleset_for
from bh2045_core.game import Game
from bh2045_core.match.history import Entry, all_entries, first_entry
from bh2045_core.match.rewinding import Checkpoint
from bh2045_core.match.setup import Setup, checked_seed
from bh2045_core.match.soundness import first_fault
from bh2045_core.model.cards import Team
from bh2045_core.model.event_types import Event
from bh2045_core.model.moves import Move, match_move
from bh2045_core.model.table import Table
from bh2045_core.reading.text_files import decode
from bh2045_core.rulesets.lookup import Expansions
from bh2045_core.words import printable, quote

FORMAT = "bh2045-save"
VERSION = 1
DEPTH_LIMIT = 64

_STRINGS = re.compile(r'"[^"\\]*+(?:\\.[^"\\]*+)*+"?')
_NOT_BRACKETS = re.compile(r"[^\[\]{}]+")


def _canonical(data: object) -> str:
    return json.dumps(data, sort_keys=True, separators=(",", ":"))


def _checksum(text: str) -> str:
    return sha256(text.encode()).hexdigest()


def dumps(game: Game) -> str:
    """Save a game, at any decision, as JSON. It holds every secret, the seed included.

    Raises:
        PluginError: A plugin has state that cannot be saved.
    """
    table, setup = game._table, game._setup
    converter = converter_for(table.ruleset)
    match = {
        "expansions": [plugin.name for plugin in table.ruleset.plugins if plugin.installed],
        "plugins": [plugin.name for plugin in table.ruleset.plugins if not plugin.installed],
        # The seed is text, since other languages would round a number so large.
        "setup": setup and {"seed": str(setup.seed), "teams": converter.unstructure(setup.teams)},
        "table": converter.write_table(table),
        "decisions": game._counts,
        "history": [_write_entry(converter, entry) for entry in all_entries(game._last)],
    }
    if setup is None and game._checkpoints[0].entry is not game._last:
        match["start"] = converter.write_table(game._checkpoints[0].table)
    try:
        body = _canonical(match)
    except (TypeError, ValueError) as error:
        raise PluginError(f"a plugin has state that cannot be saved: {error}") from error
    head = f'"format":"{FORMAT}","version":{VERSION},"checksum":"{_checksum(body)}"'
    return f'{{{head},"match":{body}}}\n'


def _write_entry(converter: SaveConverter, entry: Entry) -> dict[str, Any]:
    _, seat, move, events = entry
    made = {} if move is None else {"seat": seat, "move": str(move)}
    return {**made, "events": [converter.write_value(event) for event in events]}


def loads(text: str | bytes, plugins: Expansions = ()) -> Game:
    """Open a save. Installed plugins are found by name; pass any others in `plugins`.

    Raises:
        FormatError: It is no save, is damaged or edited, or comes from a newer version.
        PluginError: It needs a plugin that is missing.
    """
    match = _open_envelope(decode(text, "the save"))
    try:
        return _read_match(match, plugins)
    except (FormatError, PluginError):
        raise
    except KeyError as error:
        raise FormatError(f"the save is damaged: it lacks {quote(error.args[0])}") from error
    except Exception as error:
        raise FormatError(f"the save is damaged: {printable(str(error))[:300]}") from error


def _open_envelope(text: str) -> Any:
    if not text.lstrip().startswith("{"):
        raise FormatError("this is not a bh2045 save; a record is opened with replay")
    _check_depth(text)
    try:
        document = json.loads(text)
    except ValueError as error:
        raise FormatError(f"the save is cut short or is not JSON: {error}") from None
    if document.get("format") != FORMAT:
        raise FormatError(f'this is not a bh2045 save: it lacks "format": "{FORMAT}"')
    version = document.get("version")
    if type(version) is not int or version < 1:
        raise FormatError(f"the save has no valid format version: {quote(version)}")
    if version > VERSION:
        raise FormatError(
            f"the save has format version {quote(version)}, which is newer than this engine's "
            f"{VERSION}: upgrade bh2045-core"
        )
    if document.get("checksum") != _checksum(_canonical(document.get("match"))):
        raise FormatError("the save's checksum does not match: it has been edited or damaged")
    if extra := sorted(document.keys() - {"format", "version", "checksum", "match"}):
        raise FormatError(f"the save has been edited: {quote(extra[0])} is no part of the format")
    return document.get("match")


def _check_depth(text: str) -> None:
    depth = 0
    for bracket in _NOT_BRACKETS.sub("", _STRINGS.sub("", text)):
        depth += 1 if bracket in "[{" else -1
        if depth > DEPTH_LIMIT:
            raise FormatError(f"the save is nested deeper than the limit of {DEPTH_LIMIT}")


def _read_match(match: Any, plugins: Expansions) -> Game:
    try:
        ruleset = ruleset_for(match["expansions"], match["plugins"], plugins)
    except SetupError as error:
        raise PluginError(str(error)) from error
    converter = converter_for(ruleset)
    table = _read_table(converter, match["table"])
    first, *moves = match["history"]
    start = last = first_entry(converter.structure(first["events"], tuple[Event, ...]))
    for entry in moves:
        seat = range(len(table.sides)).index(entry["seat"])
        move = converter.structure(entry["move"], Move)
        last = last, seat, move, converter.structure(entry["events"], tuple[Event, ...])
    counts = converter.structure(match["decisions"], list[int])
    if len(counts) != len(table.sides):
        raise ValueError("it does not count each seat's decisions")
    checkpoints = [Checkpoint(last, table._copy())]
    if "start" in match:
        checkpoints.insert(0, Checkpoint(start, _read_table(converter, match["start"])))
    setup = match["setup"] and _read_setup(converter, match["setup"], table)
    return Game(table, last, setup, tuple(checkpoints), counts)


def _read_setup(converter: SaveConverter, data: Any, table: Table) -> Setup:
    teams = [converter.structure(t, Team) if isinstance(t, dict) else t for t in data["teams"]]
    return Setup(table.mode, checked_seed(int(data["seed"])), tuple(teams), table.options)


def _read_table(converter: SaveConverter, data: Any) -> Table:
    table = converter.read_table(data)
    if fault := first_fault(table):
        raise FormatError(f"the save holds an impossible position: {fault}")
    table._asked = tuple((each, table._legal_moves(each)) for each, _ in table._asked)
    for decision in table._secret_round:
        if sealed := table._sealed.get(decision.seat):
            move = match_move(str(sealed), table._legal_moves(decision))
            if move is None:
                raise FormatError("the save holds a secret move that is not legal")
            table._sealed[decision.seat] = move
    return table
