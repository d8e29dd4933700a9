import os
import subprocess
import sys
import textwrap
from importlib.metadata import distribution, files
from importlib.util import find_spec
from pathlib import Path
from types import SimpleNamespace

import pytest

import bh2045_core as bh


@pytest.fixture
def plugin():
    """Make a plugin object from its name and its hooks."""
    return lambda name, **hooks: SimpleNamespace(name=name, **hooks)


@pytest.fixture
def card():
    """Make a Free Agent from its id and its keywords."""
    return lambda id, *keywords: bh.Card(id, "Test Card", cost=5, actions=map(bh.Action, keywords))


@pytest.fixture
def finish():
    """Play a game to its end, or for some moves, with moves that depend only on its state."""

    def finish(game, moves=100_000):
        for _ in range(moves):
            if game.is_over:
                break
            legal = game.legal_moves()
            game.play(legal[len(game.table.sides[game.to_act[0]].dugout) % len(legal)])
        return game

    return finish


@pytest.fixture
def about_to_play():
    """Set up an exhibition in which the Visitor's first turn is next, with this card in hand."""

    def about_to_play(card_id, expansions):
        starters = [each.id for each in bh.ruleset().teams["Boston"]]
        teams = [bh.Team("Testers", [card_id, *starters[1:]]), "New York"]
        for seed in range(100):
            game = bh.new_game("exhibition", expansions=expansions, seed=seed, teams=teams)
            game.play("pass")
            game.play("pass")
            if f"play {card_id}" in map(str, game.legal_moves()):
                return game
        pytest.fail(f"{card_id} was never dealt")

    return about_to_play


class Machine:
    """A fresh Python that has the core, and only the plugins that a test installs, in order."""

    def __init__(self, folder):
        self.folder = folder
        self.sites = []
        site = self._new_site()
        compiled = [file.name.split(".")[0] for file in files("chardet") if "__mypyc" in file.name]
        libraries = ("attr", "attrs", "cattrs", "chardet", *compiled, "pluggy", "typing_extensions")
        for module in (*libraries, "bh2045_core"):
            self._link(site, module)

    def _new_site(self):
        site = self.folder / f"site{len(self.sites)}"
        site.mkdir(parents=True)
        self.sites.append(site)
        return site

    def _link(self, site, module):
        spec = find_spec(module)
        source = Path(spec.origin).parent if spec.submodule_search_locations else Path(spec.origin)
        (site / source.name).symlink_to(source)

    def _register(self, site, package, entry_points):
        info = site / f"{package.replace('-', '_')}-1.0.dist-info"
        info.mkdir()
        (info / "METADATA").write_text(f"Metadata-Version: 2.1\nName: {package}\nVersion: 1.0\n")
        (info / "entry_points.txt").write_text(entry_points)

    def install(self, *names):
        """Install official expansions, without their dependencies."""
        for name in names:
            site, package = self._new_site(), f"bh2045-{name.replace('_', '-')}"
            self._link(site, f"bh2045_{name}")
            self._register(site, package, distribution(package).read_text("entry_points.txt"))
        return self

    def install_source(self, name, source, *, package=None, official=False):
        site, module = self._new_site(), f"module{len(self.sites)}"
        (site / f"{module}.py").write_text(textwrap.dedent(source))
        groups = ["bh2045", "bh2045.official"] if official else ["bh2045"]
        entry_points = "".join(f"[{group}]\n{name} = {module}\n" for group in groups)
        self._register(site, package or f"bh2045-{name}", entry_points)
        return self

    def run(self, code):
        """Return what the code prints. `error(f, ...)` gives the error that a call raises."""
        done = subprocess.run(
            [sys.executable, "-S", "-c", PRELUDE + textwrap.dedent(code)],
            cwd=self.folder,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, self.sites))},
            capture_output=True,
            text=True,
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()


PRELUDE = """
import sys
import bh2045_core as bh

def error(function, *args, **kwargs):
    try:
        function(*args, **kwargs)
    except bh.Error as raised:
        return f"{type(raised).__name__}: {raised}"

def match(expansions, mode="standard"):
    game = bh.new_game(mode, expansions=expansions, seed=3)
    while not game.is_over:
        game.play(game.legal_moves()[0])
    return game
"""


@pytest.fixture
def machine(tmp_path_factory):
    """Make a `Machine`."""
    return lambda: Machine(tmp_path_factory.mktemp("machine"))
