"""The lists that a workshop keeps, and what is done with their cards."""

import csv
import time

import pytest

import bh2045_core as bh

ROW = {
    "name": "Zed",
    "type": "robot",
    "cost": "1",
    "revenue": "1",
    "speed": "fast",
    "hits": "HR HR",
}
HEADER = "id,name,team,type,cost,revenue,speed\n"


def save(person, kept=None, corrects=False, **cells):
    row = cells if corrects else ROW | cells
    draft = {"row": row, "kept": kept and kept["id"], "corrects": corrects}
    return person.ok("POST", "workshop/cards", json=draft)


def cards(person, kept):
    contents = person.ok("GET", f"workshop/{kept['id']}")["contents"]
    return {each["card"]["id"]: each["card"] for each in contents["cards"]}


def test_a_card_is_drawn_saved_changed_and_deleted_while_its_match_keeps_it(ann, bob):
    drawn = ann.ok("POST", "workshop/drawings", json={"row": ROW | {"action": "clutch 2B if home"}})
    assert "Clutch" in drawn["cards"][0]["svg"]
    wrong = {"row": ROW | {"action": "clutch"}}
    assert (
        "wrong number" in ann.ok("POST", "workshop/drawings", json=wrong)["mistakes"][0]["message"]
    )
    assert "wrong number" in ann.refused("POST", "workshop/cards", json=wrong)
    assert ann.ok("GET", "workshop") == []

    save(ann)
    first, second = (kept := save(ann, name="Two"))["card_ids"]
    state = ann.start("me", "me", lists=[kept["list_id"]], trying=second)
    assert state["lists"] == ["My cards"]
    assert second in [card["id"] for card in ann.get(state, seat=0)["view"]["sides"][0]["hand"]]
    save(ann, kept, id=first, cost="9")
    ann.ok("DELETE", f"workshop/{kept['id']}/cards/{second}")
    assert {id: card["cost"] for id, card in cards(ann, kept).items()} == {first: 9}

    for method, part in [("GET", ""), ("DELETE", ""), ("GET", "/pricing"), ("DELETE", "/pricing")]:
        assert bob.refused(method, f"workshop/{kept['id']}{part}").startswith("404")
    ann.ok("DELETE", f"workshop/{kept['id']}/cards/{first}")
    assert ann.ok("GET", "workshop") == []
    ann.post(state, "/resignation")
    assert ann.get(state, "/positions/1")["last_move"]["label"] == "Resign"


def test_a_download_is_no_formula_and_reads_as_the_same_list(ann, tmp_path):
    kept = save(ann, name='=HYPERLINK("x"),<b>', team="@home")
    kept = ann.ok("POST", f"workshop/{kept['id']}/name", json={"title": "Zoë's v1.2"})
    reply = ann.send("GET", f"lists/{kept['list_id']}")
    assert reply.headers["content-disposition"].endswith("Zo%C3%AB_s_v1_2.csv")
    assert not [
        c for row in csv.reader(reply.text.splitlines()) for c in row if c[:1] in ("=", "@")
    ]
    assert ann.upload(reply.content, f"{kept['name']}.csv")["id"] == kept["list_id"]


def test_a_correction_applies_to_a_card_of_your_own_list(ann, bob):
    mine = ann.upload(f"{HEADER}X-1,A,,robot,5,1,fast\n", "mine.csv")["id"]
    errata = "corrects,cost\nx-1,2\n"
    found = bob.ok("POST", f"lists?name=fix.csv&lists={mine}", content=errata)
    assert (found["cards"][0]["card"]["cost"], found["lists"]) == (2, [mine])
    kept = ann.ok("POST", "workshop", json={"list_id": mine})
    fix = ann.ok("POST", "workshop", json={"list_id": ann.upload(errata, "fix.csv")["id"]})
    assert fix["needs"] == [kept["id"]]
    [sheet] = ann.ok("POST", f"workshop/{fix['id']}/sheets", json={"cards": ["X-1"]})
    assert (sheet.count('class="card"'), "$2" in sheet) == (1, True)


