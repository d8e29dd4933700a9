"""Each distribution declares what it needs, and needs what it declares."""

import ast
import re
import sys
import tomllib
from functools import cache
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

import bh2045_core as bh

ROOT = Path(__file__).parents[2]
WORKSPACE = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))
providers = cache(lambda: packages_distributions() | {"pyspiel": ["open-spiel"]})


def names(requirements):
    texts = (each for each in requirements if isinstance(each, str))
    return {re.match(r"[\w.-]+", each)[0].lower().replace("_", "-") for each in texts}


def requirements(metadata):
    extras = metadata.get("optional-dependencies", {}).values()
    return [*metadata["dependencies"], *(each for extra in extras for each in extra)]


def imports(file):
    for node in ast.walk(ast.parse(file.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module.partition(".")[0]


def undeclared(files, requirements):
    assert files
    return [
        f"{file.relative_to(ROOT)}: {module}"
        for file in files
        for module in set(imports(file)) - sys.stdlib_module_names - {"annotationlib"}
        if not names(providers().get(module, [module])) & names(requirements)
    ]


def test_every_import_is_a_declared_dependency(project):
    declared = requirements(project.metadata)
    if any(each.startswith("bh2045-core[testing") for each in declared):
        declared += WORKSPACE["project"]["optional-dependencies"]["testing"]
    assert not undeclared(project.sources, [project.name, *declared])


@pytest.mark.parametrize(
    ("example", "needs"),
    [
        ("house_rules", ["bh2045-ballparks", "bh2045-coaches"]),
        ("server", WORKSPACE["dependency-groups"]["server"]),
    ],
)
def test_an_example_needs_only_the_core_and_its_own_group(example, needs):
    files = (ROOT / "examples" / example).rglob("*.py")
    sources = [file for file in files if not file.name.startswith(("test_", "conftest"))]
    own = {name for file in sources for name in (file.stem, file.parent.name)}
    assert not undeclared(sources, ["bh2045-core", *needs, *own])


def test_the_core_needs_four_libraries():
    assert names(WORKSPACE["project"]["dependencies"]) == {"attrs", "cattrs", "chardet", "pluggy"}


def test_an_expansion_is_found_under_its_folders_name(expansion):
    name = expansion.folder.name
    assert expansion.package == f"bh2045_{name}"
    assert expansion.metadata["entry-points"]["bh2045"] == {name: expansion.package}


def test_an_expansion_depends_on_the_core_and_on_those_that_it_borrows_from(expansion):
    (plugin,) = bh.ruleset([expansion.folder.name]).plugins
    borrowed = names(f"bh2045-{lender}" for lender in plugin.borrows)
    assert names(expansion.metadata["dependencies"]) - {"attrs"} == {"bh2045-core", *borrowed}


def test_an_expansion_borrows_from_just_those_whose_keywords_it_uses(expansion):
    name, rules = expansion.folder.name, bh.ruleset("all")
    cards = [card for card in rules.cards.values() if rules.owner("card", card.id) == name]
    owners = {rules.owner("keyword", action.keyword) for card in cards for action in card.actions}
    (plugin,) = bh.ruleset([name]).plugins
    assert set(plugin.borrows) == owners - {"base", name}


def test_a_distribution_has_the_workspaces_version_and_is_never_fetched_by_name(project):
    assert project.metadata["version"] == WORKSPACE["project"]["version"]
    assert WORKSPACE["tool"]["uv"]["sources"][project.name] == {"workspace": True}


def test_every_dependency_is_pinned(project):
    groups = [each for group in WORKSPACE["dependency-groups"].values() for each in group]
    needed = names([*requirements(project.metadata), *groups])
    pins = (ROOT / "constraints.txt").read_text("utf-8")
    pinned = names(line for line in pins.splitlines() if "==" in line)
    assert needed - pinned <= WORKSPACE["tool"]["uv"]["sources"].keys(), "run scripts/pin"
    assert "://" not in pins
