"""Nobody can block a match, and nobody sees a hand that they play against."""


def hand(state):
    return state["view"]["sides"][state["seat"]]["hand"]


def mover_first(state, *people):
    return sorted(people, key=lambda person: not person.get(state)["offers"])


def test_a_bot_stands_in_until_the_seat_is_taken_back(ann, bob):
    state = bob.join(ann.start("me", "friend"))
    leaver, other = mover_first(state, ann, bob)
    seat, match = leaver.get(state)["seat"], f"matches/{state['id']}"
    wait = "409 not-now: A player must keep the table waiting for 5 minutes first."
    assert other.refused("POST", f"{match}/seats/{seat}", json={"to": "bot"}) == wait
    assert leaver.post(state, f"/seats/{seat}", to="bot")["players"][seat]["stand_in"]

    after = other.move(other.wait(other.get(state)))
    assert not after["can_undo"]
    assert other.refused("GET", f"{match}?seat={seat}").startswith("403")
    for to in ("me", "invitation"):
        assert other.refused("POST", f"{match}/seats/{seat}", json={"to": to}).startswith("403")
    move = {"move": "pass", "decision": 0}
    assert "Take your seat back" in leaver.refused("POST", f"{match}/moves", json=move)
    assert leaver.ok("GET", "matches")[0]["stand_in"]
    assert not leaver.post(state, f"/seats/{seat}", to="me")["players"][seat]["stand_in"]


def test_a_seat_goes_to_an_invitation_that_only_its_holder_sees(server, ann, bob):
    made = ann.start("me", "friend", "friend", mode="hot-pepper")
    bobs = hand(bob.join(made, name="Bob"))
    offered, match = bob.post(made, "/seats/1", to="invitation"), f"matches/{made['id']}"
    assert ann.get(made)["players"][1]["invitation"] is None
    assert ann.join(offered)["my_seats"] == [0]
    assert bob.get(made)["seat"] == 1  # He keeps it until somebody comes.

    cat, invitation = server.person(), offered["players"][1]["invitation"]
    assert cat.post(made, "/invitation", invitation=invitation) == {"seat": 1, "takes_over": True}
    assert hand(cat.join(offered, name="Cat")) == bobs
    assert bob.get(made)["seat"] is None
    third = {"invitation": made["players"][2]["invitation"]}
    assert "seen another seat's cards" in bob.refused("POST", f"{match}/join", json=third)


def test_on_one_device_the_hand_of_a_seat_given_to_a_bot_is_hidden(ann):
    state = ann.post(ann.start("me", "me"), "/seats/1", to="bot")
    assert (state["my_seats"], state["held_seats"]) == ([0], [0, 1])
    assert ann.refused("GET", f"matches/{state['id']}?seat=1").startswith("403")


def test_among_four_the_rest_play_on(ann, bob):
    state = bob.join(ann.start("me", "friend", "random", "random", mode="tournament"))
    left = bob.post(state, "/resignation")
    assert (left["status"], left["players"][1]["stand_in"]) == ("playing", True)
    assert len(ann.play_out(ann.get(state), most=3)) == 4


def test_a_match_is_called_off_or_removed(server, ann, bob):
    unjoined, shared = ann.start("me", "friend"), bob.join(ann.start("me", "friend"))
    server.person().ok("DELETE", f"matches/{unjoined['id']}")
    assert [each["unjoined"] for each in ann.ok("GET", "matches")] == [False, True]
    for state in (unjoined, shared):
        ann.ok("DELETE", f"matches/{state['id']}")
    assert "may have been called off" in bob.refused("GET", f"matches/{unjoined['id']}")
    assert bob.play_out(bob.get(shared))[-1]["status"] == "over"
    assert ann.ok("GET", "matches") == []


def test_an_invitation_ends_with_its_match(ann, bob):
    made = ann.start("me", "friend")
    ann.post(made, "/resignation")
    invitation = {"invitation": made["players"][1]["invitation"]}
    for part in ("invitation", "join"):
        refusal = bob.refused("POST", f"matches/{made['id']}/{part}", json=invitation)
        assert refusal == "409 not-now: The match is over."


def test_a_key_takes_over_another_but_never_a_rivals(server, ann, bob):
    state = bob.join(ann.start("me", "friend"))
    assert "plays against" in ann.refused("POST", "key", json={"key": bob.key})
    phone = server.person()
    own = phone.start("me", "me")
    phone.ok("POST", "key", json={"key": bob.key})
    assert {each["id"] for each in phone.ok("GET", "matches")} == {state["id"], own["id"]}
    assert (hand(phone.get(state)), bob.get(state)["seat"]) == (hand(state), None)


def test_a_clock_has_limits(ann):
    for clock in (59, 1_209_601):
        assert ann.refused("POST", "matches", json={"clock": clock}).startswith("422")


def test_clocks_absences_and_handovers_survive_a_kill(serve):
    server = serve(prelude="limits.HANDOVERS = 0")
    ann, bob, phone = server.person(), server.person(), server.person()
    timed = ann.start("me", "friend", clock=60)
    assert [each["seconds_left"] for each in ann.get(timed, "/clocks")] == [None]
    [clock] = bob.get(bob.join(timed), "/clocks")
    assert 0 < clock["seconds_left"] <= 60 < clock["seconds_until_away"] <= 300
    untimed, gone = bob.join(ann.start("me", "friend")), ann.start("me", "friend")
    path = f"matches/{untimed['id']}/seats/0"
    assert "0 times" in ann.refused("POST", path, json={"to": "invitation"})
    ann.ok("DELETE", f"matches/{gone['id']}")
    phone.ok("POST", "key", json={"key": bob.key})
    server.kill()

    server = serve(prelude="import time; now = time.time; time.time = lambda: now() + 301")
    ann, bob = server.person(ann.key), server.person(phone.key)
    assert ann.refused("GET", f"matches/{gone['id']}").startswith("404")
    assert ann.wait(ann.get(timed), lambda state: state["move_count"])["move_count"] == 1
    missed = {each["seat"]: each["missed"] for each in ann.get(timed, "/clocks")}
    assert missed == {clock["seat"]: True, 1 - clock["seat"]: False}

    absent, waiting = mover_first(untimed, ann, bob)
    seat, to_bot = absent.get(untimed)["seat"], {"json": {"to": "bot"}}
    path = f"matches/{untimed['id']}/seats/"
    assert server.person().refused("POST", f"{path}{seat}", **to_bot).startswith("403")
    assert absent.refused("POST", f"{path}{1 - seat}", **to_bot).startswith("409")
    assert waiting.wait(waiting.ok("POST", f"{path}{seat}", **to_bot))["offers"]
    assert server.log == ""
