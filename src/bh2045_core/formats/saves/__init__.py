"""Saves: a snapshot that opens without replaying a move, with the history beside it."""

import copyreg
from contextlib import suppress
from typing import Any

from bh2045_core.exceptions import FormatError, PluginError, SetupError
from bh2045_core.formats.plugin_names import lists_as_played, ruleset_for
from bh2045_core.formats.saves.converter import SaveConverter, converter_for
from bh2045_core.formats.saves.envelope import seal, unseal, unseal_as_written
from bh2045_core.formats.saves.history import Past, write_entry
from bh2045_core.formats.saves.migrations import migrate
from bh2045_core.formats.saves.readers import exactly
from bh2045_core.formats.saves.validation import check_past, check_shown, ready
from bh2045_core.game import Game
from bh2045_core.match.history import all_entries
from bh2045_core.match.setup import Settings, checked_seed, checked_teams
from bh2045_core.match.undo import Checkpoint
from bh2045_core.pieces.cards import Team
from bh2045_core.reading.text_files import SAVE_LIMIT, decode
from bh2045_core.rulesets.lookup import Expansions, resolve
from bh2045_core.state.table import Table
from bh2045_core.words import printable, quote


def dumps(game: Game) -> str:
    """Save a game, at any decision, as JSON. It holds every secret, the seed included.

    Raises:
        PluginError: A plugin has state that cannot be saved.
    """
    if not isinstance(game, Game):
        raise TypeError(f"dumps takes a Game, not a {type(game).__name__}: try unstructure")
    table, setup = game._table, game._setup
    converter = converter_for(table.ruleset)
    match = {
        "expansions": [plugin.name for plugin in table.ruleset.plugins if plugin.installed],
        "plugins": [plugin.name for plugin in table.ruleset.plugins if not plugin.installed],
        "lists": {plugin.name: plugin._marks for plugin in table.ruleset.plugins if plugin._marks},
        # The seed is text, since other languages would round a number so large.
        "setup": setup and {"seed": str(setup.seed), "teams": converter.unstructure(setup.teams)},
        "table": converter.write_table(table),
        "decisions": game._counts,
        "history": [write_entry(converter, entry) for entry in all_entries(game._last)],
    }
    if setup is None and game._checkpoints and game._checkpoints[0].entry is not game._last:
        match["start"] = converter.write_table(game._checkpoints[0].table)
    try:
        return seal(match)
    except (TypeError, ValueError) as error:
        raise PluginError(f"a plugin has state that cannot be saved: {error}") from error


def loads(text: str | bytes, plugins: Expansions = ()) -> Game:
    """Open a save. Installed plugins are found by name; pass any others in `plugins`.

    Raises:
        FormatError: It is no save, is damaged or edited, or comes from a newer version.
        PluginError: It needs a plugin that is missing.
        SetupError: Something in `plugins` is no plugin.
    """
    offered, text = resolve(plugins), decode(text, "the save", limit=SAVE_LIMIT)
    with suppress(Exception):  # Whatever is amiss, the slower way finds it and names it.
        return _read_match(*unseal_as_written(text), offered)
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
    table = ready(converter.read_table(match["table"]))
    past = Past(converter, match["history"], len(table.sides))
    start, last = past.first, past.last
    check_past(past.unchecked.values(), table)
    counts = converter.structure(match["decisions"], list[int])
    if len(counts) != len(table.sides) or min(counts) < 0:
        raise ValueError("it does not count each seat's decisions")
    checkpoints = [Checkpoint(last, table._copy())]
    setup = None
    if match["setup"] is not None:
        setup = _read_setup(converter, match["setup"], table)
    elif start is not last:  # A sample or scenario is undone from its start, not from a seed.
        checkpoints.insert(0, Checkpoint(start, ready(converter.read_table(match["start"]))))
    game = Game(table, last, setup, tuple(checkpoints), counts)
    if check_shown(game, past.unchecked.values()):
        past.remember_as_checked()
    return game


def _read_setup(converter: SaveConverter, data: Any, table: Table) -> Settings:
    teams = [converter.structure(t, Team) if isinstance(t, dict) else t for t in data["teams"]]
    digits = exactly(data["seed"], str)
    if not digits.removeprefix("-").isdecimal():
        raise SetupError("the seed is not a whole number")
    seed, mode = checked_seed(int(digits)), table.ruleset.modes[table.mode]
    return Settings(table.mode, seed, checked_teams(table.ruleset, mode, teams), table.options)


def _pickled(game: Game) -> tuple[Any, ...]:
    return loads, (dumps(game), game.table.ruleset.plugins)


copyreg.pickle(Game, _pickled)
