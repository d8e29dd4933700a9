"""No command writes over a file that it did not make. `data` has the output of release 1.1."""

import shutil
from pathlib import Path

import pytest
from bh2045.output_files import MATCH_ROWS, Output

DATA = Path(__file__).with_name("data")
BALANCE = "balance --rules-only --bot random --deals 2 -j1 --no-cache"
WRITERS = {
    "cards.html": "cards FA-111 --print",
    "report.csv": f"{BALANCE} --csv",
    "report.html": f"{BALANCE} --html",
    "rows.csv": "simulate --mode exhibition --matches 2 --rows",
}
EVERY_WRITER = {**WRITERS, "found.toml": "verify --save"}
USERS_FILES = [
    b"id,name,type,cost,revenue,speed,hits\nMY-1,Zed,robot,5,1,fast,HR\n",
    b'"kind","id","name"\n"card","MY-1","Zed"\n',
    b'<!doctype html><html lang="en"><meta charset="utf-8"><title>My league</title>',
    b"PK\x03\x04\xff\x00",
]


@pytest.mark.parametrize("name", EVERY_WRITER)
def test_anything_else_is_refused_before_the_work_starts(cli, name):
    others = [(DATA / other).read_bytes() for other in WRITERS if other != name]
    Path("link").symlink_to(name)
    for contents in *USERS_FILES, *others:
        Path(name).write_bytes(contents)
        for path in name, "link":
            run = cli(EVERY_WRITER[name], path)
            assert (run.status, run.out) == (2, "")
            assert run.err.startswith(f"error: this would overwrite {path}, which is not")
        assert Path(name).read_bytes() == contents


@pytest.mark.parametrize("name", WRITERS)
def test_a_command_replaces_its_own_output_and_that_of_the_release(cli, name):
    shutil.copy(DATA / name, name)
    for _ in range(2):
        assert cli(WRITERS[name], name).status == 0
    assert Path(name).read_bytes() != (DATA / name).read_bytes()
    assert list(Path().iterdir()) == [Path(name)]


@pytest.mark.parametrize("name", EVERY_WRITER)
@pytest.mark.parametrize("wrong", ["out.pdf", "out.XLSX", "out.csv.gz", "out.json"])
def test_a_name_that_promises_another_format_is_refused(cli, name, wrong):
    run = cli(EVERY_WRITER[name], wrong)
    assert run.status == 2
    assert f"not a {Path(wrong).suffix} file" in run.err
    assert not list(Path().iterdir())


@pytest.mark.parametrize("name", ["empty.csv", "bare", "LOUD.CSV", "/dev/null"])
def test_other_names_are_taken(cli, name):
    Path("empty.csv").touch()
    assert f"Wrote {name}\n" in cli(WRITERS["rows.csv"], name).out


def test_a_file_that_appears_during_the_work_is_kept_and_so_is_the_work():
    output = Output("rows.csv", MATCH_ROWS)
    Path("rows.csv").write_text("precious")
    assert output.write("rows") == Path("rows-2.csv")
    assert [Path(name).read_text() for name in ("rows.csv", "rows-2.csv")] == ["precious", "rows"]
