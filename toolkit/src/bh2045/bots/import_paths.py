"""Finds what `my_module:Factory` or `folder/my_bot.py:Factory` names. It runs that code."""

import os
import sys
from functools import lru_cache, reduce
from hashlib import sha256
from importlib import import_module
from importlib.util import module_from_spec, spec_from_file_location
from pathlib import Path
from threading import RLock
from types import ModuleType

import bh2045_core as bh
from bh2045.spelling import nearest

_IMPORTING = RLock()


def is_import_path(name: str) -> bool:
    """Whether a name has the form of one, or is a Python file that lacks its factory's name."""
    source, _, attribute = name.rpartition(":")
    return _is_file(name) or (_is_dotted(attribute) and (_is_file(source) or _is_dotted(source)))


def find_factory(path: str) -> object:
    """Import a module or a file, and return the object that the path names in it.

    Raises:
        SetupError: It is not there, or its module fails.
    """
    if _is_file(path):
        raise bh.SetupError(f"name the bot's class or function too, as in {path + ':MyBot'!r}")
    source, _, attribute = path.rpartition(":")
    try:
        with _IMPORTING:
            module = _from_file(source) if _is_file(source) else _from_module(source)
    except (Exception, SystemExit) as error:
        problem = describe(error)
        raise bh.SetupError(f"the bot {path!r} could not be imported: {problem}") from error
    try:
        return reduce(getattr, attribute.split("."), module)
    except AttributeError:
        near = nearest(attribute.casefold(), {name.casefold(): name for name in vars(module)})
        hint = f"; did you mean {near!r}?" if near else ""
        raise bh.SetupError(f"{source!r} has no bot {attribute!r}{hint}") from None


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"  # Its `repr` would drop a missing file's name.


def _is_file(source: str) -> bool:
    return source.casefold().endswith(".py")


def _is_dotted(text: str) -> bool:
    return all(part.isidentifier() for part in text.split("."))


def _from_module(name: str) -> ModuleType:
    _search_last(Path.cwd())  # An installed command, unlike `python -m`, would not look there.
    return import_module(name)


def _from_file(path: str) -> ModuleType:
    file = Path(os.path.expanduser(path)).resolve()  # noqa: PTH111
    return _run_file(file, file.read_bytes())


@lru_cache(maxsize=32)
def _run_file(file: Path, source: bytes) -> ModuleType:
    """Run a file once for each text that it has had, under a name that no other module has."""
    name = f"bh2045_bot_{sha256(os.fsencode(file)).hexdigest()[:12]}"
    spec = spec_from_file_location(name, file.with_suffix(".py"))
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    _search_last(file.parent)  # It may import its neighbours, as a script may.
    exec(compile(source, file, "exec", dont_inherit=True), vars(module))
    return module


def _search_last(folder: Path) -> None:
    if str(folder) not in sys.path:
        sys.path.append(str(folder))
