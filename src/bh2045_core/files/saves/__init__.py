"""Saves: a snapshot that opens without replaying a move, with the history beside it."""

import copyreg
from typing import Any

from bh2045_core.engine.agenda import Entry
from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.seats import checked_seat
from bh2045_core.engine.table import Table
from bh2045_core.events.base import Event
from bh2045_core.exceptions import FormatError, PluginError, SetupError
from bh2045_core.files.plugin_names import lists_as_played, ruleset_for
from bh2045_core.files.saves.converter import SaveConverter, converter_for, exactly
from bh2045_core.files.saves.envelope import seal, unseal
from bh2045_core.files.saves.migrations import migrate
from bh2045_core.files.saves.validation import check_shown, is_spoilt, ready
from bh2045_core.files.text import SAVE_LIMIT, decode
from bh2045_core.game import Game
from bh2045_core.match.answers import seat_or_dealer
from bh2045_core.match.dealer.waiting import Task, before_task, deal_of, resume
from bh2045_core.match.history import History, all_entries
from bh2045_core.match.setup import Settings, checked_seed, checked_teams
from bh2045_core.pieces.cards import Team
from bh2045_core.pieces.moves import Move
from bh2045_core.plugins.lookup import Expansions, resolve
from bh2045_core.words import printable, quote


def dumps(game: Game) -> str:
    """Save a game, at any decision, as JSON. It holds every secret, the seed included.

    Raises:
        PluginError: A plugin has state that cannot be saved.
    """
    if not isinstance(game, Game):
        raise TypeError(f"dumps takes a Game, not a {type(game).__name__}: try unstructure")
    table, history, setup = game.table, game.history, game.history.setup
    converter, entries = converter_for(table.ruleset), all_entries(table.agenda.past)
    if history.is_quiet:  # It cannot be undone, but its rules may still read what has happened.
        entries = [(None, -1, None, tuple(event for entry in entries for event in entry[3]))]
    seed = None if setup is None or setup.seed is None else str(setup.seed)
    match: dict[str, object] = {
        "expansions": [plugin.name for plugin in table.ruleset.plugins if plugin.installed],
        "plugins": [plugin.name for plugin in table.ruleset.plugins if not plugin.installed],
        "lists": {
            plugin.name: plugin.fingerprints
            for plugin in table.ruleset.plugins
            if plugin.fingerprints
        },
        # The seed is text, since other languages would round a number so large.
        "setup": setup and {"seed": seed, "teams": converter.unstructure(setup.teams)},
        "table": _write_table(converter, table),
        "decisions": history.decisions,
        "history": [_write_entry(converter, entry) for entry in entries],
    }
    start = history.checkpoints[0] if setup is None and len(entries) > 1 else None
    if start:
        match["start"] = _write_table(converter, start)
    if table.unseen is not None:
        match["deals"] = history.deals
    if is_spoilt(before_task(table)) or (start and is_spoilt(before_task(start))):
        match["spoilt"] = True  # So that loading does not take it for damage.
    try:
        return seal(match)
    except (TypeError, ValueError) as error:
        raise PluginError(f"a plugin has state that cannot be saved: {error}") from error


def _write_table(converter: SaveConverter, table: Table) -> dict[str, Any]:
    data = converter.write_table(before_task(table))
    if deal := deal_of(table):
        seat, move, teams = deal.task
        data["dealing"] = {
            "seat": seat,
            "move": move and str(move),
            "teams": converter.unstructure(teams),
            "answers": list(map(str, deal.answers)),
        }
    return data


def _ready(converter: SaveConverter, table: Table, data: Any, match: dict[str, Any]) -> Table:
    ready(table, spoilt=match.get("spoilt") is True)
    if dealing := data.get("dealing"):
        seat, move = checked_seat(dealing["seat"], len(table.sides)), dealing["move"]
        teams = _read_teams(converter, dealing["teams"], table) if move is None else ()
        task = Task(seat, move and converter.structure(move, Move), teams)
        resume(table, task, converter.structure(dealing["answers"], list[Move]))
    return table


