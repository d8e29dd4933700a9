"""The schema accepts what `unstructure` gives for any field of a plugin's."""

import collections
import enum
import json
from collections.abc import Sequence
from types import SimpleNamespace
from typing import Annotated, Any, Literal, NamedTuple, NewType

import attrs
import pytest
from jsonschema import Draft202012Validator

import bh2045_core as bh

Inches = NewType("Inches", int)
Untyped = collections.namedtuple("Untyped", "x y")


class Corner(enum.Enum):
    LEFT = (0, 1)


class Weather(enum.Flag):
    RAIN = 1
    WIND = 2


class Tree(NamedTuple):
    branches: "tuple[Tree, ...]"


class Shape(bh.Value):
    pass


class Circle(Shape):
    radius: float


@attrs.frozen
class View:
    """It has the name of one of the core's."""

    angle: int


FIELDS = [
    (tuple, (1, "a"), {}),
    (tuple[()], (), 1),
    (tuple[int, str], (1, "a"), ["a", 1]),
    (frozenset, frozenset([1]), 1),
    (frozenset[bh.Hit], frozenset([bh.Hit.WALK]), ["4B"]),
    (Sequence[int], (1, 2), ...),
    (object, 3, ...),
    (Any, (bh.PASS,), ...),
    (float, 2, "2"),
    (Inches, Inches(2), "2"),
    (Annotated[int, "inches"], 2, "2"),
    (Literal["a", bh.Hit.WALK], bh.Hit.WALK, "b"),
    (Corner, Corner.LEFT, [1, 0]),
    (Weather, Weather.RAIN | Weather.WIND, ...),
    (Untyped, Untyped(1, "a"), [1, "a"]),
    (Tree, Tree((Tree(()),)), {"branches": [1]}),
    (Shape, Circle(1.5), 1),
    (bh.Step, bh.stages.SET_UP, 1),
    (bh.Event, bh.events.Resigned(0), {}),
    (bh.SecretEvent | None, bh.events.Drew(0, ()), 1),
    (View, View(1), {"angle": "wide"}),
]


def no_cards():
    return []


def validator(cls, name):
    plugin = SimpleNamespace(name="odd", bh_cards=no_cards, Told=cls)
    schema = bh.json_schema([plugin])
    Draft202012Validator.check_schema(schema["$defs"][name])
    assert "sides" in schema["$defs"]["View"]["properties"]
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": schema["$defs"]})


@pytest.mark.parametrize(("kind", "value", "wrong"), FIELDS, ids=[str(f[0]) for f in FIELDS])
def test_a_field_of_any_type_fits(kind, value, wrong):
    class Odd(bh.Event):
        held: kind

    data, odd = bh.unstructure(Odd(value)), validator(Odd, "Odd")
    assert data == json.loads(json.dumps(data))
    odd.validate(data)
    assert wrong is ... or not odd.is_valid(data | {"held": wrong})


def test_an_event_may_have_the_name_of_a_definition_and_a_field_that_defaults_to_none():
    class KnownEvent(bh.Event):
        count: int = None

    validator(KnownEvent, "KnownEvent").validate(bh.unstructure(KnownEvent()))


def test_an_event_with_its_own_str_keeps_it_when_the_seats_are_named():
    class Rain(bh.Event):
        def __str__(self):
            return "It rains."

    assert bh.unstructure(Rain(), ["Ann", "Bo"])["text"] == "It rains."
