from bh2045.companion.following import Companion
from jsonschema import Draft202012Validator


def test_every_reply_is_as_the_description_says(ann, witness):
    description = ann.http.get("/openapi.json").json()
    unchecked = {
        (method.upper(), path): reply["content"]["application/json"]["schema"]
        for path, methods in description["paths"].items()
        for method, operation in methods.items()
        for status, reply in operation["responses"].items()
        if status != "default" and "application/json" in reply["content"]
    }

    def check(method, path, match=None, **rest):
        reply = ann.ok(
            method,
            path.format(
                match_id=(id := match and match["id"]), kept_id=id, number=1, card_id="MY-1"
            ),
            **rest,
        )
        schema = unchecked.pop((method, f"/api/{path}"))
        assert schema.keys() & {"$ref", "items"}
        Draft202012Validator({**schema, "components": description["components"]}).validate(reply)
        return reply

    match = "matches/{match_id}"
    check("POST", "catalogue", json={"expansions": ["all"]})
    check("POST", "lists", content="corrects,cost\nFA-110,1\n")
    check("POST", "teams", content="cards: " + " ".join(f"ST-0{n}" for n in range(10, 25)))
    new = {"mode": "exhibition", "expansions": ["all"], "seats": [{"kind": "me"}] * 2}
    state = ann.play_out(check("POST", "matches", json=new), most=8)[-1]
    for part in ("", "/previews", "/hints", "/piles", "/reference", "/box-score"):
        check("GET", match + part, state)
    check("POST", f"{match}/join", state, json={"invitation": ""})
    plain = ann.start("me", "me")
    move = {"move": "pass", "decision": plain["view"]["decision"]["id"]}
    check("POST", f"{match}/moves", plain, json=move)
    check("POST", f"{match}/undo", plain, json={"version": 1}, params={"seat": plain["seat"]})
    for part in ("resignation", "rematch"):
        check("POST", f"{match}/{part}", state)
    for part in ("review", "positions/{number}", "positions/{number}/piles"):
        check("GET", f"{match}/{part}", state)
    check("POST", "records", content=ann.send("GET", f"matches/{state['id']}/record").text)
    check("GET", "matches")
    real = {
        "mode": "exhibition",
        "expansions": [],
        "options": {"turns": 2, "buy_row": 1},
        "seat": 1,
    }
    seen = witness("exhibition", 1, 5, options=real["options"])
    check("POST", "companion", json={**real, "entries": seen.tell_all().entries})
    asking = Companion.start(seen.start, 1)
    while not asking.may_hint:
        asking = asking.told(seen.entry(asking))
    check("POST", "companion/hints", json={**real, "entries": asking.entries})

    invited = check("POST", f"{match}/seats/{{number}}", plain, json={"to": "invitation"})
    invitation = {"invitation": invited["players"][1]["invitation"]}
    check("POST", f"{match}/invitation", plain, json=invitation)
    check("GET", f"{match}/clocks", plain)
    check("DELETE", match, plain)
    check("POST", "key", json={"key": "k" * 32})

    row = {"name": "A", "type": "robot", "cost": "1", "revenue": "1", "speed": "fast"}
    check("POST", "workshop/drawings", json={"row": row})
    kept, bench = check("POST", "workshop/cards", json={"row": row}), "workshop/{kept_id}"
    check("POST", "workshop", json={"list_id": kept["list_id"]})
    check("POST", "cards", json={"words": "coach"})
    check("POST", f"{bench}/name", kept, json={"title": "Mine"})
    for part in ("sheets", "pricing"):
        check("POST", f"{bench}/{part}", kept, json={"cards": ["MY-1"]})
    check("DELETE", f"{bench}/pricing", kept)
    for path in ("workshop", bench, f"{bench}/pricing"):
        check("GET", path, kept)
    check("DELETE", f"{bench}/cards/{{card_id}}", kept)
    check("DELETE", bench, ann.ok("POST", "workshop/cards", json={"row": row}))
    assert not unchecked
