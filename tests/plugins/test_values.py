"""Events, steps and memories are attrs classes, with nothing left out."""

import inspect
import pickle
import pydoc
import sys

import attrs
import pytest

import bh2045_core as bh


class Tally(bh.Memory):
    count: int = attrs.field(default=0, validator=attrs.validators.ge(0))
    hits: tuple[bh.Hit, ...] = attrs.field(factory=tuple, converter=tuple)
    note: str = attrs.field(default="", kw_only=True)


class Pair(bh.Value):
    low: int
    high: int

    def __attrs_post_init__(self):
        if self.low > self.high:
            raise ValueError("out of order")


class Hits(bh.Event):
    hits: tuple[bh.Hit, ...]


class Whisper(bh.SecretEvent):
    word: str
    seat: int


def test_defaults_factories_converters_and_keywords_work():
    assert attrs.astuple(Tally()) == (0, (), "")
    assert Tally(1, [bh.Hit.SINGLE], note="x").hits == (bh.Hit.SINGLE,)


@pytest.mark.parametrize("make", [lambda: Tally(-5), lambda: Pair(2, 1)])
def test_validators_and_post_init_refuse(make):
    with pytest.raises(ValueError):
        make()


def test_help_and_the_signature_show_the_fields():
    assert list(inspect.signature(Tally).parameters) == ["count", "hits", "note"]
    assert "Pair(low: int, high: int)" in pydoc.render_doc(Pair, renderer=pydoc.plaintext)


def test_a_value_holds_what_it_was_given():
    assert type(Hits(("1B",)).hits[0]) is str
    assert Hits((bh.Hit.SINGLE,)).hits[0] is bh.Hit.SINGLE
    assert type(bh.events.ThreatsPlaced(0, ("1B",)).threats[0]) is str
    assert bh.events.ThreatsPlaced(0, (bh.Hit.SINGLE,)).threats[0] is bh.Hit.SINGLE


@pytest.mark.parametrize(
    "make",
    [
        lambda: Hits([]),
        lambda: Hits(([],)),
        lambda: Whisper(0, ["x"]),
        lambda: Tally(note={}),
        lambda: bh.events.Announced([]),
    ],
)
def test_a_list_is_refused_wherever_it_is(make):
    with pytest.raises(TypeError, match="never lists"):
        make()


def test_a_field_that_is_listed_again_keeps_its_place():
    assert Whisper(1, "psst").seat == 1


def test_a_value_is_frozen_and_can_be_pickled():
    with pytest.raises(attrs.exceptions.FrozenInstanceError):
        Tally().count = 1
    assert pickle.loads(pickle.dumps(Tally(2, note="x"))) == Tally(2, note="x")


def test_such_a_memory_is_saved_and_loaded(plugin):
    tally = Tally(2, [bh.Hit.DOUBLE], note="x")
    mine = plugin("mine", Tally=Tally, bh_anchor=lambda table: table.remember(tally))
    game = bh.loads(bh.dumps(bh.new_game(expansions=[mine])), [mine])
    assert game.table.recall(Tally) == tally


def test_an_async_step_is_refused():
    with pytest.raises(TypeError, match="async"):

        class Later(bh.Step):
            async def run(self, table): ...


DEFERRED = """
from typing import TYPE_CHECKING

import bh2045_core as bh

if TYPE_CHECKING:
    from bh2045_core import Card, Play, Table


class Outer(bh.Memory):
    inner: Inner
    card: Card


class Inner(bh.Value):
    count: int


def effect(play: Play) -> None: ...


def bh_keywords():
    return [bh.Keyword("idle", "do nothing", effect)]


def bh_anchor(table: Table) -> None:
    table.remember(Outer(Inner(1), table.ruleset.cards["ST-001"]))
"""


def test_annotations_may_be_deferred(tmp_path):
    future = "from __future__ import annotations" if sys.version_info < (3, 14) else ""
    (tmp_path / "deferred.py").write_text(future + DEFERRED)
    plugins = [bh.load_plugin(tmp_path / "deferred.py")]
    game = bh.loads(bh.dumps(bh.new_game(expansions=plugins)), plugins)
    [note] = game.view(bh.REFEREE).notes
    assert (note.value.inner.count, note.value.card.id) == (1, "ST-001")
