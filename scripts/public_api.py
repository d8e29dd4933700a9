"""Keeps the promise that nothing public disappears.

It lists the promises of `tests/project/public_api.txt` that are broken, and with `--add` puts
what is new in that file. It never takes a line out. A module is public if `docs/api.md` has it.
"""

import argparse
import dis
import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from importlib import import_module
from pathlib import Path
from typing import Any

import attrs
import typer.main
from bh2045.cli import app

import bh2045_core as bh

ROOT = Path(__file__).resolve().parents[1]
SNAPSHOT = ROOT / "tests" / "project" / "public_api.txt"


def arguments(function: Any) -> str:
    """Write a signature as `(needed, optional=, *, keyword=)`."""
    words: list[str] = []
    for each in inspect.signature(function).parameters.values():
        if each.kind is each.KEYWORD_ONLY and "*" not in words:
            words.append("*")
        if each.kind in (each.VAR_POSITIONAL, each.VAR_KEYWORD):
            words.append("...=" if each.kind is each.VAR_POSITIONAL else "**=")
        elif each.name not in ("self", "cls"):
            words.append(each.name + ("" if each.default is each.empty else "="))
    return f"({', '.join(words)})"


def is_ours(value: object) -> bool:
    return str(getattr(value, "__module__", "")).startswith("bh2045")


def constructor_arguments(cls: type) -> str:
    """Write a class's signature, or nothing if only the engine can make one."""
    fields = attrs.fields(cls) if attrs.has(cls) else ()
    is_private = any(field.init and field.name.startswith("_") for field in fields)
    if cls is bh.Game or (is_private and cls is not bh.SideView):  # Its `team` is a property.
        return ""
    if issubclass(cls, bh.Value):
        return f"({', '.join(f.name + '=' * (f.default is not attrs.NOTHING) for f in fields)})"
    if issubclass(cls, tuple):
        return arguments(cls)
    constructor = inspect.getattr_static(cls, "__init__")
    return arguments(constructor) if is_ours(constructor) else ""


def class_lines(path: str, cls: type, public: list[object]) -> Iterator[str]:
    yield path + constructor_arguments(cls)
    # What a class inherits from a public class is listed once, under that class.
    bases = [base for base in cls.__mro__[1:] if any(base is each for each in public)]
    yield from (f"{path} extends {base.__name__}" for base in bases)
    for owner in filter(is_ours, (each for each in cls.__mro__ if each not in bases)):
        for name in attributes(owner):
            member = getattr(cls, name, None)
            is_method = inspect.isfunction(member) or inspect.ismethod(member)
            if not any(hasattr(base, name) for base in bases):
                yield f"{path}.{name}{arguments(member) if is_method else ''}"


def attributes(cls: type) -> set[str]:
    names = {*vars(cls), *inspect.get_annotations(cls)}
    if inspect.isfunction(constructor := vars(cls).get("__init__")):
        steps = dis.get_instructions(constructor)
        names |= {step.argval for step in steps if step.opname == "STORE_ATTR"}
    return {name for name in names if not name.startswith("_") or name == "_repr_svg_"}


def module_lines() -> Iterator[str]:
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    modules = [import_module(name) for name in re.findall(r"^::: (\S+)", page, re.MULTILINE)]
    public = {
        f"{module.__name__}.{name}": getattr(module, name)
        for module in modules
        for name in module.__all__
    }
    for path, value in public.items():
        if inspect.isclass(value) and is_ours(value):
            yield from class_lines(path, value, list(public.values()))
        else:
            yield path + (arguments(value) if inspect.isfunction(value) else "")


def hook_lines() -> Iterator[str]:
    for name, spec in vars(import_module("bh2045_core.hookspecs")).items():
        if name.startswith("bh_"):
            yield f"hook {name}"
            yield from (f"hook {name} {each}" for each in inspect.signature(spec).parameters)


def descendants(cls: type[bh.Value]) -> Iterator[type[bh.Value]]:
    for child in filter(lambda each: "__attrs_attrs__" in vars(each), cls.__subclasses__()):
        yield child
        yield from descendants(child)


def game_lines() -> Iterator[str]:
    """List the words that programs, card lists and saves use."""
    rules = bh.ruleset("all")
    for what in ("mode", "option", "keyword", "condition", "scenario_key"):
        yield from (f"{what} {name}" for name in getattr(rules, f"{what}s"))
    yield from (f"decision {decision.kind}" for decision in descendants(bh.Decision))
    for event in descendants(bh.Event):
        yield f"event {event.kind}"
        yield from (f"event {event.kind} {field.name}" for field in attrs.fields(event))


def command_lines(command: Any, path: str) -> Iterator[str]:
    yield path
    for parameter in command.params:
        flags = *parameter.opts, *parameter.secondary_opts
        yield from (f"{path} {flag}" for flag in flags if flag.startswith("-"))
    for name, child in getattr(command, "commands", {}).items():
        yield from command_lines(child, f"{path} {name}")


def current() -> set[str]:
    commands = command_lines(typer.main.get_command(app), "command bh2045")
    return {*game_lines(), *module_lines(), *hook_lines(), *commands}


def accepts_old_calls(name: str, old: str, new: str) -> bool:
    """Whether a signature keeps every argument, in its place, and as optional as it was."""
    (old_places, old_words), (places, words) = (
        (re.findall(r"[\w.]+", each.partition("*")[0]), re.findall(r"[\w.]+=?|\*\*=", each))
        for each in (old, new)
    )
    kept = all(word in words or f"{word}=" in words for word in old_words)
    needed = {word for word in words if not word.endswith("=")}
    # A class that the engine fills in, such as a view or an event, may gain fields.
    may_grow = name.rpartition(".")[2][0].isupper()
    in_place = places[: len(old_places)] == old_places
    return kept and in_place and (may_grow or needed <= set(old_words))


def broken(promised: Iterable[str], present: Iterable[str]) -> list[str]:
    signatures = {name: rest for name, _, rest in (line.partition("(") for line in present)}
    return [
        name + bracket + rest
        for name, bracket, rest in (line.partition("(") for line in promised)
        if name not in signatures or (rest and not accepts_old_calls(name, rest, signatures[name]))
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--add", action="store_true", help="promise all that is public now")
    add, present = parser.parse_args().add, current()
    promised = SNAPSHOT.read_text(encoding="utf-8").splitlines() if SNAPSHOT.exists() else []
    lost = broken(promised, present)
    if add:
        SNAPSHOT.write_text("".join(f"{line}\n" for line in sorted({*present, *lost})), "utf-8")
    elif not promised:
        sys.exit(f"{SNAPSHOT} is missing or empty")
    if lost:
        sys.exit("These were public, and are gone or have changed:\n" + "\n".join(lost))


if __name__ == "__main__":
    main()
