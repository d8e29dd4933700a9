"""Mutation testing of the pipeline, base running, keywords and plugins.

mutmut's own command skips declarations and decorated functions, which is where the keywords and
the base running are, so this applies its operators to whole files. The tests are `tests/rules`,
`tests/scenarios` and the plugins', on a temporary copy of the tree. A mutant inside a function is
swapped into a fork of a running pytest, and meets the tests that call it; any other is imported
afresh. A failed test or import kills it, as does running out of time or memory. Every survivor
counts, though many cannot change a game. A whole run takes about eight minutes of one core.
"""

import argparse
import os
import shutil
import sys
import tempfile
from collections import Counter
from importlib import import_module
from pathlib import Path

from mutate_source import Mutant, mutants_of
from mutate_trial import WarmSession, in_child, passes_afresh

ROOT = Path(__file__).resolve().parents[1]
TARGET = 0.9
SCOPE = {
    "pipeline": "src/bh2045_core/pipeline/*.py",
    "verbs": "src/bh2045_core/verbs/*.py",
    "base running": "src/bh2045_core/pieces/bases.py",
    "keywords": "src/bh2045_core/keywords/*.py",
    "conditions": "src/bh2045_core/conditions.py",
    "plugins": "plugins/*/src/*/*.py",
}
SCENARIOS, RULES = "tests/scenarios", "tests/rules"
STORED_NAMES = f"{RULES}/test_stored_names.py"
# It runs the scenarios a second time, so it could kill nothing more.
REPEATS_OTHERS = "test_every_ability_has_scenarios.py"


def work_on_a_copy(folder: Path) -> None:
    """Copy the code and its tests, so that edits made during the run cannot change it."""
    ignored = shutil.ignore_patterns("__pycache__", REPEATS_OTHERS)
    for part in ("src", "plugins", SCENARIOS, RULES):
        shutil.copytree(ROOT / part, folder / part, ignore=ignored)
    (folder / "pytest.ini").touch()
    os.chdir(folder)
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    sys.dont_write_bytecode = False
    sys.path[:0] = [str(path) for path in (folder / "src", *folder.glob("plugins/*/src"))]
    for library in ("attrs", "cattrs.preconf.json", "importlib.metadata", "tomllib"):
        import_module(library)


def batches_for(mutant: Mutant) -> list[list[str]]:
    """List the tests for a mutant that needs a fresh import, the likeliest killers first."""
    top, plugin, *_ = mutant.path.relative_to(Path.cwd()).parts
    if top == "plugins":
        return [[f"plugins/{plugin}/tests"], [f"{SCENARIOS}/interactions.toml", STORED_NAMES]]
    return [[f"{RULES}/test_decisions.py", STORED_NAMES], [SCENARIOS], [RULES]]


def survivors_of(mutants: list[Mutant]) -> list[Mutant]:
    tests = [SCENARIOS, RULES, *map(str, sorted(Path("plugins").glob("*/tests")))]
    batches = {str(each): each for each in map(batches_for, mutants)}.values()
    if not all(passes_afresh(None, each) for each in batches):
        sys.exit("The tests fail without any mutation: run scripts/test first.")
    verdicts = in_child(lambda: WarmSession(mutants).run(tests))
    if verdicts is None:
        sys.exit("The tests fail without any mutation, when they are run together or twice.")
    for number, mutant in enumerate(mutants):
        if number not in verdicts:
            if mutant.path.is_relative_to(Path("plugins").resolve()):
                import_module("bh2045_core").ruleset()  # The core's mutants are all done.
            verdicts[number] = mutant.note(passes_afresh(mutant, batches_for(mutant)))
    return [mutant for number, mutant in enumerate(mutants) if verdicts[number]]


def report(parts: dict[Mutant, str], mutants: list[Mutant], survivors: list[Mutant]) -> float:
    made, alive = (
        Counter(
            row
            for mutant in group
            for row in (parts[mutant], "all", "in functions" if mutant.function else "declarations")
        )
        for group in (mutants, survivors)
    )
    for row in [row for row in (*SCOPE, "in functions", "declarations", "all") if made[row]]:
        killed = made[row] - alive[row]
        print(f"{row:<13} {killed:>5} of {made[row]:>5} killed  {killed / made[row]:.1%}")
    return 1 - len(survivors) / len(mutants)


def main() -> int:
    parser = argparse.ArgumentParser(prog="scripts/mutate", description=__doc__)
    parser.add_argument("words", nargs="*", help="only the files with one of these in their path")
    words = parser.parse_args().words or [""]
    with tempfile.TemporaryDirectory() as folder:
        work_on_a_copy(Path(folder).resolve())
        parts = {
            mutant: part
            for part, pattern in SCOPE.items()
            for path in sorted(Path().glob(pattern))
            if any(word in str(path) for word in words)
            for mutant in mutants_of(path.resolve())
        }
        if not parts:
            parser.error(f"nothing to mutate has {' or '.join(words)} in its path")
        mutants = list(parts)
        print(f"Of {len(mutants)} mutants, these survive:", flush=True)
        return int(report(parts, mutants, survivors_of(mutants)) < TARGET)


if __name__ == "__main__":
    sys.exit(main())
