from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

import bh2045_core as bh

HOUSE_RULES = Path(__file__).parents[3] / "examples" / "house_rules"


def catalogue(person, *expansions):
    return person.ok("POST", "catalogue", json={"expansions": expansions})


def play_alone(person, mode, expansions):
    """Play every seat of a short match, knowing only what the catalogue says."""
    options = {"turns": 2, "buy_row": 2} | {
        o["name"]: 1 for o in mode["options"] if o["name"] == "series"
    }
    seats = ["me"] * mode["seats"]
    start = person.start(*seats, mode=mode["name"], expansions=expansions, options=options)
    return person.play_out(start)


def test_an_empty_request_starts_a_match_against_a_bot(ann):
    state = ann.ok("POST", "matches", json={})
    assert (state["title"], state["seat"], state["status"]) == ("Beginner", 0, "playing")
    assert [player["bot"] for player in state["players"]] == [None, "greedy"]


def test_a_match_against_a_bot_ends_and_its_record_replays(ann):
    end = ann.play_out(ann.start())[-1]
    game = bh.replay(ann.send("GET", f"matches/{end['id']}/record").text)
    assert end["status"] == "over"
    assert end["view"] == bh.unstructure(game.view(0))
    assert end["move_count"] == len(game.moves)


def test_bots_alone_play_for_their_host_to_watch(ann):
    end = ann.wait(ann.start("random", "Search:5"))
    assert (end["status"], end["seat"], end["players"][1]["bot"]) == ("over", None, "search:5")
    assert [each["id"] for each in ann.ok("GET", "matches")] == [end["id"]]


@pytest.mark.parametrize(
    "name",
    [
        pytest.param(each, marks=[pytest.mark.slow] * (each in ("tournament", "hot-pepper")))
        for each in bh.ruleset().modes
    ],
)
def test_every_mode_is_playable_with_every_expansion(ann, name):
    [mode] = [each for each in catalogue(ann, "all")["modes"] if each["name"] == name]
    *states, end = play_alone(ann, mode, ["all"])
    assert end["view"]["winner"] is not None
    assert all(state["tip"] for state in states)
    for state in states:
        kind = state["view"]["decision"]["kind"]
        if kind in ("buy", "buy-order", "demote", "turn", "on-deck", "save"):
            assert state["buying"] == (kind in ("buy", "buy-order", "demote"))


@pytest.mark.parametrize(
    "name", sorted(file.stem for file in HOUSE_RULES.iterdir() if file.suffix in (".py", ".csv"))
)
@pytest.mark.slow
def test_every_example_house_rule_is_playable(ann, name):
    modes = {mode["name"]: mode for mode in catalogue(ann, name)["modes"]}
    own = [mode for mode in modes if mode not in bh.ruleset().modes] or ["standard"]
    end = play_alone(ann, modes[own[0]], [name])[-1]
    assert (end["status"], end["view"]["expansions"]) == ("over", [name])


def test_the_catalogue_describes_what_a_selection_offers(ann):
    found = catalogue(ann, "mercy_rule", "fifth_team")
    modes = {mode["name"]: mode for mode in found["modes"]}
    options = {option["name"]: option for option in modes["standard"]["options"]}
    assert [modes[name]["seats"] for name in ("solo", "hot-pepper", "tournament")] == [1, 3, 4]
    assert {name: options[name]["type"] for name in ("turns", "series", "pinch_hits", "ban")} == {
        "turns": "number",
        "series": "choice",
        "pinch_hits": "flag",
        "ban": "text",
    }
    lead = options["mercy_rule.lead"]
    assert (lead["title"], lead["default"], lead["max"]) == ("Mercy Rule: Lead", 5, 20)
    assert "series" not in [option["name"] for option in modes["exhibition"]["options"]]
    assert len(found["teams"]) == 5
    assert "Naturals & Magna Glove" in [entry["title"] for entry in found["expansions"]]
    assert {"glove", "home-cookin HIT"} <= {keyword["title"] for keyword in found["keywords"]}
    assert [e["name"] for e in found["expansions"] if e["chosen"]] == ["fifth_team", "mercy_rule"]
    assert all(entry["help"] for part in ("expansions", "modes", "bots") for entry in found[part])


