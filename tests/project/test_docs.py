"""Every Python example in the manual runs."""

import os
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]


def run(page, folder):
    folder.mkdir()
    path = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
    return subprocess.run(
        [sys.executable, Path(__file__).with_name("run_page.py"), page],
        cwd=folder,
        env=os.environ | {"PATH": path},
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        timeout=300,
    )


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    result = run(page, tmp_path / "work")
    if "No module named 'open_spiel'" in result.stdout:
        pytest.skip("OpenSpiel has no wheel for this Python")
    assert result.returncode == 0, result.stdout


def test_blocks_share_files_and_names(tmp_path):
    page = tmp_path / "page.md"
    page.write_text(
        '```python title="rule.py"\nassert __name__ == "rule"\nLEAD = 5\n```\n'
        "1. In a list:\n\n    ```python\n    from rule import LEAD\n    ```\n"
        "```sh\nnot Python\n```\n"
        "```python\nprint(LEAD + 1)\n```\n"
    )
    assert run(page, tmp_path / "work").stdout == "6\n"


@pytest.mark.parametrize("block", ["1 / 0", ">>> 1 + 1\n3"])
def test_a_wrong_example_fails_with_its_line(block, tmp_path):
    page = tmp_path / "page.md"
    page.write_text(f"# Title\n\n```python\n{block}\n```\n")
    result = run(page, tmp_path / "work")
    assert result.returncode == 1
    assert 'page.md", line 4' in result.stdout
