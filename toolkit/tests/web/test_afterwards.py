import random

import pytest

import bh2045_core as bh


@pytest.fixture(scope="module")
def game():
    game, chance = bh.new_game("standard", seed=5, options={"series": 1}), random.Random(5)
    while not game.is_over:
        game.play(chance.choice(game.legal_moves()))
    return game


@pytest.fixture(scope="module")
def opened(server, game):
    return server.person().ok("POST", "records", content=game.record())


def test_a_record_opens_and_downloads_again(stranger, game, opened):
    assert (opened["status"], opened["view"]["winner"]) == ("opened", game.winner)
    download = stranger.send("GET", f"matches/{opened['id']}/record")
    assert download.text == game.record()
    assert download.headers["content-disposition"].startswith('attachment; filename="bh2045-stand')


def test_a_replay_steps_through_every_position(stranger, game, opened):
    again = bh.new_game("standard", seed=5, options={"series": 1})
    assert stranger.get(opened, "/positions/0")["last_move"] is None
    for number, (seat, move) in enumerate(game.moves, 1):
        decision = again.pending(seat)
        again.play(move, seat)
        state = stranger.get(opened, f"/positions/{number}", seat=1)
        assert state["view"] == bh.unstructure(again.view(1))
        assert state["last_move"]["label"] == decision.labels[decision.moves.index(move)]
        assert state["move_count"] == len(game.moves)
    for place in ("-1", len(game.moves) + 1):
        assert "numbered from 0" in stranger.refused(
            "GET", f"matches/{opened['id']}/positions/{place}"
        )
    assert "422" in stranger.refused("GET", f"matches/{opened['id']}/positions/0?seat=2")


def test_a_resignation_is_the_last_move_of_a_replay(ann):
    end = ann.post(ann.start("me", "friend"), "/resignation")
    assert ann.get(end, "/positions/1")["last_move"] == {"seat": 0, "label": "Resign"}


def test_the_box_score_adds_up(stranger, game, opened):
    scores = stranger.get(opened, "/box-score")
    assert len(scores["games"]) == len(game.results)
    runs = sum(sum(result.runs) for result in game.results)
    assert sum(side["runs"] for side in scores["match"]["sides"]) == runs


def test_the_review_marks_each_seats_worst_moves(stranger, game, opened):
    review = stranger.get(opened, "/review")
    for judged in review["moves"]:
        seat, move = game.moves[judged["number"]]
        assert (judged["seat"], judged["played"]["move"]) == (seat, str(move))
        assert judged["best"]["label"]
        assert judged["in_game"] == (judged["kind"] not in ("buy", "buy-order", "demote", "keep"))
    for seat in (0, 1):
        own = sorted((m for m in review["moves"] if m["seat"] == seat), key=lambda m: -m["loss"])
        assert own[0]["worst"]
        assert not any(each["worst"] for each in own[3:])
    assert stranger.get(opened, "/review") == review


def test_an_unfinished_record_can_be_looked_at_but_not_played(ann):
    state = ann.ok("POST", "records", content="> Mode: Exhibition\r\n> seed: 1\r\n")
    assert (state["status"], state["my_seats"], state["move_count"]) == ("opened", [], 0)
    move = {"move": "pass", "decision": 0}
    assert "403" in ann.refused("POST", f"matches/{state['id']}/moves", json=move)
    assert "409" in ann.refused("POST", f"matches/{state['id']}/rematch")


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ("mode: exhibition\nseed: 1\n\0", "NUL character"),
        ("Dear all", "This is not a bh2045 record"),
        ("mode: exhibition\nseed: 1\n\n0: buy FA-067\n", "Line 4"),
    ],
)
def test_a_bad_record_is_refused_with_its_cause(ann, record, message):
    refusal = ann.refused("POST", "records", content=record)
    assert refusal.startswith("422 bad-input")
    assert message in refusal
