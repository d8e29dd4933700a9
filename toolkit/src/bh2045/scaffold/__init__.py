"""Writes the project of a new plugin: a keyword, a card, scenarios and a property test."""

import shutil
from importlib.resources import files
from pathlib import Path
from string import Template

import bh2045_core as bh
from bh2045.scaffold.naming import check_free, spellings

__all__ = ["write_project"]

_TEMPLATES = {
    "README.md": "README.md.tmpl",
    "pyproject.toml": "pyproject.toml.tmpl",
    "src/$package/__init__.py": "plugin.py.tmpl",
    "src/$package/cards.csv": "cards.csv.tmpl",
    "tests/scenarios.toml": "scenarios.toml.tmpl",
    "tests/test_$plugin.py": "properties.py.tmpl",
}


def write_project(name: str, parent: Path) -> list[Path]:
    """Write a plugin's project in the new folder `parent / name`, and list its files.

    Raises:
        SetupError: The name is not valid or is taken, or the folder exists or cannot be written.
            Nothing is then changed.
    """
    words = spellings(name)
    folder = parent / name
    if folder.exists() or folder.is_symlink():
        raise bh.SetupError(f"{folder} exists already: choose another name, or move it away")
    check_free(words)
    texts = {
        folder / Template(path).substitute(words): _template(file).substitute(words)
        for path, file in _TEMPLATES.items()
    }
    try:
        _write_all(folder, texts)
    except OSError as error:
        raise bh.SetupError(f"{folder} cannot be written: {error.strerror}") from error
    return list(texts)


def _template(file: str) -> Template:
    return Template((files(__name__) / "templates" / file).read_text("utf-8"))


def _write_all(folder: Path, texts: dict[Path, str]) -> None:
    folder.mkdir()  # It fails if the folder has just appeared, so all that is in it is ours.
    try:
        for file, text in texts.items():
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_text(text, "utf-8")
    except BaseException:
        shutil.rmtree(folder, ignore_errors=True)
        raise
