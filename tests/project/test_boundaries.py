"""Plugins, examples and the toolkit use only the core's public names."""

import ast
from functools import cache
from importlib import import_module
from pathlib import Path

import grimp
import pytest

ROOT = Path(__file__).parents[2]
CORE = "bh2045_core"
MODULES = ("conditions", "effects", "events", "hookspecs", "scenarios", "stages", "testing")
PUBLIC_MODULES = {CORE, *(f"{CORE}.{name}" for name in MODULES)}
# Plain attributes of public classes that the manual does not show.
ENGINES_OWN = ("agenda", "tracker", "buried", "glimpsed", "sightings", "has_placed", "lenders")
USERS = ["toolkit/src", "examples", *(f"plugins/{each.name}" for each in ROOT.glob("plugins/*/"))]


@cache
def public_names(name):
    module = import_module(name)
    if hasattr(module, "__all__"):
        return set(module.__all__)
    defined = (key for key, value in vars(module).items() if _module_of(value) == name)
    return {key for key in defined if not key.startswith("_")}


def _module_of(value):
    return getattr(value, "__module__", None)


def is_public(path):
    """Whether a dotted path stays outside our other packages' insides."""
    parts = path.split(".")
    if parts[0] != CORE:
        return not parts[0].startswith("bh2045_") or not any(map(is_private, parts))
    depth = 2 if ".".join(parts[:2]) in PUBLIC_MODULES else 1
    if len(parts) <= depth or parts[depth].endswith("__"):
        return True
    return parts[depth] in public_names(".".join(parts[:depth]))


def is_private(name):
    return name.startswith("_") and not name.endswith("_")


def dotted(node):
    if isinstance(node, ast.Attribute):
        return f"{dotted(node.value)}.{node.attr}"
    return node.id if isinstance(node, ast.Name) else "?"


def paths_used(tree):
    """Yield each imported name, and each attribute reached through one, with its line."""
    imported = {}
    for node in ast.walk(tree):
        if isinstance(node, ast.Import | ast.ImportFrom):
            for alias in node.names:
                prefix = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
                yield prefix + alias.name, node.lineno
                if alias.asname or prefix:
                    imported[alias.asname or alias.name] = prefix + alias.name
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            first, rest = dotted(node).split(".", 1)
            yield f"{imported.get(first, first)}.{rest}", node.lineno


def attributes_defined(tree):
    """Name the attributes that a module's classes define, or that it sets on `self`."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store):
            names |= {node.attr} if dotted(node.value) in ("self", "cls") else set()
        for member in node.body if isinstance(node, ast.ClassDef) else ():
            targets = getattr(member, "targets", [getattr(member, "target", None)])
            names |= {getattr(member, "name", "?"), *map(dotted, targets)}
    return names


@cache
def core_secrets():
    files = (ROOT / "src").rglob("*.py")
    names = set().union(*(attributes_defined(ast.parse(file.read_bytes())) for file in files))
    return {*filter(is_private, names), *ENGINES_OWN}


def attributes_used(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Attribute):
            yield node.attr, node.lineno
        elif isinstance(node, ast.Call) and dotted(node.func) in ("getattr", "setattr", "hasattr"):
            yield getattr(node.args[1], "value", None), node.lineno


def trespasses(source):
    tree = ast.parse(source)
    forbidden = core_secrets() - attributes_defined(tree)
    found = [(line, path) for path, line in paths_used(tree) if not is_public(path)]
    return found + [(line, name) for name, line in attributes_used(tree) if name in forbidden]


@pytest.mark.parametrize("folder", sorted(USERS))
def test_only_public_names_are_used(folder):
    files = sorted((ROOT / folder).rglob("*.py"))
    assert files
    assert not [
        f"{file.relative_to(ROOT)}:{line}: {name}"
        for file in files
        for line, name in trespasses(file.read_bytes())
    ]


@pytest.mark.parametrize(
    "source",
    [
        "import bh2045_core.engine.table",
        "from bh2045_core import pipeline",
        "from bh2045_core.game import Game",
        "from bh2045_core.scenarios.files import Scenario",
        "from bh2045_core.events import Card",
        "import bh2045_core as bh; bh.words.quote",
        "import bh2045_core; bh2045_core.words",
        "from bh2045_naturals import _secret",
        "def effect(play): play.table.agenda.steps.clear()",
        "def effect(play): getattr(play.table, 'agenda')",
    ],
)
def test_a_trespass_is_caught(source):
    assert trespasses(source)


def test_no_circle_of_imports_has_more_than_ten_files():
    graph = grimp.build_graph(CORE, "bh2045", cache_dir=None)  # Type checking counts.
    upstream = {module: graph.find_upstream_modules(module) for module in graph.modules}
    circles = [
        [m for m in reached if module in upstream[m]] for module, reached in upstream.items()
    ]
    assert 1 < len(largest := max(circles, key=len)) + 1 <= 10, largest
