"""At its default effort, `verify` catches each planted fault, for its reason, in a few moves."""

import shlex
import tomllib
from pathlib import Path

import pytest

FAULTS = {
    "doubled_card": ("cards-conserved", "is in two places"),
    "lost_card": ("cards-conserved", "is in no pile"),
    "stolen_card": ("teams-hold-15", "not 15"),
    "vanishing_runner": ("batters-accounted-for", "vanished"),
    "passing_runner": ("runners-never-pass", "passed another"),
    "falling_runs": ("runs-never-fall", "fell from 1 to 0"),
    "free_money": ("nobody-overspends", "add_revenue"),
    "shown_hand": ("secrets-kept", "the public event Peeked"),
    "telling_decision": ("secrets-kept", "view.decision.moves"),
    "module_global": ("copies-agree", "module_global.used"),
    "quiet_global": ("copies-agree", "quiet_global.last_type"),
    "global_random": ("no-global-random", "table.chance"),
    "unsaved_state": ("saves-agree", "victims"),
    "mistyped_state": ("saves-agree", "streak"),
    "no_moves": ("a-move-exists", "'pick-runner' has no legal move"),
    "endless_steps": ("match-ends", "step limit"),
    "endless_loop": ("match-ends", "endless_loop.py, line"),
    "endless_questions": ("match-ends", "same position"),
    "extra_innings_crash": ("offered-moves-work", "IndexError"),
    "hot_pepper_crash": ("offered-moves-work", "no seat None"),
    "broken_promise": ("savings-are-capped", "saved too much"),
}


def test_every_faulty_plugin_is_listed(faulty):
    assert {file.stem for file in Path(faulty("any")).parent.glob("*.py")} == set(FAULTS)


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(
            each, marks=[pytest.mark.slow] * (each in ("passing_runner", "hot_pepper_crash"))
        )
        for each in FAULTS
    ],
)
def test_the_fault_is_caught_shrunk_and_reproduced(name, faulty, command, request):
    if name == "endless_loop":
        request.getfixturevalue("impatient")
    invariant, words = FAULTS[name]
    run = command("verify", "--with", faulty(name), "--json", "--save", "found")
    failure = run.json["failure"]
    assert (run.status, run.json["passed"], failure["invariant"]) == (1, False, invariant)
    assert words in failure["problem"]
    assert failure["moves"] <= 4
    assert failure["format"] == ("record" if name == "hot_pepper_crash" else "scenario")
    assert Path("found").read_text() == failure["text"]
    again = command(*shlex.split(failure["recheck"])[1:])
    assert again.status == 1
    assert again.out.startswith(f"FAILED {invariant}: ")


def test_a_scenario_keeps_only_what_the_fault_needs(faulty, command):
    failure = command("verify", "--with", f"errors,{faulty('vanishing_runner')}", "--json")
    [scenario] = tomllib.loads(failure.json["failure"]["text"])["scenario"]
    side = scenario["moves"][0].partition(":")[0]
    assert scenario["moves"] == [f"{side}: play XX-1"]
    assert scenario["expansions"] == [faulty("vanishing_runner")]
    assert set(scenario) - {"turn"} == {"name", "expansions", side, "moves"}
    assert set(scenario[side]) == {"hand", "bases"}
    assert scenario[side]["bases"].startswith("--")
