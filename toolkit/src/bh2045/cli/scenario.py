"""`bh2045 scenario`: run rule tests."""

import os
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

import bh2045_core as bh
from bh2045.cli import common

if TYPE_CHECKING:
    from bh2045_core.scenarios import Mismatch, Scenario

_TOOL_SETTINGS = {"pyproject.toml", "ruff.toml", "uv.toml"}


def scenario(
    paths: Annotated[
        list[str],
        typer.Argument(metavar="FILE...", help="TOML files of scenarios, or folders of them."),
    ],
    with_: common.With = None,
    as_json: common.Json = False,
) -> None:
    """Run scenarios. Each failure shows what was expected and what happened."""
    scenarios = _read_all(paths, common.expansions(with_))
    failures = [(each, mismatches) for each in scenarios if (mismatches := each.run())]
    failed = {each for each, _ in failures}
    empty = [each for each in scenarios if each.expects_nothing and each not in failed]
    passed = len(scenarios) - len(failures) - len(empty)
    for each in empty:
        print(common.printable_lines(f"EXPECTS NOTHING {each.file}: {each.name}"))
    for each, mismatches in failures:  # With --json these lines go to standard error.
        print(common.printable_lines(f"FAILED {each.file}: {each.name}"))
        print(*(f"  {mismatch}" for mismatch in mismatches), sep="\n")
    if as_json:
        common.print_json(
            {
                "passed": passed,
                "failed": [each.name for each, _ in failures],
                "failures": [_describe(*failure) for failure in failures],
                **({"expect_nothing": [each.name for each in empty]} if empty else {}),
            }
        )
    else:
        apart = f", {len(empty)} expecting nothing" if empty else ""
        print(f"{passed} passed, {len(failures)} failed{apart}")
    if failures or not passed:
        raise typer.Exit(common.FAILED_CHECK)


def _read_all(paths: list[str], plugins: list[str | bh.Plugin]) -> list["Scenario"]:
    """Read every file before running any, so that all mistakes are listed at once."""
    from bh2045_core.scenarios import read_scenarios

    scenarios, problems = [], []
    for file in dict.fromkeys(file for path in paths for file in _files(path)):
        try:
            scenarios += read_scenarios(file, plugins)
        except (bh.FormatError, bh.PluginError) as error:
            problems.append(str(error))
    if problems:
        raise bh.FormatError("\n".join(dict.fromkeys(problems)))
    return scenarios


def _files(path: str) -> list[Path]:
    if not os.path.isdir(path):  # noqa: PTH112 - unlike Path.is_dir, it raises for no bad path.
        return [Path(path)]
    if files := sorted(_scenario_files(path)):
        return files
    raise bh.FormatError(f"{path}: there is no .toml file of scenarios in this folder")


def _scenario_files(folder: str) -> Iterator[Path]:
    for parent, folders, names in os.walk(folder):
        folders[:] = [name for name in folders if not _is_foreign(Path(parent, name))]
        for name in set(names) - _TOOL_SETTINGS:
            if name.lower().endswith(".toml") and not name.startswith("."):
                yield Path(parent, name)


def _is_foreign(folder: Path) -> bool:
    return folder.name.startswith(".") or (folder / "pyvenv.cfg").exists()


def _describe(failed: "Scenario", mismatches: list["Mismatch"]) -> dict[str, object]:
    return {
        "name": failed.name,
        "file": failed.file,
        "mismatches": [mismatch._asdict() for mismatch in mismatches],
        **({"pending": pending} if (pending := getattr(mismatches[-1], "pending", "")) else {}),
    }
