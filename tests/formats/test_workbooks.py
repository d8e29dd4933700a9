"""A workbook gives the cards that its author sees."""

import zipfile
from datetime import date

import openpyxl
import pytest
from odf import opendocument, style, table, text

import bh2045_core as bh

HEADER = ["id", "name", "type", "cost", "revenue", "speed", "hits", "action"]
ONE = ["MY-1", "José", "Robot", 7, 1.0, "fast", "1B HR", "glove\nwalk"]
TWO = ["MY-2", "Bo", "cyborg", 5, 2, "slow", "2B", None]
CARDS = [
    bh.Card("MY-1", "José", "", "robot", 7, 1, "fast", False, "1B HR", "glove; walk"),
    bh.Card("MY-2", "Bo", "", "cyborg", 5, 2, "slow", False, "2B"),
]


def write_xlsx(path, sheets, hidden, merged):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title in hidden else "visible"
        for row in rows:
            sheet.append(row)
        for (row, column), height in merged.items():
            sheet.merge_cells(None, row + 1, column + 1, row + height, column + 1)
    book.save(path)


def ods_cell(value):
    if isinstance(value, date):
        return table.TableCell(valuetype="date", datevalue=str(value))
    if value is None or str(value).startswith("="):
        return table.TableCell(**({"formula": f"of:{value}"} if value else {}))
    error = {"formula": "of:=1/0", "stringvalue": ""} if str(value).startswith("#") else {}
    cell = table.TableCell(valuetype="string", **error)
    for line in str(value).split("\n"):
        cell.addElement(text.P(text=line))
    return cell


def write_ods(path, sheets, hidden, merged):
    book = opendocument.OpenDocumentSpreadsheet()
    book.automaticstyles.addElement(unseen := style.Style(name="unseen", family="table"))
    unseen.addElement(style.TableProperties(display="false"))
    for title, rows in sheets.items():
        sheet = table.Table(name=title, **({"stylename": unseen} if title in hidden else {}))
        for number, values in enumerate(rows):
            sheet.addElement(row := table.TableRow())
            for column, value in enumerate(values or [None]):
                row.addElement(cell := ods_cell(value))
                if height := merged.get((number, column)):
                    cell.setAttribute("numberrowsspanned", height)
        book.spreadsheet.addElement(sheet)
    book.save(str(path))


@pytest.fixture(params=[("a.xlsx", write_xlsx), ("a.ODS", write_ods)], ids=["xlsx", "ods"])
def book(request, tmp_path):
    name, write = request.param

    def book(*rows, hidden=(), merged=None, **sheets):
        write(tmp_path / name, sheets or {"Cards": rows}, hidden, merged or {})
        return tmp_path / name

    return book


def test_it_reads_like_a_csv_file(book):
    assert bh.read_cards(book(["Our cards"], [], HEADER, ONE, TWO)) == CARDS


@pytest.mark.parametrize(
    ("column", "value", "words"),
    [
        (2, "rbot", "column type: unknown"),
        (6, "#REF!", "column hits: the cell G3 shows the error '#REF!'"),
        (7, "#N/A", "column action: the cell H3 shows the error '#N/A'"),
        (7, "=H2", "column action: the cell H3 has a formula with no stored value.*recalculate"),
        (0, date(2045, 3, 1), "column id: the cell A3 has been turned into the date"),
        (1, date(2045, 3, 1), "column name: the cell B3 has been turned into the date"),
    ],
)
def test_a_bad_cell_is_named(book, column, value, words):
    with pytest.raises(bh.FormatError, match=f"row 3, {words}"):
        bh.load_plugin(book(HEADER, ONE, [*TWO[:column], value, *TWO[column + 1 :]]))


def test_a_row_of_formulas_does_not_vanish(book):
    with pytest.raises(bh.FormatError, match="8 mistakes"):
        bh.load_plugin(book(HEADER, ONE, ["=A2"] * 8))


def test_bad_cells_among_the_notes_do_no_harm(book):
    assert bh.read_cards(book([*HEADER, "notes"], [*ONE, "#N/A"], [*TWO, "=A1"])) == CARDS


def test_a_merged_cell_applies_to_each_row_that_it_spans(book):
    cards = bh.read_cards(book(HEADER, ONE, TWO, [], merged={(1, 7): 3}))
    assert [card.actions for card in cards] == [CARDS[0].actions] * 2


def test_every_visible_sheet_of_cards_is_read_and_no_hidden_one(book):
    old, artists = (
        [*ONE[:3], 2, *ONE[4:]],
        [["id", "name", "cost", "artist"], ["MY-1", "José", 7, "Ann"]],
    )
    path = book(Old=[HEADER, old], A=[HEADER, ONE], Art=artists, B=[HEADER, TWO], hidden=["Old"])
    with pytest.warns(bh.FormatWarning, match="sheet 'Art': it holds no cards"):
        assert bh.read_cards(path) == CARDS


@pytest.mark.parametrize(
    ("second", "words"),
    [
        ([HEADER, ONE], "sheet 'B', row 2, column id: MY-1 is on .*sheet 'A', row 2 too"),
        ([TWO], "sheet 'B', row 1: this card needs a header"),
        ([["corrects", "cost"], ["FA-110", 3]], "both cards and corrections"),
    ],
)
def test_a_second_sheet_that_cannot_be_added_is_refused(book, second, words):
    with pytest.raises(bh.FormatError, match=words):
        bh.load_plugin(book(A=[HEADER, ONE], B=second))


def test_salvage_blanks_the_bad_cells_and_keeps_every_id(book, tmp_path):
    path = book(Old=[HEADER, ONE], New=[HEADER, [*TWO[:7], "#REF!"]], hidden=["Old"])
    (tmp_path / "tidy.csv").write_text(bh.tidy_list(path, salvage=True), encoding="utf-8")
    assert bh.read_cards(tmp_path / "tidy.csv") == CARDS[::-1]


def test_the_size_limit_is_on_what_it_unpacks_to(book):
    with zipfile.ZipFile(path := book(HEADER, ONE), "a", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(16_000_001))
    with pytest.raises(bh.FormatError, match="unpacks past the limit"):
        bh.load_plugin(path)


@pytest.mark.parametrize("far", ["far", "=A1"])
def test_a_far_cell_is_refused(tmp_path, far):
    write_xlsx(tmp_path / "a.xlsx", {"Cards": [HEADER, ONE, {"XFD": far}]}, (), {})
    with pytest.raises(bh.FormatError, match="beyond the limit"):
        bh.load_plugin(tmp_path / "a.xlsx")


def test_a_damaged_workbook_is_named(tmp_path):
    (tmp_path / "a.xlsx").write_bytes(b"PK\x03\x04 and so on")
    with pytest.raises(bh.FormatError, match=r"a\.xlsx: not a workbook"):
        bh.load_plugin(tmp_path / "a.xlsx")
