"""The ten expansions and every example go through `diff` and `verify`.

They go in a few groups, which is several times quicker. With `-m slow`, each also goes alone.
"""

from pathlib import Path

import pytest
from bh2045.verifier import diff, verify

import bh2045_core as bh

FOLDER = Path(__file__).parents[3] / "examples" / "house_rules"
EXAMPLES = {
    file.stem: str(file) for kind in ("py", "csv") for file in sorted(FOLDER.glob(f"*.{kind}"))
}
EXPANSIONS = [each.name for each in bh.installed_plugins() if each.official]
# These take away what others act on: buying, the usual extra inning, or Extra Innings altogether.
RESHAPING = ["auction", "derby", "round_robin", "snake_draft"]
LEAGUES = ["league", "partners", "points_season"]
OTHERS = [name for name in EXAMPLES if name not in RESHAPING + LEAGUES]
GROUPS = {
    "expansions": (["all"], "exhibition,standard"),
    "reshaping": (RESHAPING, "exhibition,round-robin"),
    "leagues": (LEAGUES, "league,partners"),
    "others": ([*OTHERS, "coaches", "ballparks"], "exhibition,standard"),
}


def words(group):
    names, modes = GROUPS[group]
    named = ",".join(EXAMPLES.get(name, name) for name in names)
    return "--with", named, "--mode", modes, "--effort", ".005", "--alone", "--json"


@pytest.mark.parametrize("group", GROUPS)
def test_they_pass_verify(group, command):
    assert command("verify", *words(group)).json["failure"] is None


@pytest.mark.parametrize("group", GROUPS)
def test_diff_shows_all_that_they_do_as_tests_that_pass(group, command):
    found = command("diff", *words(group), "--save", "tests.toml").json
    assert [name for name in found["unused"] if "." not in name] == found["warnings"] == []
    shown = {difference["plugin"] for difference in found["differences"]}
    assert shown == set(EXPANSIONS if group == "expansions" else GROUPS[group][0]) - (
        set(EXPANSIONS) if group == "others" else set()
    )
    assert all(each["with"] != each["without"] for each in found["differences"])
    assert command("scenario", "tests.toml").status == 0


@pytest.mark.slow
@pytest.mark.parametrize("name", [*EXPANSIONS, *EXAMPLES])
def test_each_passes_by_itself_at_the_default_effort(name):
    plugins = [bh.load_plugin(EXAMPLES[name]) if name in EXAMPLES else name]
    assert verify(plugins).failure is None
    found = diff(plugins)
    assert found.examples and not found.unused and not found.warnings
