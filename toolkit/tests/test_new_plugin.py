import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from bh2045.scaffold import write_project

import bh2045_core as bh
from bh2045_core.scenarios import read_scenarios

LONGEST = "a-house-rule-with-a-long-name2"


def python(*args, cwd, **env):
    command = [sys.executable, *args]
    return subprocess.run(command, cwd=cwd, env=os.environ | env, capture_output=True, text=True)


def contents(folder):
    return {path: path.is_file() and path.read_bytes() for path in folder.rglob("*")}


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    parent = tmp_path_factory.mktemp("author")
    result = python("-m", "bh2045", "new-plugin", "moon-shot", cwd=parent)
    assert result.returncode == 0, result.stderr
    return parent / "moon-shot"


def test_its_tests_pass_before_it_is_installed(project):
    result = python("-m", "pytest", "--hypothesis-seed=0", cwd=project)
    assert "4 passed" in result.stdout, result.stdout


def test_the_verifier_passes_it(project):
    arguments = ["verify", "--with", "./moon-shot", "--effort", "0.005", "--mode", "exhibition"]
    result = python("-m", "bh2045", *arguments, cwd=project.parent)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "moon-shot-spark" in result.stdout


def test_its_entry_point_gives_it_a_name(project, tmp_path):
    # This is what an installer lays out, without the download of a build tool.
    declared = tomllib.loads((project / "pyproject.toml").read_text())["project"]
    [(name, module)] = declared["entry-points"]["bh2045"].items()
    assert declared["name"].replace("-", "_") == module  # So the build finds the package.
    shutil.copytree(project / "src" / module, tmp_path / module)
    metadata = tmp_path / f"{module}-0.1.0.dist-info"
    metadata.mkdir()
    (metadata / "METADATA").write_text(f"Name: {declared['name']}\nVersion: 0.1.0\n")
    (metadata / "entry_points.txt").write_text(f"[bh2045]\n{name} = {module}\n")
    code = "import bh2045_core as bh; print(*{*bh.cards(['moon_shot'])} - {*bh.cards('all')})"
    result = python("-c", code, cwd=project, PYTHONPATH=str(tmp_path))
    assert result.stdout == "MOON-SHOT-C1\n", result.stderr


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("my_rule", "my_rule"),
        ("Big-Inning", "big_inning"),
        ("bh2045-bunt", "bunt"),
        ("glove", "glove"),
        ("robot", "robot"),
        ("x", "x"),
        (LONGEST, LONGEST.replace("-", "_")),
    ],
)
def test_any_valid_name_works_beside_another_project(project, tmp_path, typed, name):
    write_project(typed, tmp_path)
    plugin = bh.load_plugin(tmp_path / typed)
    assert plugin.name == name
    scenarios = read_scenarios(tmp_path / typed / "tests" / "scenarios.toml")
    assert [scenario.run() for scenario in scenarios] == [[], []]
    assert len(bh.cards(["all", plugin, bh.load_plugin(project)])) == len(bh.cards("all")) + 2


def test_the_code_is_clean_even_with_the_longest_name(tmp_path):
    name = "w" * len(LONGEST)
    write_project(name, tmp_path)
    for check in (["check"], ["format", "--check"]):
        result = python("-m", "ruff", *check, cwd=tmp_path / name)
        assert result.returncode == 0, result.stdout


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        *[
            (name, "cannot name a plugin")
            for name in ["", "2fast", "my rule", "../up", "a/b", "a.py", "a--b", "a-", "café"]
        ],
        ("rule\n", "cannot name a plugin"),
        ("\x1b[2J", r"'\\x1b\[2J' cannot name a plugin"),
        (LONGEST + "x", "up to 30"),
        ("All", "meaning of its own"),
        ("base", "meaning of its own"),
        ("coaches", "'coaches' is installed"),
        ("RallyCap", "'rally_cap' is installed"),
        ("json", "module called 'json'"),
        ("core", "module called 'bh2045_core'"),
        ("bh2045", "module called 'bh2045'"),
    ],
)
def test_a_bad_name_is_refused(tmp_path, name, reason):
    with pytest.raises(bh.SetupError, match=reason):
        write_project(name, tmp_path)
    assert contents(tmp_path) == {}


@pytest.mark.parametrize("make", [Path.touch, Path.mkdir, lambda path: path.symlink_to("nowhere")])
def test_it_never_overwrites(tmp_path, make):
    make(tmp_path / "taken")
    before = contents(tmp_path)
    with pytest.raises(bh.SetupError, match="exists already"):
        write_project("taken", tmp_path)
    assert contents(tmp_path) == before


def test_a_refusal_is_a_message_with_status_2(project):
    before = contents(project)
    result = python("-m", "bh2045", "new-plugin", "moon-shot", cwd=project.parent)
    assert (result.returncode, result.stdout) == (2, "")
    assert result.stderr.startswith("error: moon-shot exists already")
    assert contents(project) == before


def test_a_full_disk_leaves_no_half_project(tmp_path, monkeypatch):
    def write_text(*_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(Path, "write_text", write_text)
    with pytest.raises(bh.SetupError, match="No space left"):
        write_project("unlucky", tmp_path)
    assert contents(tmp_path) == {}
