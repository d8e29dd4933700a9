"""Saving what plugins remember, from one version of a plugin to the next."""

import json

import pytest

import bh2045_core as bh

FIRST = """
class Tally(bh.Memory):
    kind = "tally"
    public = True
    turns: int

def bh_after_turn(table):
    table.remember(Tally(table.sides[0].cards_played))
"""
SECOND = """
class Renamed(bh.Memory):
    kind = "tally"
    public = True
    version = 2
    half_innings: tuple[int, ...]

    @classmethod
    def migrate(cls, fields, version):
        return {"half_innings": [fields["turns"], version]}

def bh_after_turn(table):
    table.remember(Renamed((9,)))
"""
EVERY_TYPE = """
import enum

class Mood(enum.Enum):
    GLAD = "glad"

class Inner(bh.Value):
    hit: bh.Hit | None

class Everything(bh.Memory):
    card: bh.Card | None
    pairs: tuple[tuple[int, str], ...]
    seats: frozenset[int]
    share: float
    mood: Mood
    inner: tuple[Inner, ...]
    move: bh.Move
    action: bh.Action
    either: int | str

def bh_after_turn(table):
    inner = Inner(bh.Hit.WALK), Inner(None)
    table.remember(Everything(
        table.sides[0].card, ((1, "a"),), frozenset([7, 2]), 0.5, Mood.GLAD, inner,
        bh.Move("cancel", ("1",)), bh.Action("clutch", ("1B",), "home"), "3",
    ))
"""


@pytest.fixture
def plugin(tmp_path):
    def load(source):
        (tmp_path / "counter.py").write_text(f"import bh2045_core as bh\n{source}")
        return bh.load_plugin(tmp_path / "counter.py")

    return load


@pytest.fixture
def save_with(plugin, played):
    return lambda source: bh.dumps(played("exhibition", 7, expansions=[plugin(source)]))


def test_a_file_plugin_must_be_passed_in_and_spare_ones_are_ignored(save_with, plugin, played):
    save = save_with(FIRST)
    with pytest.raises(bh.PluginError, match="'counter': pass it in `plugins`"):
        bh.loads(save)
    assert bh.dumps(bh.loads(save, [plugin(FIRST), "errors"])) == save
    assert bh.loads(bh.dumps(played(moves=1)), [plugin(FIRST)]).view(0).expansions == ()


def test_a_memory_is_stored_by_name_and_migrated_to_a_renamed_class(save_with, plugin):
    save = save_with(FIRST)
    [stored] = json.loads(save)["match"]["table"]["memory"]
    assert stored["value"] == {"$type": "counter/memory/tally", "$version": 1, "turns": 3}
    [note] = bh.loads(save, [plugin(SECOND)]).view(0).notes
    assert note.value.half_innings == (3, 1)


@pytest.mark.parametrize(
    ("writer", "reader", "cause"),
    [
        (SECOND, FIRST, "newer version of its plugin"),
        (
            FIRST,
            FIRST.replace("public", "version = 2\n    public"),
            "cannot migrate from version 1",
        ),
        (FIRST, SECOND.replace('"turns"', '"oops"'), "tally cannot be read: KeyError"),
        (FIRST, FIRST.replace('"tally"', '"count"'), "'counter' has no 'counter/memory/tally'"),
        (FIRST, FIRST.replace("turns:", "innings:"), "counter/memory/tally"),
    ],
    ids=["newer", "no migration", "broken migration", "renamed", "changed without a version"],
)
def test_a_memory_that_cannot_be_read_names_its_plugin(save_with, plugin, writer, reader, cause):
    save = save_with(writer)
    with pytest.raises(bh.PluginError, match=cause):
        bh.loads(save, [plugin(reader)])


def test_every_type_of_field_survives(plugin, played):
    game = played("exhibition", 7, expansions=[plugin(EVERY_TYPE)])
    [note] = bh.loads(bh.dumps(game), [plugin(EVERY_TYPE)]).view(bh.REFEREE).notes
    assert (note,) == game.view(bh.REFEREE).notes
    assert json.loads(json.dumps(bh.unstructure(note)))["value"]["seats"] == [2, 7]


@pytest.mark.parametrize(
    "source",
    [
        "def bh_after_turn(table):\n    class Tally(bh.Memory): pass\n    table.remember(Tally())",
        FIRST.replace("table.sides[0].cards_played", "print"),
        FIRST.replace("table.sides[0].cards_played", "'three'"),
        FIRST.replace("table.sides[0].cards_played", "None"),
        FIRST.replace("turns: int", "turns: tuple").replace("[0].cards_played", "[0].card"),
    ],
    ids=["a local class", "a function", "text for a number", "None for a number", "a bare tuple"],
)
def test_state_that_would_not_load_is_refused_when_saving(save_with, source):
    with pytest.raises(bh.PluginError, match=r"(?i)tally cannot be saved"):
        save_with(source)


def test_the_field_that_would_not_load_is_named(save_with):
    with pytest.raises(bh.PluginError, match="the field 'turns': expected str, not int"):
        save_with(FIRST.replace("turns: int", "turns: str"))


def test_text_in_place_of_an_equal_enum_is_saved(save_with, plugin):
    source = FIRST.replace("turns: int", "turns: bh.Hit").replace(
        "table.sides[0].cards_played", "'HR'"
    )
    assert bh.loads(save_with(source), [plugin(source)]).view(0).notes[0].value.turns == "HR"


def test_loading_checks_a_plugins_invariants(save_with, plugin):
    invariant = """
def few(table):
    assert table.recall(Tally).turns < 3

def bh_invariants():
    return [bh.Invariant("few turns", few)]
"""
    save = save_with(FIRST)
    with pytest.raises(bh.FormatError, match="few turns"):
        bh.loads(save, [plugin(FIRST + invariant)])
    assert bh.loads(save_with(FIRST + invariant), [plugin(FIRST + invariant)]).to_act
    assert bh.loads(save, [plugin(FIRST + invariant.replace("< 3", "< 4"))]).to_act
