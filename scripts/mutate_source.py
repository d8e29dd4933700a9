"""Applies mutmut's operators to a file, one change at a time.

mutmut's own command leaves out whatever stands outside a plain function, which here would be every
keyword's declaration and the cached base running. So only its operators are used.
"""

import ast
from collections.abc import Iterator
from pathlib import Path
from typing import Any, NamedTuple

import libcst  # type: ignore[import-not-found]
from libcst.metadata import MetadataWrapper, PositionProvider  # type: ignore[import-not-found]
from mutmut.mutation.mutators import mutation_operators  # type: ignore[import-not-found]

# `string.wrap` already changes every string; these would only change each twice more.
LEFT_OUT = ("string.lower", "string.upper")


class Mutant(NamedTuple):
    """A file with one change. `function` is the one whose body holds it, if any does."""

    path: Path
    line: int
    function: str | None
    source: str
    change: str

    def note(self, survives: bool) -> bool:
        """Print it if it survives, and pass the verdict on."""
        if survives:
            print(f"{self.path.relative_to(Path.cwd())}:{self.line}: {self.change}", flush=True)
        return survives


def mutants_of(path: Path) -> Iterator[Mutant]:
    source = path.read_text(encoding="utf-8")
    wrapper = MetadataWrapper(libcst.parse_module(source))
    module, positions = wrapper.module, wrapper.resolve(PositionProvider)
    bodies = dict(function_bodies(ast.parse(source).body))
    pieces = [module.code_for_node(statement) for statement in module.body]
    header = "".join(map(module.code_for_node, module.header))
    for index, statement in enumerate(module.body):
        for node, changed in changes(statement):
            new = module.code_for_node(statement.deep_replace(node, changed))
            line = positions[node].start.line
            function = next((name for lines, name in bodies.items() if line in lines), None)
            whole = "".join([header, *pieces[:index], new, *pieces[index + 1 :]])
            yield Mutant(path, line, function, whole, difference(pieces[index], new))


def changes(node: Any) -> Iterator[tuple[Any, Any]]:
    """Yield each node under this one with each of its mutations. Types are left as they are."""
    if isinstance(node, libcst.Annotation) or declares_types(node):
        return
    for kind, name, operator in mutation_operators:
        if isinstance(node, kind) and name not in LEFT_OUT:
            yield from ((node, changed) for changed in operator(node))
    for child in node.children:
        yield from changes(child)


def declares_types(node: Any) -> bool:
    """Whether it is a type alias or an `__all__`, which no game ever reads."""
    if isinstance(node, libcst.AnnAssign):
        return getattr(node.annotation.annotation, "value", None) == "TypeAlias"
    is_assignment = isinstance(node, libcst.Assign)
    return is_assignment and getattr(node.targets[0].target, "value", None) == "__all__"


def function_bodies(statements: list[ast.stmt], prefix: str = "") -> Iterator[tuple[range, str]]:
    for node in statements:
        if isinstance(node, ast.ClassDef):
            yield from function_bodies(node.body, f"{prefix}{node.name}.")
        elif isinstance(node, ast.FunctionDef):
            yield range(node.body[0].lineno, (node.end_lineno or 0) + 1), prefix + node.name


def difference(old: str, new: str) -> str:
    """Show the first line that differs, as it now stands."""
    for before, after in zip(old.splitlines(), new.splitlines(), strict=False):
        if before != after:
            return after.strip()
    return "(its last lines are gone)"
