"""Pytest collects scenario files, through the installed entry point."""

import pytest

pytest_plugins = ["pytester"]

GOOD = """
[[scenario]]
name = "The Visitor starts"
expect = { to_act = ["visitor"] }
"""
BAD = """
[[scenario]]
name = "Home starts ahead"
expect = { home = { runs = 3 } }
"""


@pytest.fixture
def run(pytester, monkeypatch):
    monkeypatch.setenv("PYTEST_DISABLE_PLUGIN_AUTOLOAD", "1")

    def run(files, *arguments, encoding="utf-8"):
        for name, text in files.items():
            (pytester.path / name).parent.mkdir(exist_ok=True)
            (pytester.path / name).write_text(text, encoding=encoding)
        return pytester.runpytest("-p", "bh2045", *arguments)

    return run


def test_each_scenario_is_a_test_and_a_failure_shows_both_values(run):
    result = run({"scenarios/turns.toml": GOOD + BAD}, "-v")
    result.assert_outcomes(passed=1, failed=1)
    result.stdout.fnmatch_lines(
        ["*::The Visitor starts PASSED*", "*home.runs: expected 3, actual 0*"]
    )


def test_one_can_be_picked_by_name(run):
    run({"test_turns.toml": GOOD + BAD}, "-k", "Visitor").assert_outcomes(passed=1, deselected=1)


def test_other_toml_files_are_left_alone(run):
    files = {"scenarios.toml": GOOD, "notes.toml": BAD, "test_settings.toml": "colour = true"}
    run(files).assert_outcomes(passed=1)


def test_a_file_named_on_the_command_line_is_run_whatever_it_is_called(run):
    run({"notes.toml": GOOD}, "notes.toml").assert_outcomes(passed=1)


def test_a_file_saved_as_utf_16_is_collected(run):
    run({"scenarios.toml": GOOD}, encoding="utf-16").assert_outcomes(passed=1)


def test_a_mistake_is_a_collection_error_without_a_traceback(run):
    result = run({"scenarios.toml": GOOD.replace("to_act", "to_akt")})
    result.assert_outcomes(errors=1)
    result.stdout.fnmatch_lines(["*The Visitor starts*to_akt*to_act*"])
    result.stdout.no_fnmatch_line("*Traceback*")


def test_a_misspelt_heading_in_a_scenario_folder_does_not_pass_silently(run):
    run({"scenarios/turns.toml": GOOD.replace("scenario", "senario")}).assert_outcomes(errors=1)


def test_a_plugin_beside_the_file_is_loaded(run):
    rule = "import bh2045_core as bh\n"
    rule += "def bh_after_turn(table): bh.effects.add_runs(bh.Play(table, 1), 3)"
    scenario = BAD + 'expansions = ["gift.py"]\nmoves = ["visitor: play robot-101"]'
    run({"gift.py": rule, "scenarios.toml": scenario}).assert_outcomes(passed=1)


@pytest.mark.parametrize(
    "text",
    [
        '[scenario]\nname = "load"\nusers = 50',
        '[[scenario]]\nname = "A visitor opens the home page"\nexpect = { status = 200 }',
        "[scenarios.smoke]\nturn = 3\nnot even toml",
    ],
)
def test_another_projects_files_are_left_alone_and_the_engine_is_not_imported(pytester, text):
    pytester.mkdir("scenarios").joinpath("load.toml").write_text(text)
    pytester.makepyfile("import sys\ndef test_it(): assert 'bh2045_core' not in sys.modules")
    pytester.runpytest_subprocess().assert_outcomes(passed=1)
