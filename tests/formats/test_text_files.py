import os
import stat

import pytest

import bh2045_core as bh
from bh2045_core.files.text import SIZE_LIMIT

posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX files")


def test_text_is_written_as_utf_8_and_replaces_the_old(tmp_path):
    for text in ("a long first text", "Montréal\n"):
        bh.write_text(tmp_path / "match", text)
    assert (tmp_path / "match").read_bytes() == "Montréal\n".encode()
    assert os.listdir(tmp_path) == ["match"]  # noqa: PTH208


@pytest.mark.parametrize("failure", [OSError("disk full"), KeyboardInterrupt()])
@pytest.mark.parametrize("call", ["fsync", "replace"])
def test_a_failed_write_leaves_the_old_file_and_no_other(tmp_path, monkeypatch, call, failure):
    def fail(*_):
        assert file.read_text() == "old"
        raise failure

    file = tmp_path / "match"
    file.write_text("old")
    monkeypatch.setattr(os, call, fail)
    with pytest.raises(type(failure)):
        bh.write_text(file, "new")
    assert [(each, each.read_text()) for each in tmp_path.iterdir()] == [(file, "old")]


def test_a_missing_folder_is_reported_with_the_callers_path(tmp_path):
    with pytest.raises(FileNotFoundError, match=r"match\.json'"):
        bh.write_text(tmp_path / "nowhere" / "match.json", "")


@posix
def test_a_new_file_is_private_and_an_old_one_keeps_its_mode_and_links(tmp_path):
    file, link = tmp_path / "match", tmp_path / "latest"
    bh.write_text(file, "one")
    assert stat.S_IMODE(file.stat().st_mode) == 0o600
    file.chmod(0o640)
    link.symlink_to(file)
    bh.write_text(link, "two")
    assert (link.is_symlink(), file.read_text()) == (True, "two")
    assert stat.S_IMODE(file.stat().st_mode) == 0o640


@posix
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK)) as reader:
        bh.write_text(pipe, "text")
        assert reader.read() == "text"
    assert pipe.is_fifo()


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (None, "cannot be read"),
        (b"PK\x03\x04\x81", "workbook"),
        (b"\xff\xfea", "known encoding"),
        (SIZE_LIMIT + 1, "larger than the limit"),
    ],
)
def test_a_file_that_cannot_be_read_is_named_with_the_cause(tmp_path, data, cause):
    if data:
        (tmp_path / "odd").write_bytes(bytes(data))
    with pytest.raises(bh.FormatError, match=f"odd: .*{cause}"):
        bh.read_text(tmp_path / "odd")


def test_a_path_given_for_text_is_explained(tmp_path):
    with pytest.raises(bh.FormatError, match="read_text"):
        bh.loads(tmp_path / "match.json")
