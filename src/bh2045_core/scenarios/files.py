"""Scenario files."""

import os
import re
import tomllib
from collections.abc import Callable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

import attrs

from bh2045_core.engine.plugin import Plugin
from bh2045_core.engine.table import Table
from bh2045_core.exceptions import FormatError, PluginError, SetupError
from bh2045_core.files.plugin_files import load_plugin
from bh2045_core.files.text import decode, read_text
from bh2045_core.game import Game
from bh2045_core.match.setup import check_setup
from bh2045_core.plugins.lookup import Expansions, resolve, ruleset
from bh2045_core.scenarios import fields
from bh2045_core.scenarios.judging import (
    Mismatch,
    compare,
    naming_what_is_pending,
    play_moves,
    read_expectations,
)
from bh2045_core.scenarios.positions import Layout, begin, lay_out
from bh2045_core.scenarios.series import mode_of
from bh2045_core.words import find, printable, problem_list, quote

_KEYS = (
    *("name", "rules", "expansions", "options", "seed", "turn", "free_agents", "buy_row"),
    *(*fields.SIDES, "moves", "expect"),
)
_SPACES = str.maketrans({"\xa0": " ", "\u202f": " ", "\u3000": " ", "\u200b": ""})
_QUOTES = str.maketrans(dict.fromkeys("\u201c\u201d\u201e", '"'))
_KEY_LIMIT = 32
_STRINGS_AND_COMMENTS = re.compile(
    r'"""(?:[^"\\]++|\\.|"(?!""))*+"{3,5}|'
    r"\'\'\'.*?\'{3,5}|"
    r""" "(?:[^"\\\n]++|\\.)*+"|'[^'\n]*+'|\#[^\n]*+""",
    re.DOTALL | re.VERBOSE,
)
_LONG_KEY = re.compile(rf"(?:\.[^.=,\n]*+){{{_KEY_LIMIT}}}")
_NAME = re.compile(r'^ *name *= *"(.{1,200})"', re.MULTILINE)
_PATH_SIGNS = (".", "/", "\\")


@attrs.frozen(repr=False, eq=False)
class Scenario:
    """A checked scenario, ready to run.

    Attributes:
        name: Its sentence.
        rules: The numbers of the rules that it tests.
        file: Where it came from.
        lacking: The keys for want of which it has blanks or an empty deck, such as `home.team`.
    """

    name: str
    rules: tuple[str, ...]
    file: str
    table: Table
    moves: list[tuple[int, str]]
    _expected: dict[str, Any]
    lacking: tuple[str, ...]
    _lay_out: Callable[[int], Layout]

    @property
    def expects_nothing(self) -> bool:
        """Whether it has no expectation, and so can fail only by a move that is refused."""
        return not any(key != "illegal" or value for key, value in self._expected.items())

    def start(self, *, real_cards: int | None = None) -> Game:
        """Return a new game at the scenario's position, before its moves.

        Args:
            real_cards: A seed with which to draw Free Agents for whatever is `lacking`.
        """
        return begin(self.table if real_cards is None else self._lay_out(real_cards).table)

    def run(self, game: Game | None = None) -> list[Mismatch]:
        """Play the moves, and list what is not as expected: nothing, if it passes.

        Pass a game from `start` to look at it afterwards.
        """
        try:
            game = game or self.start()
            refusal = play_moves(game, self.moves)
            earlier_games = len(self.table.results)
            mismatches = [refusal] if refusal else [*compare(game, self._expected, earlier_games)]
            return naming_what_is_pending(mismatches, game)
        except PluginError as error:
            return [Mismatch("moves", "no error", str(error))]

    def __repr__(self) -> str:
        return f"<Scenario {self.name!r}>"


def read_scenarios(path: str | os.PathLike[str], plugins: Expansions = ()) -> list[Scenario]:
    """Read a TOML file of scenarios. `plugins` can be named in it without being installed.

    A scenario may name Python files, which are then run: read only files that you trust.

    Raises:
        FormatError: With the file, and the name of each scenario that has a mistake.
        PluginError: A plugin that it names fails to load.
    """
    return parse_scenarios(read_text(path), path, plugins)


