import io
import zipfile

import openpyxl
import pytest

import bh2045_core as bh

HEADER = "id,name,type,cost,revenue,speed,pinch_hit,hits,action\n"
CARDS = f"{HEADER}X-1,<i>Zoë</i>,robot,5,2,fast,no,1B HR,glove\nX-2,Max,natural,3,1,slow,yes,2B,\n"


def names(found):
    return [each["card"]["name"] for each in found["cards"]]


def workbook(text):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for line in text.splitlines():
        book.active.append(line.split(","))
    book.save(file)
    return file.getvalue()


def bulky_workbook():
    with zipfile.ZipFile(file := io.BytesIO(workbook(CARDS)), "a", zipfile.ZIP_DEFLATED) as book:
        book.writestr("padding", " " * 3_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    "data",
    [
        CARDS.encode(),
        f"My cards\n\n{CARDS}".replace(",", ";").replace("\n", "\r\n").encode("utf-8-sig"),
        CARDS.encode("utf-16"),
        workbook(CARDS),
    ],
    ids=["plain", "from a spreadsheet", "UTF-16", "workbook"],
)
def test_a_list_is_drawn_however_it_was_saved(ann, data):
    found = ann.upload(data, "C:\\Mine\\My cards.xlsx")
    assert (found["name"], found["kind"], found["mistakes"]) == ("My_cards", "cards", [])
    assert names(found) == ["<i>Zoë</i>", "Max"]
    assert "<i>" not in found["cards"][0]["svg"]
    assert "Max" in found["cards"][1]["svg"]


def test_mistakes_are_given_by_row(ann):
    found = ann.upload(CARDS.replace("fast", "fsat").replace(",3,", ",three,"))
    assert (found["id"], found["cards"]) == (None, [])
    assert [mistake["row"] for mistake in found["mistakes"]] == [2, 3]
    assert "did you mean 'fast'?" in found["mistakes"][0]["message"]


@pytest.mark.parametrize(
    ("data", "row", "message"),
    [
        (CARDS.replace("glove", "glvoe"), 2, "did you mean 'glove'?"),
        (CARDS.replace("X-2", "FA-067"), 3, "FA-067"),
        ("corrects,cost\nFA-999,1\n", 2, "unknown player card 'FA-999'"),
        ("", None, "no header row"),
        (b"PK\x03\x04junk", None, "Not a workbook that can be read"),
        (HEADER + "".join(f"X-{n},A,robot,1,1,fast,no,,\n" for n in range(501)), None, "500 cards"),
        ("corrects,cost\n" + "X-1,1\n" * 1000, None, "limit of 1,000 lines"),
        (bulky_workbook(), None, "limit of 3,000,000 bytes when it is unpacked"),
    ],
    ids=["keyword", "id", "correction", "empty", "damaged", "many cards", "many lines", "bulky"],
)
def test_a_mistake_names_its_cause_and_no_folder(ann, data, row, message):
    [mistake] = ann.upload(data)["mistakes"]
    assert (mistake["row"], message in mistake["message"]) == (row, True), mistake
    assert not [word for word in ("bh2045-list", "bh_", "of plugin") if word in mistake["message"]]


def test_all_mistakes_come_at_once_each_with_its_sheet(ann):
    book, file = openpyxl.load_workbook(io.BytesIO(workbook(CARDS))), io.BytesIO()
    book.active["D2"], book.active["H3"] = None, "#REF!"
    more = book.create_sheet("Ann's, row 9")
    more.append(HEADER.strip().split(","))
    more.append(["FA-110", "Zed", "robot", 5, 1, "quick"])
    book.save(file)
    said = [(each["row"], each["message"]) for each in ann.upload(file.getvalue())["mistakes"]]
    assert sorted((row, message.partition(":")[0]) for row, message in said) == [
        (2, 'Sheet "Ann\'s, row 9", column id'),
        (2, 'Sheet "Ann\'s, row 9", column speed'),
        (2, "Sheet 'Sheet', column cost"),
        (3, "Sheet 'Sheet', column hits"),
    ]


def test_a_list_that_is_not_unicode_is_told_its_encoding_once(ann):
    found = ann.upload(CARDS.replace("<i>Zoë</i>", "Быстрый Робот").encode("cp1251"))
    [warning] = found["warnings"]
    assert (names(found)[0], "1251" in warning["message"]) == ("Быстрый Робот", True)
    state = ann.start("me", "me", lists=[found["id"]])
    assert "Быстрый Робот" in [card["name"] for card in ann.get(state, "/reference")["cards"]]