def test_an_upload_replaces_only_what_it_is_told_to(ann):
    ids = [ann.upload(f"{HEADER}X-1,{name},,robot,5,1,fast\n", "a.csv")["id"] for name in "ABC"]
    first, second = (ann.ok("POST", "workshop", json={"list_id": each}) for each in ids[:2])
    assert (first["title"], second["title"]) == ("a", "a 2")
    assert "has that name" in ann.refused(
        "POST", f"workshop/{second['id']}/name", json={"title": "A"}
    )
    ann.ok("POST", "workshop", json={"list_id": ids[2], "replacing": [first["id"]]})
    assert [cards(ann, each)["X-1"]["name"] for each in ann.ok("GET", "workshop")] == ["C", "B"]


def test_every_card_can_be_found(ann, bob):
    def found(person=ann, **search):
        reply = person.ok("POST", "cards", json=search)
        return reply["total"], {each["card"]["name"]: each for each in reply["cards"]}

    save(ann, name="Unheard Of")
    rules = bh.ruleset("all")
    assert found()[0] > len(rules.cards) + len(rules.special_cards)
    assert found(words="of UNHEARD robot")[1]["Unheard Of"]["source"] == "My cards"
    assert found(bob, words="unheard")[0] == 0
    assert found(card="FA-110")[1]["See Ya"]["can_be_banned"]
    assert found(bans={"expansions": ["coaches"]}, skip=72)[0] == 60 + 15


@pytest.mark.slow
def test_lists_and_a_run_of_the_lab_survive_a_kill_and_have_limits(serve):
    server = serve(prelude="limits.KEPT_LISTS = limits.CARDS_PRICED = limits.WAITING_PRICINGS = 1")
    ann, bob = server.person(), server.person()
    save(ann)
    kept, other = save(ann), save(bob)
    fix = {"row": {"id": "FA-110", "cost": "1"}, "corrects": True}
    assert "429 too-many: A workshop keeps 1" in ann.refused("POST", "workshop/cards", json=fix)
    path, one = f"workshop/{kept['id']}/pricing", {"cards": ["MY-1"]}
    assert ann.refused("POST", path, json={"cards": kept["card_ids"]}).startswith("413")
    ann.ok("POST", path, json=one)
    assert ann.refused("POST", path, json=one).startswith("409")
    assert bob.refused("POST", f"workshop/{other['id']}/pricing", json=one).startswith("503")
    server.kill()

    server = serve(prelude="import time; now = time.time; time.time = lambda: now() + 100_000")
    ann = server.person(ann.key)
    assert ann.ok("GET", "workshop") == [kept]
    assert ann.ok("GET", path)["status"] != "idle"
    ann.ok("DELETE", path)
    assert ann.ok("GET", path) == {"status": "idle", "done": 0, "problem": None}
    ann.upload(f"{HEADER}X-1,A,,robot,5,1,fast\n")  # It clears out the lists that have expired.
    assert len(cards(ann, kept)) == 2
    assert server.log == ""


@pytest.mark.slow
def test_a_price_holds_until_the_card_plays_otherwise(ann):
    kept = save(ann)
    [card], path = kept["card_ids"], f"workshop/{kept['id']}"
    progress = [ann.ok("POST", f"{path}/pricing", json={"cards": [card]})]
    while progress[-1]["status"] != "idle":
        time.sleep(0.3)
        progress.append(ann.ok("GET", f"{path}/pricing"))
    done = [each["done"] for each in progress[:-1]]
    assert (done == sorted(done), done[-1] > 0, progress[-1]["problem"]) == (True, True, None)
    price = ann.ok("GET", path)["prices"][card]
    assert 1 < price["low"] <= price["fair"] <= price["high"]
    save(ann, kept, id=card, cost="7", name="Renamed")
    assert ann.ok("GET", path)["prices"] == {card: price}
    save(ann, kept, id=card, hits="1B")
    assert ann.ok("GET", path)["prices"] == {}
