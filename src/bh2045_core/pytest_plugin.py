"""Makes pytest collect scenario files, with each scenario as a test.

A scenario file is a `.toml` file in a folder called `scenarios`, one whose name starts with
`scenarios` or `test_`, or one that is named on the command line. This module stands apart from
`testing` because pytest loads it in every run, and so it should import little.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest

from bh2045_core.exceptions import Error
from bh2045_core.scenarios import Scenario, read_scenarios


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    named = (
        file_path.name.startswith(("scenarios", "test_")) or file_path.parent.name == "scenarios"
    )
    asked_for = named or parent.session.isinitpath(file_path)
    if asked_for and file_path.suffix.lower() == ".toml" and _holds_scenarios(file_path):
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


def _holds_scenarios(path: Path) -> bool:
    """Tell our files, even with a misspelt heading, from other tools' files of such names."""
    data = path.read_bytes().lower().replace(b"\0", b"").replace(b" ", b"")
    return b"[scenario" in data or (b"expect" in data and b"visitor" in data)


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        try:
            scenarios = read_scenarios(self.path)
        except Error as error:
            raise self.CollectError(str(error)) from error
        for scenario in scenarios:
            yield ScenarioItem.from_parent(self, name=scenario.name, scenario=scenario)


class ScenarioItem(pytest.Item):
    def __init__(self, *, scenario: Scenario, **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.scenario = scenario

    def runtest(self) -> None:
        if mismatches := self.scenario.run():
            pytest.fail("\n".join(map(str, mismatches)), pytrace=False)

    def reportinfo(self) -> tuple[Path, None, str]:
        return self.path, None, self.name
