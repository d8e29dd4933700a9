"""At its default effort, `verify` catches each planted fault, for its reason, in a few moves."""

import shlex
import tomllib
from pathlib import Path

import pytest

import bh2045_core as bh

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
    "forged_result": ("results-follow-play", "the results hold 2 games"),
    "forged_winner": ("results-follow-play", "the result of game 1"),
    "forged_ranking": ("results-follow-play", "the ranking is"),
    "forged_worth": ("results-follow-play", "is worth has changed"),
    "told_result": ("results-follow-play", "while its game goes on"),
    "state_in_a_global": ("copies-agree", "the global state_in_a_global.AGES"),
    "class_counter": ("copies-agree", "the global class_counter.Market.sold"),
    "own_generator": ("copies-agree", "the global own_generator.DICE"),
    "crashes_with_scout": ("offered-moves-work", "line 5); it clashes with coaches"),
    "crashes_with_a_park": ("offered-moves-work", "it clashes with ballparks"),
}
# No game can show these, so they have no witness.
IDLE = {
    "never_fires": ("rule-has-an-effect", "'mini_game_started', which does not exist: did you"),
    "never_works": ("rule-has-an-effect", "keyword boom never had an effect: it failed every time"),
    "lost_price": ("rule-has-an-effect", "bh_price never had an effect: it was called, but"),
    "wrong_stage": ("rule-has-an-effect", "did you mean 'buy-round'?"),
    "idle_keyword": ("rule-has-an-effect", "its effect changed nothing"),
    "unheard_trigger": ("rule-has-an-effect", "no hook calls bh.effects.perform"),
    "unread_mark": ("rule-has-an-effect", "no hook acts on it"),
    "taken_keyword": ("loads-with-expansions", "it clashes with double_trouble, rally_cap"),
    "ends_at_once": ("something-is-played", "nothing was checked"),
}
SLOW = {
    *("passing_runner", "hot_pepper_crash", "endless_loop", "forged_result", "forged_worth"),
    *("class_counter", "crashes_with_a_park", "extra_innings_crash", "lost_card", "told_result"),
}
SOUND = sorted(Path(__file__).with_name("sound").glob("*.py"))
EFFORTS = [
    pytest.param(("--effort", ".001", "--mode", "standard", "--option", "series=1"), id="brief"),
    pytest.param((), id="default", marks=pytest.mark.slow),
]


def test_every_faulty_plugin_is_listed(faulty):
    assert {file.stem for file in Path(faulty("any")).parent.glob("*.py")} == {
        *FAULTS,
        *IDLE,
        "misses_solo",
    }


@pytest.mark.parametrize(
    "name",
    [pytest.param(each, marks=[pytest.mark.slow] * (each in SLOW)) for each in FAULTS],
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


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize("name", IDLE)
def test_a_rule_that_does_nothing_fails_with_the_likely_cause(
    name, effort, faulty, command, request
):
    if effort:
        request.getfixturevalue("brief_hunt")
        effort += ("--alone",) * (name != "taken_keyword")
    run = command("verify", "--with", faulty(name), *effort, "--json", "--save", "found.toml")
    check, words = IDLE[name]
    assert (run.status, run.json["failure"]["invariant"]) == (1, check)
    assert words in run.json["failure"]["problem"]
    assert len(run.json["unused"]) == (check == "rule-has-an-effect")
    assert not list(Path().iterdir())


@pytest.mark.parametrize("effort", EFFORTS)
@pytest.mark.parametrize("path", SOUND, ids=lambda path: path.stem)
def test_a_sound_rule_raises_no_alarm(path, effort, command, monkeypatch):
    if effort:
        monkeypatch.setattr("bh2045.verifier.witnesses._MOVES_TO_RECUR", 50)
        monkeypatch.setattr("bh2045.verifier.witnesses._MOVES_TO_RECUR_UNSTACKED", 50)
    # An expansion's Replace really can take a team past the cap.
    alone = ["--alone"] * bool(effort or path.stem == "capped_payroll")
    run = command("verify", "--with", str(path), *effort, *alone, "--json")
    assert run.json["failure"] is None


def test_a_witness_is_a_match_that_the_rule_allows(faulty, command):
    run = command("verify", "--with", faulty("misses_solo"), "--mode", "solo", "--json")
    failure = run.json["failure"]
    assert (failure["invariant"], failure["format"]) == ("no-knuckleball", "record")
    assert "cards " not in failure["text"] and "option " not in failure["text"]
    automatic = bh.replay(failure["text"], [bh.load_plugin(faulty("misses_solo"))]).table.sides[1]
    assert "knuckleball" in str(automatic.card.actions)


def test_a_global_is_named_before_a_secret_takes_the_blame(faulty, command):
    run = command("verify", "--with", faulty("state_in_a_global"), "--mode", "solo")
    assert "FAILED copies-agree: the global state_in_a_global.AGES has changed" in run.out


def test_a_scenario_keeps_only_what_the_fault_needs(faulty, command):
    failure = command("verify", "--with", f"errors,{faulty('vanishing_runner')}", "--json")
    [scenario] = tomllib.loads(failure.json["failure"]["text"])["scenario"]
    side = scenario["moves"][0].partition(":")[0]
    assert scenario["moves"] == [f"{side}: play XX-1"]
    assert scenario["expansions"] == [faulty("vanishing_runner")]
    assert set(scenario) - {"turn"} == {"name", "expansions", side, "moves"}
    assert set(scenario[side]) == {"hand", "bases"}
    assert scenario[side]["bases"].startswith("--")
