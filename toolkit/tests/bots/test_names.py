import sys
from pathlib import Path

import pytest
from bh2045.bots import GreedyBot, RandomBot, SearchBot, ask, bot_names, make_bot

import bh2045_core as bh

BASE = bh.ruleset(())


@pytest.mark.parametrize(
    ("name", "kind"),
    [
        ("random", RandomBot),
        (" Greedy ", GreedyBot),
        ("search", SearchBot),
        ("SEARCH: 500", SearchBot),
    ],
)
def test_built_in_names(name, kind):
    assert type(make_bot(name, 0, BASE)) is kind


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("gredy", "did you mean 'greedy'"),
        ("serch:50", "did you mean 'search'"),
        ("", "valid: random, greedy, search"),
        ("\x1b[2J", r"unknown bot '\\x1b"),
        ("greedy:5", "takes no budget"),
        *[(f"search:{bad}", "from 1 to 1,000,000") for bad in ("", 0, -1, 1.5, "x", 10**6 + 1)],
        pytest.param("search:" + "9" * 5000, "from 1 to 1,000,000", id="huge"),
    ],
)
def test_bad_names(name, message):
    with pytest.raises(bh.SetupError, match=message):
        make_bot(name, 0, BASE)


def test_a_bad_budget_in_python():
    with pytest.raises(bh.SetupError, match="iterations"):
        SearchBot(0, 0)


@pytest.fixture(scope="module")
def club(house_rule):
    return house_rule(
        "club",
        """
        class Chooser:
            def __init__(self, choose):
                self.choose = choose

        def bh_bots():
            return {
                "Last": lambda seed: Chooser(lambda view, moves, sample: moves[-1]),
                "cheat": lambda seed: Chooser(lambda view, moves, sample: bh.Move("win")),
                "talker": lambda seed: Chooser(lambda view, moves, sample: str(moves[0])),
                "crash": lambda seed: Chooser(lambda view, moves, sample: 1 / 0),
                "seedless": lambda: None,
                "mute": lambda seed: object(),
            }
        """,
    )


def test_a_plugins_bot_plays_only_in_games_that_name_the_plugin(club, choice):
    game = bh.new_game("exhibition", expansions=[club], seed=1)
    assert bot_names(game.table.ruleset)[:4] == ["random", "greedy", "search", "Last"]
    assert choice("last", game) == str(game.legal_moves()[-1])
    with pytest.raises(bh.SetupError, match="did you mean 'Last'"):
        make_bot("lost", 0, game.table.ruleset)
    with pytest.raises(bh.SetupError, match="unknown bot"):
        make_bot("Last", 0, BASE)


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("cheat", "not one of its moves"),
        ("talker", "return the Move itself"),
        ("crash", "ZeroDivisionError"),
        ("seedless", "could not be made"),
        ("mute", "has no method choose"),
    ],
)
def test_a_faulty_bot_is_blamed_on_its_plugin(name, fault, club):
    game = bh.new_game("exhibition", expansions=[club], seed=1)
    with pytest.raises(bh.PluginError, match=f"'{name}' of plugin 'club'.*{fault}"):
        ask(make_bot(name, 0, game.table.ruleset), game, 0)


@pytest.mark.parametrize("name", ["greedy", "Random", "search:9"])
def test_a_plugin_cannot_take_a_built_in_name(name, house_rule):
    thief = house_rule("thief", f"def bh_bots(): return {{{name!r}: print}}")
    with pytest.raises(bh.PluginError, match=r"plugin 'thief' takes the name of a built-in"):
        make_bot("random", 0, bh.ruleset([thief]))


MINE = """
from pathlib import Path

Path("imported").touch()

class Last:
    def __init__(self, seed):
        pass

    def choose(self, view, moves, sample):
        return moves[-1]

weights = [1]
"""


@pytest.fixture
def mine(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", sys.path[:])
    (tmp_path / "my_bots.py").write_text(MINE)
    (tmp_path / "far away").mkdir()
    (tmp_path / "far away" / "entry.py").write_text("from my_neighbour import Last")
    (tmp_path / "far away" / "my_neighbour.py").write_text(MINE)
    (tmp_path / "broken.py").write_text("raise SystemExit('no weights')")
    yield tmp_path
    for module in ("my_bots", "my_neighbour"):
        sys.modules.pop(module, None)


@pytest.mark.parametrize("path", ["my_bots:Last", " my_bots.py:Last", "far away/entry.py:Last"])
def test_an_import_path_runs_code_only_where_it_is_allowed(path, mine):
    with pytest.raises(bh.SetupError, match="unknown bot"):
        make_bot(path, 0, BASE)
    assert not (mine / "imported").exists()
    game = bh.new_game("exhibition", seed=1)
    assert ask(make_bot(path, 0, BASE, imports=True), game, 0) == game.legal_moves()[-1]
    assert (mine / "imported").exists()


@pytest.mark.parametrize(
    ("path", "message"),
    [
        ("my_bots:last", "did you mean 'Last'"),
        ("my_bots.py", "as in 'my_bots.py:MyBot'"),
        ("my_bots", "or a path such as my_module:MyBot"),
        ("my_bots:weights", "must be a class, or a function"),
        ("my_bots:Last.choose", "could not be made from a seed"),
        ("my_bot:Last", "No module named 'my_bot'"),
        ("missing.py:Last", "No such file"),
        ("broken.py:Last", "no weights"),
        ("search:many", "from 1 to 1,000,000"),
        ("serch:50", "did you mean 'search'"),
        (lambda seed: Path("weights.npz").read_bytes(), "No such file.*weights.npz"),
        (RandomBot(0), "give the class RandomBot"),
    ],
)
def test_bad_import_paths(path, message, mine):
    with pytest.raises(bh.Error, match=message):
        make_bot(path, 0, BASE, imports=True)
