"""Makes pytest collect scenario files, with each scenario as a test.

A scenario file is a `.toml` file in a folder called `scenarios`, one whose name starts with
`scenarios` or `test_`, or one that is named on the command line. pytest loads this module in every
run of every project, so it stands outside the engine, and imports that only for a file of ours.
"""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from bh2045_core.scenarios import Scenario

# A file is ours if it has all the patterns of any one line. Its spaces are removed first.
_SIGNS = (
    (rb"""["'](visitor|home):(play|pass|pinch-hit|on-deck|cancel|save|buy)""",),
    (rb"""\bturn=["'](visitor|home)[0-9]""",),
    (rb"""\b(to_\w+|legal|illegal|winner)=\[?["'](visitor|home)\b""",),
    (rb"\b(visitor|home)(=\{|\.|\])", rb"\b(hand|lineup|in_play|dugout|runs|bases|threats)="),
    (rb"\[scenario\]", rb"\b(expansions|free_agents|buy_row|to_act|on_deck|minors)="),
    (rb"\[scenario\]", rb"\bexpect\.told="),
    (rb"\[scenario\]", rb"""\bturn=["'](start|extra)["']"""),
)


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> pytest.Collector | None:
    if file_path.suffix.lower() != ".toml":
        return None
    named = (
        file_path.name.startswith(("scenarios", "test_")) or file_path.parent.name == "scenarios"
    )
    if (named or parent.session.isinitpath(file_path)) and _is_ours(file_path):
        return ScenarioFile.from_parent(parent, path=file_path)
    return None


def _is_ours(path: Path) -> bool:
    """Tell our files, even with mistakes in them, from other tools' files of such names."""
    try:
        data = path.read_bytes().lower().translate(None, b"\0 \t")
    except OSError:
        return False
    return any(all(re.search(pattern, data) for pattern in sign) for sign in _SIGNS)


class ScenarioFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from bh2045_core import Error
        from bh2045_core.scenarios import read_scenarios

        try:
            scenarios = read_scenarios(self.path)
        except Error as error:
            raise self.CollectError(str(error)) from error
        for scenario in scenarios:
            yield ScenarioItem.from_parent(self, name=scenario.name, scenario=scenario)


class ScenarioItem(pytest.Item):
    def __init__(self, *, scenario: "Scenario", **kwargs: Any) -> None:
        super().__init__(**kwargs)
        self.scenario = scenario

    def runtest(self) -> None:
        if mismatches := self.scenario.run():
            pytest.fail("\n".join(map(str, mismatches)), pytrace=False)
        if self.scenario.expects_nothing:
            pytest.skip("the scenario expects nothing")

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name