def test_a_record_opens_with_a_list_that_has_grown_and_says_so(ann):
    old, grown = (ann.upload(text)["id"] for text in (CARDS, f"{CARDS}X-3,Zed,robot,1,1,fast,,,\n"))
    over = ann.post(ann.start("me", "me", lists=[old]), "/resignation")
    record = ann.send("GET", f"matches/{over['id']}/record").text
    opened = ann.ok("POST", f"records?lists={grown}", content=record)
    assert "X-3 is new" in opened["changes"][0]
    assert ann.get(opened, "/positions/1")["last_move"]["label"] == "Resign"


def test_corrections_show_each_card_before_and_after(ann):
    coming = next(id for id in bh.cards("errors") if id not in bh.cards())
    found = ann.upload(f"corrects,cost\nFA-110,1\n{coming},2\n", "corrections.csv")
    assert (found["name"], found["kind"]) == ("corrections_list", "corrections")
    assert [(each["card"]["cost"], each["before"]["cost"]) for each in found["cards"]] == [
        (1, bh.cards()["FA-110"].cost),
        (2, bh.cards("errors")[coming].cost),
    ]
    assert found["expansions"] == ["errors"]


def test_a_list_that_needs_a_house_rule_says_which(ann):
    found = ann.upload(CARDS.replace("glove", "triple-glove"))
    assert found["expansions"] == ["triple_glove"]
    refusal = ann.refused("POST", "matches", json={"lists": [found["id"]], "expansions": []})
    assert "cards.csv, row 2" in refusal
    assert "bh2045-list" not in refusal


@pytest.mark.slow
def test_a_list_is_stored_with_its_match(serve, tmp_path):
    server = serve()
    ann = server.person()
    used, unused = (ann.upload(CARDS, name)["id"] for name in ("mine.csv", "other.csv"))
    state = ann.wait(ann.start("me", "random", lists=[used]))
    server.kill()

    later = "import time; now = time.time; time.time = lambda: now() + 100_000"
    ann = serve(prelude=later).person(ann.key)
    ann.upload(CARDS, "third.csv")
    assert "Upload it again" in ann.refused("POST", "matches", json={"lists": [unused]})
    assert "X-1" in [card["id"] for card in ann.get(state, "/reference")["cards"]]
    assert ann.play_out(ann.get(state))[-1]["status"] == "over"

    record = ann.send("GET", f"matches/{state['id']}/record").text
    (tmp_path / "mine.csv").write_text(CARDS, encoding="utf-8")
    assert bh.replay(record, [bh.load_plugin(tmp_path / "mine.csv")]).is_over
    assert "needs 'mine'. If it is a card list" in ann.refused("POST", "records", content=record)
    assert ann.ok("POST", f"records?lists={used}", content=record)["status"] == "opened"


def test_nothing_from_a_browser_runs_python(serve, tmp_path):
    mark, site = tmp_path / "ran", tmp_path / "site"
    code = f"open({str(mark)!r}, 'w').close()\ndef bh_cards(): return []\n"
    (site / "extra-1.dist-info").mkdir(parents=True)
    (site / "extra-1.dist-info/METADATA").write_text("Name: extra\nVersion: 1\n")
    (site / "extra-1.dist-info/entry_points.txt").write_text("[bh2045]\nextra = extra\n")
    (file := site / "extra.py").write_text(code)
    server = serve(env={"PYTHONPATH": str(site)})
    ann = server.person()

    for name in ("extra", str(file), str(site)):
        assert "This server has no" in ann.refused("POST", "matches", json={"expansions": [name]})
        for key in ("expansions", "plugins"):
            record = f"mode: exhibition\nseed: 1\n{key}: {name}\n"
            assert "This record needs" in ann.refused("POST", "records", content=record)
    for bot in ("extra:Bot", f"{file}:Bot"):
        seats = [{"kind": "bot", "bot": bot}]
        assert "Unknown bot" in ann.refused("POST", "matches", json={"seats": seats})
    for name in ("extra.py", "../__init__.py", str(file)):
        assert "no header row" in ann.upload(code, name)["mistakes"][0]["message"]
    assert ann.upload("corrects,cost\nX-1,1\n")["mistakes"]
    assert not mark.exists()

    server.kill()
    serve("--with=extra", env={"PYTHONPATH": str(site)})
    assert mark.exists()
