"""A card list, a single file and a package all work at once, with nothing to install."""

import gc
import pickle
import sys

import pytest

import bh2045_core as bh

HEADER = "id,name,type,cost,revenue,speed,pinch_hit,hits,action\n"
KEYWORD = """
import bh2045_core as bh

def bh_keywords():
    return [bh.Keyword("moonshot", "hit one", lambda play: bh.effects.hit(play, bh.Hit.HOME_RUN))]
"""
CARD = """
def bh_cards():
    return [bh.Card("MY-1", "Mine", cost=9, actions=[bh.Action("moonshot")])]
"""
PACKAGE = """
from pathlib import Path

import bh2045_core as bh
from .keywords import bh_keywords

def bh_cards():
    return bh.read_cards(Path(__file__).with_name("cards.csv"))
"""


def write(file, text):
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(text)
    return file


def card_list(file, action):
    return write(file, f"{HEADER}MY-1,Mine,robot,9,1,slow,no,,{action}\n")


@pytest.fixture(params=["card list", "file", "package", "project"])
def path(request, tmp_path):
    """The plugin `slugger` at each level. Its card MY-1 leads off with a home run."""
    if request.param == "card list":
        return card_list(tmp_path / "slugger.csv", "leadoff HR")
    if request.param == "file":
        return write(tmp_path / "slugger.py", KEYWORD + CARD)
    package = tmp_path / "src" / "bh2045_slugger"
    write(package / "__init__.py", PACKAGE)
    write(package / "keywords.py", KEYWORD)
    card_list(package / "cards.csv", "moonshot")
    return package if request.param == "package" else tmp_path


def test_its_card_works(path, about_to_play):
    plugin = bh.load_plugin(path)
    assert plugin.name == "slugger"
    game = about_to_play("MY-1", [plugin])
    game.play("play MY-1")
    assert game.table.sides[0].runs == 1
    assert "MY-1" not in bh.cards("all")


def test_saves_and_records_need_it_handed_over(path, about_to_play, finish):
    game = finish(about_to_play("MY-1", [bh.load_plugin(path)]))
    for read, text in (bh.loads, bh.dumps(game)), (bh.replay, game.record()):
        assert read(text, plugins=[bh.load_plugin(str(path))]).results == game.results
        with pytest.raises(bh.PluginError, match="slugger"):
            read(text)


def test_it_can_be_pickled_to_a_fresh_process(path, about_to_play, machine):
    plugin, python = bh.load_plugin(path), machine()
    (python.folder / "sent").write_bytes(pickle.dumps((plugin, about_to_play("MY-1", [plugin]))))
    if path.is_file():
        path.unlink()
    printed = python.run("""
        import pickle
        plugin, game = pickle.load(open("sent", "rb"))
        game.play("play MY-1")
        print(game.table.sides[0].runs, match([plugin]).is_over)
    """)
    assert printed == "1 True"


def test_loading_it_twice_is_no_clash(path):
    assert len(bh.ruleset([bh.load_plugin(path), bh.load_plugin(path)]).plugins) == 1


def test_an_edit_shows_at_the_next_load_and_spares_the_old_plugin(path):
    old = bh.load_plugin(path)
    file = path if path.is_file() else next(path.rglob("cards.csv"))
    assert bh.cards([old])["MY-1"].name == "Mine"
    write(file, file.read_text().replace("Mine", "Ours"))
    assert bh.cards([bh.load_plugin(path)])["MY-1"].name == "Ours"
    assert bh.cards([old])["MY-1"].name == "Mine"


def test_a_card_list_uses_an_unnamed_expansions_keywords_without_its_cards(tmp_path):
    plugin = bh.load_plugin(card_list(tmp_path / "mine.csv", "closer if home; magna-glove"))
    assert bh.cards([plugin]).keys() - bh.cards().keys() == {"MY-1"}


def test_a_card_list_uses_the_keywords_of_other_plugins_in_its_game(tmp_path):
    cards = bh.load_plugin(card_list(tmp_path / "mine.csv", "moonshot"))
    keywords = bh.load_plugin(write(tmp_path / "words.py", KEYWORD))
    assert "hit one" in bh.cards([cards, keywords])["MY-1"].text.lower()
    with pytest.raises(bh.Error, match=r"mine\.csv.*row 2.*moonshot"):
        bh.cards([cards])


@pytest.mark.parametrize(
    ("source", "reason"),
    [("\n\n1 / 0", "ZeroDivisionError.*line 3"), ("def (", "SyntaxError"), ("exit()", "Exit")],
)
def test_a_file_that_fails_says_where(source, reason, tmp_path):
    with pytest.raises(bh.PluginError, match=f"'mine'.*{reason}"):
        bh.load_plugin(write(tmp_path / "mine.py", source))


def test_a_file_without_hooks_is_refused(tmp_path):
    with pytest.raises(bh.PluginError, match=r"'mine'.*bh_"):
        bh.ruleset([bh.load_plugin(write(tmp_path / "mine.py", "def cards(): ..."))])


@pytest.mark.parametrize("name", ["missing.py", "missing.csv", "sheet.pdf", "."])
def test_a_path_that_holds_no_plugin_is_named(name, tmp_path):
    write(tmp_path / "sheet.pdf", "")
    with pytest.raises(bh.PluginError) as raised:
        bh.load_plugin(tmp_path / name)
    assert str(tmp_path / name) in str(raised.value)


def test_a_file_does_not_hide_the_module_of_its_name(tmp_path):
    import json

    bh.load_plugin(write(tmp_path / "json.py", KEYWORD))
    assert __import__("json") is json


@pytest.mark.parametrize("bad", ["~no-such-user/rule.py", "x" * 5000 + ".py", "a\0.py"], ids=len)
def test_a_path_that_cannot_exist_is_a_plugin_error(bad):
    with pytest.raises(bh.PluginError, match="no such file"):
        bh.load_plugin(bad)


def test_loading_an_edited_package_leaves_older_games_fit_to_save(tmp_path):
    package = tmp_path / "bh2045_reloaded"
    source = "from .state import Mark\ndef bh_anchor(table): table.remember(Mark())\n"
    write(package / "state.py", "import bh2045_core as bh\nclass Mark(bh.Memory): public = True\n")
    write(package / "__init__.py", source)
    old = bh.load_plugin(package)
    write(package / "__init__.py", source + "# Edited.\n")
    new = bh.load_plugin(package)
    assert new is not old
    for plugin in old, new:
        game = bh.new_game(expansions=[plugin], seed=1)
        assert bh.loads(bh.dumps(game), [plugin]).view(0) == game.view(0)


def test_reloading_lets_go_of_old_modules_but_not_of_one_in_use(tmp_path):
    file, first = tmp_path / "edited.py", None
    for number in range(200):
        file.write_text(
            "import bh2045_core as bh\n"
            "class Note(bh.Memory):\n    number: int\n"
            f"def bh_anchor(table): table.remember(Note({number}))"
        )
        game = bh.new_game("exhibition", expansions=[bh.load_plugin(file)])
        first = first or game
    gc.collect()
    assert sum(name.startswith("bh2045_file_edited") for name in sys.modules) < 50
    assert pickle.loads(pickle.dumps(first)).view(bh.REFEREE) == first.view(bh.REFEREE)