def test_the_plugins_of_with_are_chosen_at_first(serve):
    ann = serve(f"--with={HOUSE_RULES / 'mercy_rule.py'},coaches").person()
    assert ann.ok("POST", "matches", json={})["view"]["expansions"] == ["coaches", "mercy_rule"]


def test_teams_names_and_options_are_kept(ann):
    state = ann.start({"kind": "me", "name": " Ann "}, {"kind": "bot", "team": "boston"})
    assert [player["name"] for player in state["players"]] == ["Ann", "Boston"]
    assert any("Ann" in told["text"] for told in state["events"])
    namesakes = ann.start({"kind": "me", "name": "boston"}, {"kind": "bot", "team": "Boston"})
    assert [player["name"] for player in namesakes["players"]] == ["boston", "#2 Boston"]
    assert ["turns", 3] in ann.start(options={"turns": 3})["view"]["options"]


def test_a_resent_or_double_clicked_move_plays_once(server, ann):
    state = ann.wait(ann.start("me", "me"))
    move = {"move": state["offers"][0]["move"], "decision": state["view"]["decision"]["id"]}
    tabs = [server.person(ann.key) for _ in range(6)]
    with ThreadPoolExecutor(len(tabs)) as threads:
        path = f"matches/{state['id']}/moves"
        replies = list(threads.map(lambda tab: tab.send("POST", path, json=move), tabs))
    assert sorted(reply.status_code for reply in replies) == [200, *[409] * 5]
    assert ann.refused("POST", path, json=move).startswith("409 stale")
    assert ann.get(state)["move_count"] == 1


def test_an_illegal_move_changes_nothing(ann):
    state = ann.start("me", "me")
    move = {"move": "play nobody", "decision": state["view"]["decision"]["id"]}
    assert "422 illegal" in ann.refused("POST", f"matches/{state['id']}/moves", json=move)
    assert ann.get(state) == state


def test_a_cursor_gives_each_event_once(ann):
    state = ann.start("me", "me")
    state = ann.get(state, seat=0)
    log = state["events"]
    while state["status"] == "playing":
        ann.move(ann.get(state))
        state = ann.get(state, seat=0, cursor=state["cursor"])
        assert state["events_from"] == len(log)
        log += state["events"]
    assert log == ann.get(state, seat=0)["events"]
    for cursor in (state["cursor"], "0.1.99999", "0.1.²", "nonsense"):
        assert ann.get(state, seat=1, cursor=cursor)["events_from"] == 0


def test_undo_takes_back_a_move_and_the_bots_reply_once(ann):
    first, second, third = ann.play_out(ann.start(), most=2)
    assert (first["can_undo"], third["can_undo"]) == (False, True)
    path, body = f"matches/{first['id']}/undo", {"version": third["version"]}
    undone = ann.wait(ann.ok("POST", path, json=body, params={"cursor": third["cursor"]}))
    assert undone["offers"] == second["offers"]
    assert undone["view"]["sides"] == second["view"]["sides"]
    assert (undone["events_from"], undone["events"]) == (0, second["events"])
    assert ann.refused("POST", path, json=body).startswith("409 stale")
    assert ann.move(undone)["move_count"] > undone["move_count"]


def test_undo_needs_a_move_of_ones_own(ann):
    state = ann.wait(ann.start())
    assert "no move of yours" in ann.refused(
        "POST", f"matches/{state['id']}/undo", json={"version": state["version"]}
    )


def test_on_a_shared_device_nobody_undoes_anothers_move(ann):
    state = ann.start("me", "me")
    for _ in range(6):
        mover, state = state["seat"], ann.move(state)
        assert [ann.get(state, seat=seat)["can_undo"] for seat in (mover, 1 - mover)] == [
            True,
            False,
        ]
    path, body = f"matches/{state['id']}/undo", {"version": state["version"]}
    assert "no move of yours" in ann.refused("POST", f"{path}?seat={1 - mover}", json=body)
    undone = ann.ok("POST", f"{path}?seat={mover}", json=body)
    assert (undone["seat"], undone["move_count"]) == (mover, 5)


def test_on_a_shared_device_a_move_that_shows_a_secret_choice_stands(ann):
    state = ann.start("me", "me", mode="standard", expansions=["all"])
    assert state["view"]["to_act"] == [0, 1]
    state = ann.move(ann.move(state))
    path, body = f"matches/{state['id']}/undo?seat=1", {"version": state["version"]}
    assert "another's secret choice" in ann.refused("POST", path, json=body)
