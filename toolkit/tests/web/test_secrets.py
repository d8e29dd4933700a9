import random
import sqlite3
from contextlib import closing
from secrets import token_hex

import pytest

import bh2045_core as bh

ANN, BOB = token_hex(16), token_hex(16)
LOOKS = ("", "/piles", "/reference", "/box-score", "/previews", "/hints", "/record", "/review")

LEAKY = """
import bh2045_core as bh


def bh_forbid(table, decision, move):
    if table.sides[0].in_play or table.sides[1].in_play:
        raise ValueError(f"the hands are {[side.hand for side in table.sides]}")


class Leaky:
    def __init__(self, seed): pass

    def choose(self, view, moves, sample):
        raise ValueError(f"my hand is {view.sides[view.seat].hand}")


def bh_bots():
    return {"leaky": Leaky}
"""


def first_of_each_kind():
    """Yield positions at which seat 0 is asked, one for each kind of decision in a match."""
    game, chance, met = bh.new_game(expansions="all", seed=3), random.Random(3), set()
    while not game.is_over:
        seat = game.to_act[-1]
        if seat == 0 and (kind := game.pending(0).kind) not in met:
            met.add(kind)
            yield game
        game.play(chance.choice(game.legal_moves(seat)), seat)


def all_replies(person, match):
    replies = [person.send("GET", f"matches/{match}{part}") for part in LOOKS]
    decision = replies[0].json()["view"]["decision"] or {"id": 0}
    move = {"move": "play FA-067", "decision": decision["id"]}
    replies.append(person.send("POST", f"matches/{match}/moves", json=move))
    return [(reply.status_code, reply.text.replace(match, "")) for reply in replies]


def test_matches_that_differ_only_in_secrets_get_the_same_replies(serve, plant, tmp_path):
    twins = [
        [plant(tmp_path / "data", game.sample(0, seed), [ANN, BOB]) for seed in (1, 2)]
        for game in first_of_each_kind()
    ]
    server = serve()
    ann, bob, stranger = server.person(ANN), server.person(BOB), server.person("")
    assert len(twins) >= 8
    for one, other in twins:
        assert all_replies(ann, one) == all_replies(ann, other)
        assert all_replies(stranger, one) == all_replies(stranger, other)
    assert [status for status, _ in all_replies(ann, twins[0][0])] == [*[200] * 6, 409, 409, 422]
    assert any(all_replies(bob, one) != all_replies(bob, other) for one, other in twins)


@pytest.mark.parametrize("part", ["record", "review", "positions/0", "positions/0/piles"])
def test_what_tells_all_waits_until_the_match_is_over(ann, stranger, part):
    state = ann.start("me", "friend")
    path = f"matches/{state['id']}/{part}"
    assert ann.refused("GET", path) == "409 not-now: That must wait until the match is over."
    ann.post(state, "/resignation")
    assert stranger.send("GET", path).is_success


def test_a_finished_match_cannot_be_undone_now_that_its_seed_is_known(ann):
    state = ann.play_out(ann.start(), most=1)[-1]
    end = ann.post(state, "/resignation")
    assert not end["can_undo"]
    assert "not-now" in ann.refused("POST", f"matches/{end['id']}/undo", json={"version": 99})


def test_nobody_can_choose_a_seed_and_a_rematch_has_another(ann):
    assert "seed: Extra inputs" in ann.refused("POST", "matches", json={"seed": 1})
    first = ann.post(ann.start(), "/resignation")
    second = ann.post(ann.post(first, "/rematch"), "/resignation")
    headers = [
        ann.send("GET", f"matches/{s['id']}/record").text.split("\n") for s in (first, second)
    ]
    assert len({line for header in headers for line in header if line.startswith("seed:")}) == 2


def test_keys_invitations_and_seeds_are_in_no_reply_or_log(serve):
    server = serve()
    ann, bob, stranger = server.person(), server.person(), server.person("")
    made = ann.start("me", "friend", "friend", mode="hot-pepper")
    bob.join(made)
    invitations = [player["invitation"] for player in made["players"][1:]]
    hosts, others = str(all_replies(ann, made["id"])), ""
    for person in (bob, stranger):
        others += str(all_replies(person, made["id"])) + person.send("GET", "matches").text

    assert server.interrupt() == 0
    assert server.log == ""
    [database] = server.data.iterdir()
    with closing(sqlite3.connect(database)) as connection:
        [(save,)] = connection.execute("SELECT save FROM saves")
    seed = bh.loads(save).record().partition("seed: ")[2].split()[0]
    assert made["id"] not in server.process.stdout.read()
    assert invitations[1] in hosts
    assert not [each for each in (ann.key, bob.key, seed) if each in hosts + others]
    assert not [each for each in invitations if each in others]
    assert ann.key.encode() not in database.read_bytes()
    assert database.stat().st_mode & 0o077 == 0


def test_a_failing_plugin_or_bot_tells_where_but_names_no_card(serve, tmp_path):
    (tmp_path / "leaky.py").write_text(LEAKY)
    server = serve(f"--with={tmp_path / 'leaky.py'}")
    ann = server.person()
    state = ann.move(ann.move(ann.start("me", "me", expansions=["leaky"])))
    move = {"move": state["offers"][0]["move"], "decision": state["view"]["decision"]["id"]}
    said = [
        ann.refused("POST", f"matches/{state['id']}/moves", json=move),
        ann.refused("GET", f"matches/{state['id']}/previews"),
    ]
    assert said[0] == "500 failed: A plugin has failed. The server's log says where."
    assert ann.get(state)["view"] == state["view"]

    stuck = ann.wait(ann.start("leaky", "leaky", expansions=["leaky"]), lambda s: s["problem"])
    assert stuck["problem"].startswith("A bot cannot move.")
    assert not any(player["thinking"] for player in stuck["players"])
    assert "ST-0" not in " ".join([*said, stuck["problem"], server.log])
    assert "leaky.py, line 7, in bh_forbid" in server.log
    assert "leaky.py, line 14, in choose" in server.log
