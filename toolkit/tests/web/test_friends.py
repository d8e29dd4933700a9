def test_a_friend_joins_once_by_the_secret_invitation(server, ann, bob):
    made = ann.start({"kind": "me", "name": "Ann"}, "friend")
    path, invitation = f"matches/{made['id']}/join", made["players"][1]["invitation"]
    assert not made["players"][1]["joined"]
    assert "403 forbidden" in bob.refused("POST", path, json={"invitation": "é" * 32})
    assert "same name" in bob.refused("POST", path, json={"invitation": invitation, "name": "ANN"})
    assert ann.join(made)["my_seats"] == [0]  # A host who tries the link does not use it up.

    joined = bob.join(made, name="Bob")
    assert (joined["seat"], joined["players"][1]["name"]) == (1, "Bob")
    assert bob.join(made, name="Bob") == joined
    assert ann.get(made)["players"][1] == joined["players"][1]
    assert "403 forbidden" in server.person().refused("POST", path, json={"invitation": invitation})


def test_friends_and_spectators_hear_of_each_move(ann, bob, stranger):
    state = bob.join(ann.start("me", "friend"))
    with stranger.stream(state) as messages:
        assert next(messages) == 'data: {"version": 1}'
        for version in range(2, 6):
            mover = (ann, bob)[stranger.get(state)["view"]["to_act"][0]]
            mover.move(mover.get(state))
            assert next(messages) == f'data: {{"version": {version}}}'


def test_only_a_seats_own_player_can_act_for_it(server, ann, bob, stranger):
    state = bob.join(ann.start("me", "friend"))
    match, move = f"matches/{state['id']}", {"move": "pass", "decision": 0}
    for part, body in {"moves": move, "undo": {"version": 1}, "resignation": {}}.items():
        assert stranger.refused("POST", f"{match}/{part}", json=body).startswith("401")
        assert server.person().refused("POST", f"{match}/{part}", json=body).startswith("403")
        assert bob.refused("POST", f"{match}/{part}?seat=0", json=body).startswith("403")
    for part in ("", "/piles", "/previews", "/hints"):
        assert bob.refused("GET", f"{match}{part}?seat=0").startswith("403")
    assert server.person("short").refused("GET", match).startswith("401")
    assert ann.get(state)["version"] == 1


def test_there_is_no_undo_against_a_friend(ann, bob):
    state = bob.join(ann.start("me", "friend"))
    mover = (ann, bob)[state["view"]["to_act"][0]]
    state = mover.move(mover.get(state))
    assert not state["can_undo"]
    assert "against bots" in mover.refused(
        "POST", f"matches/{state['id']}/undo", json={"version": state["version"]}
    )


def test_resignation_and_then_one_rematch_for_both(server, ann, bob):
    state = bob.join(ann.start("me", "friend", options={"turns": 3}), name="Bob")
    match = f"matches/{state['id']}"
    assert "409 not-now" in ann.refused("POST", f"{match}/rematch")
    assert bob.post(state, "/resignation")["view"]["winner"] == 0
    assert "409 not-now" in ann.refused("POST", f"{match}/resignation")
    assert "403 forbidden" in server.person().refused("POST", f"{match}/rematch")

    again = bob.post(state, "/rematch")
    assert (again["seat"], again["status"], again["players"][1]["name"]) == (1, "playing", "Bob")
    assert ["turns", 3] in again["view"]["options"]
    assert ann.get(state)["rematch"] == ann.post(state, "/rematch")["id"] == again["id"]
    assert ann.get(again)["rematch"] is None


def test_each_person_lists_their_own_matches(server, ann, bob):
    alone, shared = ann.wait(ann.start()), ann.start("me", "friend", mode="standard")
    bob.join(shared, name="Bob")
    assert [(each["id"], each["title"]) for each in ann.ok("GET", "matches")] == [
        (shared["id"], "Standard"),
        (alone["id"], "Exhibition"),
    ]
    assert ann.ok("GET", "matches")[1]["my_turn"]
    [listed] = bob.ok("GET", "matches")
    assert (listed["my_seats"], listed["names"][1], listed["status"]) == ([1], "Bob", "playing")
    assert server.person().ok("GET", "matches") == []
