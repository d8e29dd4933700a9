"""The companion's routes, and its records at the table."""

import pytest

import bh2045_core as bh

MATCH = {"mode": "exhibition", "expansions": [], "options": {"turns": 2, "buy_row": 1}, "seat": 1}


def test_only_the_hand_that_was_entered_is_reviewed_or_shown(ann, witness):
    entries = witness("exhibition", 1, 5, options=MATCH["options"]).tell_all().entries
    end = ann.ok("POST", "companion", json={**MATCH, "entries": entries})
    assert (end["question"], end["entries"]) == (None, list(entries))
    state = ann.ok("POST", "records", content=end["record"])
    assert {move["seat"] for move in ann.get(state, "/review")["moves"]} == {1}
    moves = bh.replay(end["record"]).moves
    first_turn = next(number for number, (_, move) in enumerate(moves) if move.verb == "play")
    assert ann.get(state, "/positions/1")["last_move"]["seat"] is None
    assert ann.get(state, f"/positions/{first_turn}", seat=0)["view"]["sides"][0]["hand"] == []
    assert ann.get(state, f"/positions/{first_turn}", seat=1)["view"]["sides"][1]["hand"]


@pytest.mark.parametrize(
    ("path", "change", "code"),
    [
        ("", {"entries": ["<zzz>"]}, "illegal"),
        ("", {"entries": ["1"] * 5001}, "bad-input"),
        ("", {"seat": 7}, "bad-input"),
        ("", {"teams": ["Nowhere"]}, "bad-input"),
        ("/hints", {}, "not-now"),
    ],
)
def test_bad_requests_are_refused(ann, path, change, code):
    assert ann.send("POST", f"companion{path}", json=MATCH | change).json()["code"] == code
