"""Writing a rule's examples as tests, which pass today and fail when the rule changes."""

import os
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from itertools import chain
from pathlib import Path
from typing import Any

from bh2045.output_files import Kind, Output, may_write, numbered
from bh2045.verifier.comparing import Difference, Moment, Reach
from bh2045.verifier.diffing import Example
from bh2045.verifier.telling import written
from bh2045_core import testing

_OPENING = "# Written by bh2045 diff."
_HEADING = f"{_OPENING} If a change in the rule is meant, write it again.\n"

TESTS = Kind("a file of examples", (".toml",), _OPENING.encode())
_RECORD = Kind("a record of an example", (".txt",), _OPENING.encode())


def as_test(difference: Difference) -> dict[str, Any]:
    """Give the name and the expectations of an example's scenario."""
    name = f"What {difference.cause} does"
    return {"name": name, "expect": _expectations(difference, difference.real)}


def _expectations(example: Difference, outcome: Moment) -> dict[str, list[str]]:
    """Pin the play-by-play, and what else the example shows with its cause or without."""
    expected = {"told": outcome.told()}
    if isinstance(twin := example.twin, Moment) and example.reach < Reach.EVENTS:
        real, other = (set(chain(*each.shown)) for each in (example.real, twin))
        shown, telling = set(chain(*outcome.shown)), real ^ other
        expected |= {"shown": sorted(telling & shown), "not_shown": sorted(telling - shown)}
    return {key: value for key, value in expected.items() if value or key == "told"}


def save(examples: Sequence[Example], paths: Mapping[str, str], output: Output) -> list[Path]:
    """Write the scenarios, and beside them the records that some need. Return the files."""
    folder = output.path.resolve().parent
    paths = {name: _relative(path, folder) for name, path in paths.items()}
    records: list[Path] = []
    texts = [text for each in examples for text in _scenarios(each, paths, output.path, records)]
    return [output.write("\n".join([_HEADING, *texts])), *records] if texts else []


def _scenarios(
    example: Example, paths: Mapping[str, str], file: Path, records: list[Path]
) -> Iterator[str]:
    difference = example.difference
    case, keys = difference.case, as_test(difference)
    if isinstance(case.start, testing.Setup):
        names = numbered(file.with_name(f"{file.stem}-{difference.cause.name}.txt"))
        name = next(each for each in names if each not in records and may_write(each, _RECORD))
        records.append(Output(name, _RECORD).write(f"{_OPENING}\n{case.text()}"))
        case = testing.Case(testing.Position(case.start.expansions, {"record": records[-1].name}))
    yield written(case, paths, keys)[1]
    for number, (text, miss, outcome) in enumerate(example.boundaries, 1):
        title = f"{difference.cause.name}, boundary {number}: {text.removesuffix('.')}"
        yield written(miss, paths, {"name": title, "expect": _expectations(difference, outcome)})[1]


def _relative(path: str, folder: Path) -> str:
    """Let the tests move with their project. On Windows, another drive has no relative path."""
    with suppress(ValueError):
        path = Path(os.path.relpath(path, folder)).as_posix()
    return path if "." in path or "/" in path else f"./{path}"
