"""A filled cell is read, refused or warned of, in a CSV file or a workbook."""

import warnings
import zipfile

import openpyxl
import pytest
from odf import opendocument, table, text

import bh2045_core as bh

HEADER = "id,name,type,cost,revenue,speed,hits,action"
ROW = "MY-1,Ace,robot,7,1,fast,1B,glove"
CELLS = [
    ["Our cards"],
    [],
    [*HEADER.split(","), "pinch_hit"],
    ["MY-1", "José", "Robot", 7, 1.0, "fast", "1B HR", "glove\nwalk", True],
]


@pytest.fixture
def load(tmp_path):
    def load(data, name="mine.csv"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return bh.load_plugin(tmp_path / name)

    return load


@pytest.fixture
def quietly(load):
    def read(data):
        with warnings.catch_warnings(action="error"):
            return bh.cards([load(data)])["MY-1"]

    return read


@pytest.mark.parametrize(
    ("sheet", "hits", "actions"),
    [
        (f"{HEADER},action 2\n{ROW},walk", "1B", "glove walk"),
        (f"{HEADER},Second Action\n{ROW},walk", "1B", "glove walk"),
        (f"{HEADER},hits 3,hits 2\n{ROW},HR,2B", "1B 2B HR", "glove"),
        (f'{HEADER}\nMY-1,Ace,robot,7,1,fast,1B,"glove\nwalk"', "1B", "glove walk"),
        (f'{HEADER},notes\n{ROW},"one, two\nand three"', "1B", "glove"),
        (f"{HEADER}\n{ROW};walk".replace(",", ";"), "1B", "glove walk"),
    ],
)
def test_it_is_read_whole(quietly, sheet, hits, actions):
    card = quietly(sheet)
    assert (" ".join(card.hits), " ".join(map(str, card.actions))) == (hits, actions)


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (f"{HEADER},artist\n{ROW},Ann", "the column 'artist' is ignored, with 'Ann' on row 2"),
        (f"{HEADER},,notes\n{ROW},walk,", "has no heading"),
        (f"{HEADER},notes\n{ROW};walk".replace(",", ";"), "'walk' looks like a second action"),
        (f"{HEADER},action 2\n{ROW},wlak", "'wlak' in the column 'action 2' is ignored"),
        ("name,id,type,cost,revenue,speed\n# 1 Fan,MY-1,robot,7,1,fast", "taken to start a card"),
    ],
)
def test_a_doubt_is_named_and_the_list_opens(load, sheet, words):
    with pytest.warns(bh.FormatWarning, match=words):
        assert "MY-1" in bh.cards([load(sheet)])


@pytest.mark.parametrize("encoding", ["mac-roman", "windows-1252"])
def test_a_legacy_encoding_is_recognised(load, encoding):
    data = f"{HEADER}\n{ROW}".replace("Ace", "José Núñez").encode(encoding)
    with pytest.warns(bh.FormatWarning, match="not UTF-8"):
        assert bh.cards([load(data)])["MY-1"].name == "José Núñez"


def test_a_stray_byte_spoils_only_itself(load):
    data = f"{HEADER},notes\n{ROW},".replace("Ace", "José Núñez").encode() + b"\x92"
    with pytest.warns(bh.FormatWarning, match="line 2 has a byte that is not UTF-8"):
        assert bh.cards([load(data)])["MY-1"].name == "José Núñez"


def write_xlsx(path, rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(path)


def write_ods(path, rows):
    book, sheet = opendocument.OpenDocumentSpreadsheet(), table.Table(name="Cards")
    for values in rows:
        sheet.addElement(row := table.TableRow())
        for value in values or [""]:
            row.addElement(cell := table.TableCell(valuetype="string"))
            for line in str(value).split("\n"):
                cell.addElement(text.P(text=line))
    book.spreadsheet.addElement(sheet)
    book.save(str(path))


@pytest.mark.parametrize(("name", "write"), [("a.xlsx", write_xlsx), ("a.ODS", write_ods)])
def test_a_workbook_reads_like_its_csv(tmp_path, quietly, name, write):
    write(tmp_path / name, CELLS)
    as_csv = quietly(f"{HEADER},ph\nMY-1,José,robot,7,1,fast,1B HR,glove; walk,yes")
    assert bh.cards([bh.load_plugin(tmp_path / name)])["MY-1"] == as_csv


def test_a_workbooks_mistake_has_its_row(tmp_path):
    write_xlsx(tmp_path / "a.xlsx", [*CELLS, ["MY-2", "Bo", "rbot", 1, 1, "slow"]])
    with pytest.raises(bh.FormatError, match="row 5, column type"):
        bh.load_plugin(tmp_path / "a.xlsx")


def test_the_size_limit_is_on_what_a_workbook_unpacks_to(tmp_path):
    write_xlsx(tmp_path / "a.xlsx", CELLS)
    with zipfile.ZipFile(tmp_path / "a.xlsx", "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(16_000_001))
    with pytest.raises(bh.FormatError, match="unpacks past the limit"):
        bh.load_plugin(tmp_path / "a.xlsx")


def test_a_far_cell_is_refused(tmp_path):
    write_xlsx(tmp_path / "a.xlsx", [*CELLS, {"XFD": "far"}])
    with pytest.raises(bh.FormatError, match="beyond the limit"):
        bh.load_plugin(tmp_path / "a.xlsx")


def test_a_damaged_workbook_is_named(load):
    with pytest.raises(bh.FormatError, match=r"a\.xlsx: not a workbook"):
        load(b"PK\x03\x04 and so on", "a.xlsx")
