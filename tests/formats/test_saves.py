import json
import random
import sys

import pytest

import bh2045_core as bh
from bh2045_core.files.saves.envelope import DEPTH_LIMIT, seal
from bh2045_core.files.text import SAVE_LIMIT


@pytest.fixture(scope="module")
def save(played):
    return bh.dumps(played("expert", 5, expansions=["errors"]))


def resealed(save, path, value):
    """Edit a save as somebody would who knows how its checksum is made."""
    match = place = json.loads(save)["match"]
    *parents, last = [int(key) if key.lstrip("-").isdigit() else key for key in path.split(".")]
    for key in parents:
        place = place[key]
    place[last] = value(place[last]) if callable(value) else value
    return seal(match)


def test_a_save_names_its_format_and_plugins_and_lists_its_moves(save):
    document = json.loads(save)
    assert (document["format"], document["version"]) == ("bh2045-save", 3)
    assert document["match"]["expansions"] == ["errors"]
    moves = [f"{entry['seat']}: {entry['move']}" for entry in document["match"]["history"][1:]]
    assert moves == bh.loads(save).record().splitlines()[-5:]
    assert "bh2045_" not in save, "a class path is stored"


def test_a_save_may_be_reindented_and_saved_in_any_encoding(save, saved_oddly):
    file = saved_oddly(json.dumps(json.loads(save), indent=1, sort_keys=True), "save.json")
    assert bh.dumps(bh.loads(bh.read_text(file))) == bh.dumps(bh.loads(file.read_bytes())) == save


def test_a_truncated_save_is_refused(save):
    for length in [*range(0, len(save), 97), len(save) - 1]:
        with pytest.raises(bh.FormatError, match=r"cut short|empty"):
            bh.loads(save[:length])


def test_a_change_to_any_character_is_refused(save):
    for place in [*range(130), *range(130, len(save), 53)]:
        edited = save[:place] + ("8" if save[place] == "7" else "7") + save[place + 1 :]
        with pytest.raises(bh.FormatError):
            bh.loads(edited)


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"version": 4}, "version 4, which is newer"),
        ({"version": "1"}, "no valid format version"),
        ({"version": True}, "no valid format version"),
        ({"format": "chess"}, "not a bh2045 save"),
        ({"checksum": None}, "edited or damaged"),
        ({"match": {}}, "edited or damaged"),
        ({"winner": 0}, "'winner' is no part"),
    ],
)
def test_a_wrong_envelope_gives_the_cause(save, change, cause):
    with pytest.raises(bh.FormatError, match=cause):
        bh.loads(json.dumps(json.loads(save) | change))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        *[(text, "not a bh2045 save") for text in ("{}", "[]", "null", "<html>")],
        ("mode: solo\nseed: 1", "replay"),
        (b"\x89PNG\0\0", "not a text file"),
        (b"\x80\x04K.", "not a text file"),
        (None, "expected text"),
        ('{"version": ' + "9" * 10_000 + "}", "not JSON"),
        ("[" * 100_000, f"limit of {DEPTH_LIMIT}"),
        ('{"a":' * 100_000, f"limit of {DEPTH_LIMIT}"),
        ('{"a\\"]]]":' * (DEPTH_LIMIT + 1), f"limit of {DEPTH_LIMIT}"),
        *[(seal(match), "damaged") for match in (None, [], {}, "x")],
    ],
    ids=lambda text: str(text)[:12],
)
def test_what_is_no_save_is_refused(text, cause):
    with pytest.raises(bh.FormatError, match=cause):
        bh.loads(text)


def test_the_size_limit_is_far_above_a_tournament_and_is_kept(played, save):
    assert len(bh.dumps(played("tournament", expansions="all"))) * 40 < SAVE_LIMIT
    with pytest.raises(bh.FormatError, match="larger than the limit"):
        bh.loads(save + " " * SAVE_LIMIT)


def test_a_save_opens_and_plays_on_when_its_moves_no_longer_replay(save):
    game, real = bh.loads(resealed(save, "history.1.move", "bunt")), bh.loads(save)
    for each in (game, real):
        each.play(each.legal_moves()[0])
        each.undo()
    with pytest.raises(bh.IllegalMove, match="cannot undo"):
        game.undo()
    assert game.view(bh.REFEREE) == real.view(bh.REFEREE)


