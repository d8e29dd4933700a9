"""Views, events, moves and cards as JSON, and the schema that describes them."""

import json
from pathlib import Path

import pytest
from jsonschema import Draft202012Validator

import bh2045_core as bh

SCHEMA = bh.json_schema("all")
STORED = Path(__file__).parents[2] / "docs" / "schema.json"


def closed(schema):
    """Clients must allow for new fields, but today's output has none that the schema omits."""
    return {**schema, "additionalProperties": False} if "properties" in schema else schema


DEFINITIONS = {name: closed(schema) for name, schema in SCHEMA["$defs"].items()}


def validator(name):
    return Draft202012Validator({"$ref": f"#/$defs/{name}", "$defs": DEFINITIONS})


def as_json(value):
    data = bh.unstructure(value)
    assert repr(json.loads(json.dumps(data))) == repr(data), "not plain data"
    return data


def test_the_schema_is_valid_and_the_stored_one_is_current():
    Draft202012Validator.check_schema(SCHEMA)
    assert json.loads(STORED.read_text()) == SCHEMA, "run tests/data/add_samples.py"


def test_views_fit_the_schema(landmarks):
    for number, game in enumerate(landmarks):
        if number % 5 == 0 or game.is_over:
            validator("View").validate(as_json(game.view(game.to_act[0] if game.to_act else None)))


def test_the_referees_view_fits_the_schema():
    data = as_json(bh.new_game(expansions=["ballparks"], seed=1).view(bh.REFEREE))
    Draft202012Validator(SCHEMA).validate(data)
    assert data["seat"] == "referee"


def test_events_fit_the_schema_and_are_sentences(landmarks):
    last = landmarks[-1]
    for event in {e.kind: e for e in (*last.events(bh.REFEREE), *last.events(None))}.values():
        data = as_json(event)
        validator(type(event).__name__).validate(data)
        assert {"$ref": f"#/$defs/{type(event).__name__}"} in DEFINITIONS["Event"]["anyOf"]
        assert (data["kind"], data["text"]) == (event.kind, str(event))
        assert data["text"][0].isupper() and data["text"].endswith(".")


def test_no_two_events_share_a_kind():
    names = [each["$ref"].split("/")[-1] for each in DEFINITIONS["KnownEvent"]["anyOf"]]
    kinds = {DEFINITIONS[name]["properties"]["kind"]["const"] for name in names}
    assert len(kinds) == len(names) > len(bh.events.__all__)


def test_an_unknown_kind_of_event_fits_but_a_known_one_must_be_whole():
    events = Draft202012Validator({"$ref": "#/$defs/Event", "$defs": SCHEMA["$defs"]})
    assert events.is_valid({"kind": "rain-delay", "text": "It rains.", "minutes": 5})
    assert not events.is_valid({"kind": "rain-delay"})
    assert not events.is_valid({"kind": "batted", "text": "Seat 0 singles."})


def test_every_field_is_described():
    fields = [(n, f, s) for n, d in DEFINITIONS.items() for f, s in d.get("properties", {}).items()]
    assert [(name, field) for name, field, schema in fields if not schema.get("description")] == []
    assert DEFINITIONS["View"]["properties"]["mode"]["description"] == "The mode's name."


def test_a_tuple_has_the_items_that_generators_of_types_read():
    bases = DEFINITIONS["SideView"]["properties"]["bases"]
    assert bases["items"] == {"anyOf": [{"$ref": "#/$defs/Speed"}, {"type": "null"}]}
    assert bases["minItems"] == bases["maxItems"] == 3
    assert '"items": false' not in json.dumps(SCHEMA)


def test_the_seats_are_named_in_the_text_of_events():
    events = [bh.events.BuyingStarted(1), [bh.events.Resigned(0)]]
    first, [second] = bh.unstructure(events, names=["Ann", "Bo"])
    assert (first["text"], second["text"]) == ("It is the turn of Bo to buy.", "Ann resigns.")
    assert bh.unstructure(events)[0]["text"] == "It is the turn of seat 1 to buy."


def test_a_box_score_fits_the_schema(landmarks):
    validator("BoxScore").validate(as_json(bh.box_score(landmarks[-1].events(None))))


def test_cards_fit_the_schema():
    rules = bh.ruleset("all")
    for name, cards in (("Card", rules.cards), ("SpecialCard", rules.special_cards)):
        for card in as_json(cards).values():
            validator(name).validate(card)
    assert as_json(rules.cards["FA-062"]) == {
        "id": "FA-062",
        "title": "",
        "name": "Peewee Rizzuto",
        "team": "Texas",
        "type": "natural",
        "cost": 4,
        "revenue": 1,
        "speed": "fast",
        "pinch_hit": True,
        "hits": ["1B"],
        "actions": [{"keyword": "glove", "args": [], "condition": None}],
        "text": rules.cards["FA-062"].text,
    }


@pytest.mark.parametrize("change", [{"runs": "3"}, {"bases": [None]}, {"threats": ["4B"]}])
def test_the_schema_refuses_wrong_data(change):
    view = as_json(bh.new_game(seed=1).view(0))
    view["sides"][0] |= change
    assert not Draft202012Validator(SCHEMA).is_valid(view)


def test_live_state_is_refused_since_it_holds_secrets():
    game = bh.new_game(seed=1)
    for thing in (game, game.table, game.table.sides[0], game.table.chance, [game.table.market]):
        with pytest.raises(TypeError, match="not a view"):
            bh.unstructure(thing)


def test_the_data_is_the_callers_to_change():
    card = next(card for card in bh.cards().values() if card.actions and card.actions[0].args)
    before, data = json.dumps(bh.unstructure(card)), bh.unstructure(card)
    for part in (data["hits"], data["actions"][0]["args"], data["actions"][0], data):
        part.clear()
    assert json.dumps(bh.unstructure(card)) == before