def _write_entry(converter: SaveConverter, entry: Entry) -> dict[str, Any]:
    _, seat, move, events = entry
    made = {} if move is None else {"seat": seat, "move": str(move)}
    return {**made, "events": list(map(converter.write_value, events))}


def loads(text: str | bytes, plugins: Expansions = ()) -> Game:
    """Open a save. Installed plugins are found by name; pass any others in `plugins`.

    Raises:
        FormatError: It is no save, is damaged or edited, or comes from a newer version.
        PluginError: It needs a plugin that is missing.
        SetupError: Something in `plugins` is no plugin.
    """
    offered, text = resolve(plugins), decode(text, "the save", limit=SAVE_LIMIT)
    version, match = unseal(text)
    try:
        return _read_match(version, exactly(match, dict), offered)
    except (FormatError, PluginError):
        raise
    except KeyError as error:
        raise FormatError(f"the save is damaged: it lacks {quote(error.args[0])}") from error
    except Exception as error:
        raise FormatError(f"the save is damaged: {printable(str(error)[:300])}") from error


def _read_match(version: int, match: dict[str, Any], plugins: Expansions) -> Game:
    migrate(match, version)
    installed, supplied = (
        [exactly(name, str) for name in exactly(match[key], list)]
        for key in ("expansions", "plugins")
    )
    plugins = lists_as_played(exactly(match["lists"], dict), plugins, may_differ=version < 3)
    converter = converter_for(ruleset_for(installed, supplied, plugins))
    table = converter.read_table(match["table"])
    history = _read_history(converter, match, table)
    check_shown(_ready(converter, table, match["table"], match), history)
    history.mark(table)
    return Game(table, history)


def _read_history(converter: SaveConverter, match: dict[str, Any], table: Table) -> History:
    first, *entries = match["history"]
    agenda, history = table.agenda, History(None, [0] * len(table.sides))
    agenda.start_past(_read_events(converter, first))
    if match["setup"] is not None:
        history.setup = _read_setup(converter, match["setup"], table)
    elif entries:  # A sample or scenario is undone from its start, not from a seed.
        (start := converter.read_table(match["start"])).agenda.follow(agenda.past)
        history.mark(_ready(converter, start, match["start"], match))
    for entry in entries:
        seat, events = seat_or_dealer(table, entry["seat"]), _read_events(converter, entry)
        agenda.follow((agenda.past, seat, converter.structure(entry["move"], Move), events))
        history.count(seat, events)
    history.decisions = converter.structure(match["decisions"], list[int])
    history.deals = exactly(match.get("deals", 0), int)
    if len(history.decisions) != len(table.sides) or min(history.decisions) < 0:
        raise ValueError("it does not count each seat's decisions")
    return history


def _read_events(converter: SaveConverter, entry: Any) -> tuple[Event, ...]:
    return tuple([converter.read_value(event, Event) for event in exactly(entry["events"], list)])


def _read_setup(converter: SaveConverter, data: Any, table: Table) -> Settings:
    seed = None
    if table.unseen is None:
        digits = exactly(data["seed"], str)
        if not digits.removeprefix("-").isdecimal():
            raise SetupError("the seed is not a whole number")
        seed = checked_seed(int(digits))
    return Settings(table.mode, seed, _read_teams(converter, data["teams"], table), table.options)


def _read_teams(converter: SaveConverter, data: Any, table: Table) -> tuple[str | Team | None, ...]:
    teams = [converter.structure(team, Team) if isinstance(team, dict) else team for team in data]
    mode = table.ruleset.modes[table.mode]
    return checked_teams(table.ruleset, mode, teams, table.options["team_size"])


def _pickled(game: Game) -> tuple[Any, ...]:
    return _unpickled, (dumps(game), game.table.ruleset.plugins, game.history.is_quiet)


def _unpickled(save: str, plugins: tuple[Plugin, ...], is_quiet: bool) -> Game:
    return loads(save, plugins).copy(quiet=is_quiet)


copyreg.pickle(Game, _pickled)