@pytest.mark.parametrize(
    ("path", "value", "cause"),
    [
        ("table.market.deck", lambda deck: [deck[1], *deck[1:]], "in two places"),
        ("table.market.deck", lambda deck: deck[1:], "began with"),
        ("table.market.deck.0", "FA-999", "unknown card"),
        ("table.sides", lambda sides: sides[:1], "seats"),
        ("table.sides.0.runs", -1, "negative"),
        ("table.sides.0.runs", "3", "expected int"),
        ("table.sides.0.automatic", True, "not played as"),
        ("table.sides.0.bases", ["fast"] * 4, "damaged"),
        ("table.sides.0", lambda side: {**side, "luck": 1}, "luck"),
        ("table.sides.0.trail.batches", {}, "never went there"),
        ("table.mode", "chess", "unknown mode"),
        ("table.options.buy_row", -5, "buy_row"),
        ("table.asked", [], "over or wait"),
        ("table.asked.0.seat", 5, "seat"),
        ("table.agenda", [], "nothing follows"),
        ("table.agenda.0.$type", "event/resigned", "no Step"),
        ("table.sealed", {"1": "pass"}, "secret moves"),
        ("table.results", [{"stage": "", "seats": [0, 1], "runs": [1], "winner": 0}], "its runs"),
        ("history", [], "damaged"),
        ("history.0.events.0.seat", 9, "seat that does not exist"),
        ("history.1.move", "", "empty"),
        ("decisions", [0], "decisions"),
        ("setup.seed", "x", "seed"),
        ("setup.teams.0", "Atlantis", "unknown team"),
    ],
)
def test_loading_checks_what_a_new_checksum_would_let_through(save, path, value, cause):
    with pytest.raises(bh.FormatError, match=cause):
        bh.loads(resealed(save, path, value))


def test_nothing_that_a_file_names_is_imported_or_run(save, tmp_path, monkeypatch):
    (tmp_path / "uninvited.py").write_text("open(__file__ + '.ran', 'w').close()")
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.chdir(tmp_path)
    for name in ("uninvited", "uninvited.py", str(tmp_path / "uninvited.py"), "uninvited:Step"):
        for key in ("expansions", "plugins"):
            with pytest.raises(bh.PluginError, match="needs the plugin"):
                bh.loads(resealed(save, key, [name]))
            with pytest.raises(bh.PluginError, match="needs the plugin"):
                bh.replay(f"mode: solo\nseed: 1\n{key}: {name}")
        with pytest.raises(bh.FormatError, match="no Step"):
            bh.loads(resealed(save, "table.agenda.0.$type", name))
    assert "uninvited" not in sys.modules
    assert not list(tmp_path.glob("*.ran"))


def places(data, path=()):
    """Every place in some JSON, but only the first few of a long list of cards or events."""
    keys = list(data) if isinstance(data, dict) else range(len(data))
    for key in keys[:3] if len(keys) > 12 and isinstance(data, list) else keys:
        yield data, key, (*path, key)
        if isinstance(data[key], dict | list):
            yield from places(data[key], (*path, key))


@pytest.mark.parametrize(
    ("mode", "moves", "expansions"),
    [("standard", 3, ()), ("solo", 20, "all"), ("hot-pepper", 1, "all"), ("tournament", 22, "all")],
)
def test_a_fuzzed_save_is_refused_or_can_be_played(played, mode, moves, expansions):
    save, dice = bh.dumps(played(mode, moves, expansions=expansions)), random.Random(mode)
    junk = [None, True, -1, 0, 1, 3, 10**30, 1.5, "", "x", "FA-061", [], {}, [0], [[]], "delete"]
    opened = 0
    for _ in range(100):
        match = json.loads(save)["match"]
        parent, key, path = dice.choice(list(places(match)))
        parent[key] = dice.choice(junk)
        if parent[key] == "delete":
            del parent[key]
        try:
            game = bh.loads(seal(match))
        except (bh.FormatError, bh.PluginError):
            continue
        opened += 1
        json.dumps(bh.unstructure([game.view(0), game.events(0)]))
        assert bh.loads(bh.dumps(game)).view(0) == game.view(0)
        # No check can tell whether well-formed steps to come, or a plugin's memory, make sense.
        if "agenda" not in path and "memory" not in path:
            for each in (game.sample(0, 1), game):
                for _ in range(40):
                    if not each.is_over:
                        each.play(dice.choice(each.legal_moves()))
    assert 0 < opened < 35


def test_an_event_that_is_known_from_another_save_is_still_checked(played):
    bh.loads(bh.dumps(played("tournament", 5)))
    save = bh.dumps(played("standard", 5))
    for _ in range(2):
        for seat, cause in ((3, "seat that does not exist"), (False, "expected int")):
            event = {"$type": "event/lineup-shuffled", "seat": seat, "size": 15}
            with pytest.raises(bh.FormatError, match=cause):
                bh.loads(resealed(save, "history.0.events.1", event))


@pytest.mark.parametrize("text", ["", "]" * 99, '"', "\\", '\\"]]', "é\ud800"])
def test_no_text_hides_how_deep_a_save_is(text):
    deep = "[" * DEPTH_LIMIT + "]" * DEPTH_LIMIT
    with pytest.raises(bh.FormatError, match="deeper than the limit"):
        bh.loads(f'{{"a":{json.dumps(text)},"b":{deep}}}')


@pytest.mark.parametrize("name", ["[" * 99, '"' + "{" * 98, '\\"' + "[" * 97])
def test_brackets_in_a_name_do_not_make_a_save_deep(name):
    team = bh.Team(name, [card.id for card in bh.ruleset().teams["Boston"]])
    save = bh.dumps(bh.new_game(seed=1, teams=[team, None]))
    for text in (save, json.dumps(json.loads(save), indent=1)):
        assert bh.loads(text).table.sides[0].name == name
