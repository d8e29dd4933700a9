"""Options and output that the commands share."""

import json
import os
import re
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, TextIO

import typer

import bh2045_core as bh
from bh2045.cli.streams import stdout_reserved
from bh2045.spelling import squash

if TYPE_CHECKING:
    from rich.console import Console

FAILED_CHECK = 1
BAD_INPUT = 2
INTERRUPTED = 130

_reserved: list[TextIO] = []  # Standard output, while it is kept for a JSON document.


def _reserve_stdout(context: typer.Context, wanted: bool) -> bool:
    """Send whatever else is printed, as by a plugin, to standard error."""
    if wanted:
        root = context.find_root()  # It is closed even if a later argument is refused.
        _reserved.append(root.with_resource(stdout_reserved()))
        root.call_on_close(_reserved.pop)
    return wanted


With = Annotated[
    list[str] | None,
    typer.Option(
        "--with",
        metavar="X",
        help="An expansion, 'all', or the path of a .py plugin, a card list or a package. "
        "Repeat it, or separate with commas.",
    ),
]
Options = Annotated[
    list[str] | None,
    typer.Option(
        "--option",
        metavar="NAME=VALUE",
        help="Set a game option, such as turns=9, series=3, ban=FA-110 or, for Solo's difficulty, "
        "opening_buys=1. Can be repeated.",
    ),
]
Json = Annotated[
    bool,
    typer.Option(
        "--json", callback=_reserve_stdout, help="Print one JSON document and nothing else."
    ),
]


def expansions(values: list[str] | None) -> list[str | bh.Plugin]:
    """Turn the values of `--with` into what `new_game` takes."""
    return [bh.load_plugin(word) if _is_path(word) else word for word in words(values)]


def team(word: str, ruleset: bh.Ruleset) -> str | bh.Team:
    """Read one of `--teams`. It is a starter team first, so a stray file cannot change a game."""
    if re.search(r"[/\\]|\.\w+$", word):
        is_file = word.casefold() not in map(str.casefold, ruleset.teams)
    else:
        is_file = _exists(word) and squash(word) not in map(squash, ruleset.teams)
    return bh.read_team(expanded(word)) if is_file else word


def plugin_paths(values: list[str] | None) -> list[Path]:
    """List the files and folders among the values of `--with`."""
    return [expanded(word) for word in words(values) if _is_path(word)]


def expanded(path: str) -> Path:
    """Fill in a leading `~`. `Path.expanduser` would raise for a user who does not exist."""
    return Path(os.path.expanduser(path))  # noqa: PTH111


def made_folder(path: str) -> Path:
    folder = expanded(path)
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise bh.SetupError(f"{folder}: cannot be made a folder: {error.strerror}") from error
    return folder


def own_folder() -> Path:
    """Return the folder in which the commands keep this user's matches."""
    usual = Path(typer.get_app_dir("bh2045"))
    # The XDG standard says to ignore an empty or relative setting.
    return usual if usual.is_absolute() else expanded("~/.config/bh2045")


def words(values: list[str] | None) -> list[str]:
    """Flatten the values of an option that can be repeated or comma-separated."""
    return list(filter(None, places(values)))


def places(values: list[str] | None) -> list[str]:
    """As `words`, but a blank keeps its place, as in `--teams ,Boston`."""
    return [word for value in values or () for word in _split(value)]


def _split(value: str) -> list[str]:
    if _exists(value):  # A file's name may hold a comma.
        return [value]
    return [word.strip() for word in value.split(",")]


def _exists(word: str) -> bool:
    try:
        return bool(word) and Path(word).exists()
    except (OSError, ValueError):
        return False


def _is_path(word: str) -> bool:
    if any(sign in word for sign in "./\\"):
        return True
    if not _exists(word):
        return False
    # A bare word is an installed name first, so that a stray folder cannot change a game.
    return word != "all" and word not in {plugin.name for plugin in bh.installed_plugins()}


def options(values: list[str] | None) -> dict[str, str]:
    """Turn the values of `--option` into what `new_game` takes."""
    settings: dict[str, str] = {}
    for value in values or ():
        name, equals, setting = value.partition("=")
        if not equals:
            raise bh.SetupError(f"write an option as NAME=VALUE, not {value!r}")
        name, setting = name.strip(), setting.strip()
        if name == "ban":
            setting = f"{settings.pop(name, '')} {setting}"
        settings[name] = setting
    return settings


def printable_lines(text: object) -> str:
    """Apply `bh.printable` to each line of a text."""
    return "\n".join(map(bh.printable, str(text).split("\n")))


def warn(message: object) -> None:
    print(f"warning: {printable_lines(message)}", file=sys.stderr)


def warn_of_unused(given: list[str | bh.Plugin], game: bh.Game) -> None:
    """A match keeps the rules that it began with, whatever `--with` says now."""
    used = {plugin.name for plugin in game.table.ruleset.plugins}
    for each in given:
        plugins = [each] if isinstance(each, bh.Plugin) else bh.ruleset(each).plugins
        if unused := [plugin.name for plugin in plugins if plugin.name not in used]:
            warn(f"--with {', '.join(unused)} is ignored: this match was not played with it")


def console(*, stderr: bool = False) -> "Console":
    """Make a console that never reads users' text as markup or emoji codes."""
    from rich.console import Console

    return Console(markup=False, emoji=False, highlight=False, stderr=stderr)


def true_stdout() -> TextIO:
    return _reserved[-1] if _reserved else sys.stdout


def print_json(document: object) -> None:
    print(json.dumps(document, indent=2), file=true_stdout())
