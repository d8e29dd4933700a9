"""Keeps the promise that nothing public disappears.

It lists the promises of `tests/project/public_api.txt` that are broken, and with `--add` puts
what is new in that file. It never takes a line out. A module is public if `docs/api.md` has it.
Names are read with griffe, as the API reference reads them.
"""

import argparse
import inspect
import re
import sys
from collections.abc import Iterable, Iterator
from pathlib import Path
from pkgutil import resolve_name
from typing import Any, cast

import attrs
import griffe
import typer.main
from bh2045.cli import app

import bh2045_core as bh
from bh2045_core import testing

ROOT = Path(__file__).resolve().parents[1]
SNAPSHOT = ROOT / "tests" / "project" / "public_api.txt"

Definition = griffe.Object | griffe.Alias


_MADE_BY_THE_ENGINE = bh.Game, bh.Market, bh.Plugin, bh.Side, bh.Table, testing.Check
_LOADER = griffe.GriffeLoader(docstring_parser="google")


def load(module: str) -> griffe.Module:
    if (package := module.partition(".")[0]) not in _LOADER.modules_collection:
        _LOADER.load(package, try_relative_path=False)
    return cast("griffe.Module", _LOADER.modules_collection[module])


def signature(parameters: Iterable[tuple[str, str, bool]]) -> str:
    """Write names, kinds and whether each has a default as `(needed, optional=, *, keyword=)`."""
    words: list[str] = []
    for name, kind, has_default in parameters:
        if kind == "keyword-only" and "*" not in words:
            words.append("*")
        if kind.startswith("variadic"):
            words.append("...=" if kind == "variadic positional" else "**=")
        elif name not in ("self", "cls"):
            words.append(name + "=" * has_default)
    return f"({', '.join(words)})"


def arguments(definition: Definition) -> str:
    if not definition.is_function:
        return ""
    parameters = cast("griffe.Function", definition).parameters
    return signature((p.name, p.kind.value if p.kind else "", not p.required) for p in parameters)


def constructor_arguments(definition: Definition) -> str:
    """Write a class's signature, or nothing if only the engine can make one.

    Most constructors are generated when the class is made, so griffe cannot read them.
    """
    cls = resolve_name(definition.path)
    fields = attrs.fields(cls) if attrs.has(cls) else ()
    is_private = any(field.init and field.name.startswith("_") for field in fields)
    if cls in _MADE_BY_THE_ENGINE or (is_private and cls is not bh.SideView):  # It has `team`.
        return ""
    if issubclass(cls, bh.Value):
        return signature((f.name, "", f.default is not attrs.NOTHING) for f in fields)
    if fields or issubclass(cls, tuple):
        parameters = inspect.signature(cls.__init__ if fields else cls).parameters.values()
        return signature((p.name, p.kind.description, p.default is not p.empty) for p in parameters)
    constructor = definition.all_members.get("__init__")
    return arguments(constructor) if constructor else ""


def class_lines(path: str, cls: Definition, public: set[str]) -> Iterator[str]:
    yield path + constructor_arguments(cls)
    # What a class inherits from a public class is listed once, under that class.
    bases = [base for base in cast("griffe.Class", cls).mro() if base.canonical_path in public]
    yield from (f"{path} extends {base.name}" for base in bases)
    # What is undocumented, but for an enum's members, is the engine's own.
    shown = {n: m for n, m in cls.all_members.items() if m.has_docstring or n.isupper()}
    members = {name: arguments(member) for name, member in shown.items()}
    for section in cls.docstring.parsed if cls.docstring else ():
        if isinstance(section, griffe.DocstringSectionAttributes):
            members = {attribute.name: "" for attribute in section.value} | members
    for name, rest in members.items():
        if not name.startswith("_") and not any(name in base.all_members for base in bases):
            yield f"{path}.{name}{rest}"


def module_lines() -> Iterator[str]:
    page = (ROOT / "docs" / "api.md").read_text(encoding="utf-8")
    public = {}
    for module in map(load, re.findall(r"^::: (\S+)", page, re.MULTILINE)):
        for name in map(str, module.exports or ()):
            value = (
                str(module[name].value) if module[name].is_attribute else name
            )  # As in `env = Environment`.
            public[f"{module.path}.{name}"] = module.members.get(value, module[name])
    paths = {each.canonical_path for each in public.values()}
    for path, each in public.items():
        yield from class_lines(path, each, paths) if each.is_class else [path + arguments(each)]


def hook_lines() -> Iterator[str]:
    for name, spec in load("bh2045_core.hookspecs").functions.items():
        if name.startswith("bh_"):
            yield f"hook {name}"
            yield from (f"hook {name} {each.name}" for each in spec.parameters)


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
