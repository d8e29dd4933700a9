import pytest

import bh2045_core as bh


def start(person, *seats, **rest):
    return person.start(*seats, **{"expansions": [], **rest})


def test_an_empty_request_starts_a_match_against_a_bot(ann):
    state = ann.ok("POST", "matches", json={})
    assert (state["title"], state["seat"], state["status"]) == ("Beginner", 0, "playing")
    assert [(p["kind"], p["bot"]) for p in state["players"]] == [
        ("person", None),
        ("bot", "greedy"),
    ]


def test_a_match_against_a_bot_ends_and_its_record_replays(ann):
    end = ann.play_out(start(ann))[-1]
    game = bh.replay(ann.send("GET", f"matches/{end['id']}/record").text)
    assert end["status"] == "over"
    assert end["view"] == bh.unstructure(game.view(0)) | {"decision": None}
    assert end["move_count"] == len(game.moves)


@pytest.mark.parametrize("mode", bh.ruleset().modes)
def test_every_mode_is_playable_with_every_expansion(ann, mode):
    [entry] = [
        m
        for m in ann.ok("POST", "catalogue", json={"expansions": []})["modes"]
        if m["name"] == mode
    ]
    options = {"turns": 2} | {o["name"]: 1 for o in entry["options"] if o["name"] == "series"}
    states = ann.play_out(
        ann.start(*["me"] * entry["seats"], mode=mode, expansions=["all"], options=options)
    )
    assert states[-1]["view"]["winner"] is not None
    assert all(state["tip"] for state in states[:-1])
