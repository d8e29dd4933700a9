import asyncio
import json
import lzma
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from bh2045.web import database
from bh2045.web.database import Database
from bh2045.web.refusals import Refusal

import bh2045_core as bh

# Servers that were killed left these. Never make them again: they stand for people's own data.
VERSION_1 = Path(__file__).with_name("table-1.sqlite.xz")
# It has a match for each list that was misread. Beside it are their ids, scores and movers' hands.
VERSION_1_LISTS = Path(__file__).with_name("table-1-lists.sqlite.xz")
MERCY_RULE = Path(__file__).parents[3] / "examples" / "house_rules" / "mercy_rule.py"
ANN, BOB = "a" * 32, "b" * 32


@pytest.fixture
def file(tmp_path):
    (tmp_path / "data").mkdir()
    (file := tmp_path / "data" / "table.sqlite").write_bytes(
        lzma.decompress(VERSION_1.read_bytes())
    )
    return file


def sql(file, query):
    with closing(sqlite3.connect(file)) as connection, connection:
        return connection.execute(query).fetchall()


def test_a_database_of_version_1_opens_whole(serve, file):
    assert sql(file, "PRAGMA user_version") == [(1,)]
    server = serve()
    ann, bob = server.person(ANN), server.person(BOB)
    listed = {each["title"]: each for each in ann.ok("GET", "matches")}
    assert {title: each["status"] for title, each in listed.items()} == {
        "Exhibition": "over",
        "Standard": "playing",
        "Hot Pepper": "playing",
    }
    assert listed["Exhibition"]["winners"] == [ann.get(listed["Exhibition"])["view"]["winner"]]
    assert ann.get(listed["Exhibition"], "/positions/5")["last_move"]
    assert ann.post(listed["Exhibition"], "/rematch")["status"] == "playing"

    against_a_bot = ann.get(listed["Standard"])
    assert "X-1" in [card["id"] for card in ann.get(against_a_bot, "/reference")["cards"]]
    undone = ann.post(against_a_bot, "/undo", version=against_a_bot["version"])
    assert 30 < undone["move_count"] < against_a_bot["move_count"]
    assert ann.move(undone)["move_count"] > undone["move_count"]

    among_friends = ann.get(listed["Hot Pepper"])
    assert [player["name"] for player in among_friends["players"][:2]] == ["Ann", "Bob"]
    assert bob.get(among_friends)["seat"] == 1
    assert not any(each["seconds_until_away"] for each in ann.get(among_friends, "/clocks"))
    assert server.person().join(among_friends, seat=2)["seat"] == 2
    assert ann.ok("GET", "workshop") == []


def test_a_file_of_version_2_without_the_workshop_gains_it(file):
    sql(file, "PRAGMA user_version = 2")
    asyncio.run(Database(file.parent).close())
    assert sql(file, "SELECT count(*) FROM kept_lists") == [(0,)]


def test_no_match_is_stranded_by_a_list_that_is_now_refused_or_read_otherwise(serve, file):
    file.write_bytes(lzma.decompress(VERSION_1_LISTS.read_bytes()))
    left = json.loads(VERSION_1_LISTS.with_name("table-1-lists.json").read_text())
    server = serve(f"--with={MERCY_RULE}")
    ann = server.person(ANN)
    states = {name: ann.get({"id": id}) for name, (id, *_) in left.items()}
    told = {name: " ".join(state["changes"]) for name, state in states.items()}
    cards = {
        name: {card["id"]: card for card in ann.get(state, "/reference")["cards"]}
        for name, state in states.items()
    }
    for name in left.keys() - {"merged_teams"}:
        sides, seat = states[name]["view"]["sides"], states[name]["seat"]
        position = [[side["runs"] for side in sides], [card["id"] for card in sides[seat]["hand"]]]
        assert (states[name]["move_count"], position) == (8, left[name][1:])

    for name in ("error_cells", "formula_without_value"):
        assert (cards[name]["MY-2"]["hits"], cards[name]["MY-2"]["actions"]) == ([], [])
    unchanged = {"error_cells", "formula_without_value", "dated_name", "unread_column", "joiners"}
    assert {name for name in told if not told[name]} == unchanged
    assert cards["hidden_sheet"]["MY-1"]["cost"] == 7
    assert cards["cyrillic"]["MY-1"]["name"] == "Быстрый Робот"
    assert "MY-2" in told["merged_action"]
    assert "Its last 8 moves had to be made again" in told["mercy_rule"]
    assert "with today's cards, and 4 could be" in told["merged_teams"]

    moved = [ann.move(state) for state in states.values()]
    server.kill()
    assert server.log == ""
    assert sql(file, "PRAGMA user_version") == [(2,)]
    assert all(
        data.startswith((b"id,", b"corrects,")) for (data,) in sql(file, "SELECT data FROM lists")
    )
    ann = serve(f"--with={MERCY_RULE}").person(ANN)
    assert [ann.get(state) for state in moved] == moved