def parse_scenarios(
    text: str, file: str | os.PathLike[str] = "<text>", plugins: Expansions = ()
) -> list[Scenario]:
    """Read scenarios from text, as `read_scenarios` would if it stood in `file`."""
    shown = printable(str(file))
    at_hand = {plugin.name: plugin for plugin in resolve(plugins)}
    scenarios, problems = [], []
    for number, data in enumerate(_tables(decode(text, shown), shown), 1):
        name = data.get(find("name", data) or "")
        label = f"{shown}, scenario {printable(repr(name)) if isinstance(name, str) else number}"
        try:
            scenarios.append(_scenario(data, Path(file), at_hand))
        except (ValueError, SetupError, FormatError) as error:
            problems.append(f"{label}: {error}")
        except RecursionError:
            problems.append(f"{label}: nested too deeply")
        except PluginError as error:
            raise PluginError(f"{label}: {error}") from error
    if problems:
        raise FormatError(problem_list(problems))
    return scenarios


class _Decimal(float):
    """A number that remembers how it was typed, since rule 6.10 is not rule 6.1."""

    def __init__(self, text: str) -> None:
        self._text = text

    def __str__(self) -> str:
        return self._text


def _toml(text: str) -> dict[str, Any]:
    """Parse TOML, giving a second chance to the spaces and quotes of a word processor."""
    try:
        return tomllib.loads(text, parse_float=_Decimal)
    except tomllib.TOMLDecodeError:
        for plain in (text.translate(_SPACES), text.translate(_SPACES | _QUOTES)):
            with suppress(tomllib.TOMLDecodeError):
                return tomllib.loads(plain, parse_float=_Decimal)
        raise


def _check_keys(text: str, file: str) -> None:
    """The TOML parser's memory grows with the square of a dotted key's length."""
    bare = _STRINGS_AND_COMMENTS.sub(lambda match: "\n" * match[0].count("\n"), text)
    if long_key := _LONG_KEY.search(bare):
        line = bare.count("\n", 0, long_key.start()) + 1
        names = _NAME.findall("\n".join(text.split("\n", line)[:line]))
        where = f"{file}, scenario {printable(repr(names[-1]))}" if names else file
        raise FormatError(
            f"{where}: line {line} is nested too deeply: a key's limit is {_KEY_LIMIT} parts"
        )


def _tables(text: str, file: str) -> list[dict[str, Any]]:
    _check_keys(text.translate(_SPACES), file)
    try:
        tables = fields.keyed(_toml(text), ["scenario"], "the file").get("scenario")
    except RecursionError:
        raise FormatError(f"{file}: nested too deeply") from None
    except ValueError as error:
        raise FormatError(f"{file}: {printable(str(error))}") from None
    tables = [tables] if isinstance(tables, dict) else tables
    if not isinstance(tables, list) or not tables or any(type(t) is not dict for t in tables):
        raise FormatError(f"{file}: there is no [[scenario]] in it")
    return tables


def _scenario(raw: dict[str, Any], file: Path, at_hand: Mapping[str, Plugin]) -> Scenario:
    names = fields.read_texts("expansions", raw.get(find("expansions", raw) or "", []))
    rules = ruleset([_plugin(name, file.parent, at_hand) for name in names])
    plugin_keys = [key.name for key in rules.scenario_keys.values() if not key.per_side]
    data = fields.keyed(raw, (*_KEYS, *plugin_keys), "it")
    if not isinstance(data.get("name"), str) or not data["name"].strip():
        raise ValueError("it needs a name")
    options = dict(_flattened(data.get("options", {})))
    seed = fields.as_int(data.get("seed", 0))
    setup = check_setup(rules, mode_of(data, options), seed, None, options)
    table, lacking = lay_out(rules, setup, data)
    cited = data.get("rules", [])
    return Scenario(
        printable(data["name"]),
        tuple(map(str, cited if isinstance(cited, list) else [cited])),
        str(file),
        table,
        fields.read("moves", data.get("moves", []), rules),
        read_expectations(data.get("expect", {}), rules),
        lacking,
        partial(lay_out, rules, setup, data),
    )


def _plugin(name: str, folder: Path, at_hand: Mapping[str, Plugin]) -> object:
    if any(sign in name for sign in _PATH_SIGNS):
        return load_plugin(folder / name.replace("\\", "/"))
    return at_hand.get(find(name, at_hand) or "", name)


def _flattened(options: object, prefix: str = "") -> Iterator[tuple[str, object]]:
    """Undo TOML's reading of `plugin.option` as a table within a table."""
    if not isinstance(options, dict):
        raise ValueError(f"options must be a table, not {quote(options)}")
    for name, value in options.items():
        if isinstance(value, dict):
            yield from _flattened(value, f"{prefix}{name}.")
        else:
            yield prefix + name, value if isinstance(value, str) else fields.as_int(value)