def test_a_migration_runs_once_and_wholly_or_not_at_all(file, monkeypatch):
    released = database.MIGRATIONS
    monkeypatch.setattr(database, "MIGRATIONS", [*released, "CREATE TABLE more (a); nonsense"])
    with pytest.raises(bh.SetupError, match="syntax error"):
        Database(file.parent)
    assert sql(file, "PRAGMA user_version") == [(1,)]
    monkeypatch.setattr(database, "MIGRATIONS", [*released, "CREATE TABLE more (a)"])
    for _ in range(2):
        asyncio.run(Database(file.parent).close())
    assert sql(file, "PRAGMA user_version") == [(len(released) + 1,)]
    assert sql(file, "SELECT count(*) FROM matches") == [(3,)]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda f: sql(f, "PRAGMA user_version = 99"), "version 99, which needs a newer bh2045"),
        (lambda f: sql(f, "PRAGMA application_id = 0"), "another program's database"),
        (lambda f: f.write_text("Dear diary\n" * 100), "it is damaged"),
        (lambda f: f.write_bytes(f.read_bytes()[:30_000]), "it is damaged"),
        (lambda f: f.write_bytes((old := f.read_bytes())[:4096].ljust(len(old), b"x")), "damaged"),
    ],
    ids=["newer", "foreign", "text", "cut short", "overwritten"],
)
def test_an_unusable_database_is_refused_and_left_alone(command, file, spoil, reason):
    spoil(file)
    before = file.read_bytes()
    run = command("serve", "--port=0", "--data=data")
    assert (run.status, reason in run.err) == (2, True), run.err
    assert file.read_bytes() == before


def test_two_servers_cannot_share_a_folder(command, serve):
    serve()
    assert "another server is using it" in command("serve", "--port=0", "--data=data").err


def test_a_damaged_match_harms_no_other(serve, file):
    rows = sql(file, "SELECT id, setup FROM matches")
    ids = {json.loads(setup)["mode"]: id for id, setup in rows}
    sql(file, f"UPDATE saves SET save = substr(save, 1, 99) WHERE match = '{ids['standard']}'")
    sql(file, f"UPDATE matches SET setup = '' WHERE id = '{ids['exhibition']}'")
    ann = serve().person(ANN)
    for mode in ("standard", "exhibition"):
        assert "409 unplayable" in ann.refused("GET", f"matches/{ids[mode]}")
    assert ann.ok("GET", f"matches/{ids['hot-pepper']}")["status"] == "playing"
    assert len(ann.ok("GET", "matches")) == 2


def test_a_full_disk_refuses_a_write_and_loses_nothing(file):
    async def write_too_much():
        store = Database(file.parent)
        await store.read("PRAGMA max_page_count = 1")
        with pytest.raises(Refusal, match="nothing has changed"):
            await store.write(
                ("DELETE FROM people", ()),
                ("INSERT INTO reviews VALUES ('a', ?)", ["a" * 1_000_000]),
            )
        await store.write(("DELETE FROM moves_since_save", ()))
        await store.close()

    asyncio.run(write_too_much())
    assert sql(file, "SELECT count(*) FROM people") == [(4,)]
    assert sql(file, "SELECT count(*) FROM moves_since_save") == [(0,)]
