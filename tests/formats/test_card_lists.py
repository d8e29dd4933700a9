import csv
import io

import pytest

import bh2045_core as bh
from bh2045_core.files.lists.cells import COLUMN_LIMIT, ROW_LIMIT

CLEAN = """\
id,name,team,type,cost,revenue,speed,pinch_hit,hits,action
X-1,José Peña,Montréal,natural,7,2,average,no,1B 1B,double-play
X-2,"Ace, Jr.",St. Louis,cyborg,10,0,slow,yes,,glove; pick-off 2
X-3,Sprocket,Texas,robot,5,1,fast,yes,1B HR,quick-eye 1B HR if extra-innings
X-4,O'Neil,Texas,robot,3,1,fast,no,2B,
"""
ROWS = list(csv.reader(CLEAN.splitlines()))
HEADER = ROWS[0]


def sheet(rows, **dialect):
    out = io.StringIO()
    csv.writer(out, lineterminator="\n", **dialect).writerows(rows)
    return out.getvalue()


def with_cell(column, text):
    """The clean list, with one cell of Sprocket's row retyped."""
    rows = [row[:] for row in ROWS]
    rows[3][HEADER.index(column)] = text
    return sheet(rows)


@pytest.fixture
def write(tmp_path):
    def write(text):
        (tmp_path / "mine.csv").write_text(text, encoding="utf-8")
        return tmp_path / "mine.csv"

    return write


@pytest.fixture
def clean(write):
    return bh.read_cards(write(CLEAN))


@pytest.fixture
def mistakes(write):
    def read(text):
        with pytest.raises(bh.FormatError) as caught:
            bh.load_plugin(write(text))
        return str(caught.value)

    return read


def test_a_clean_list_gives_each_card_as_printed(clean):
    actions = [bh.Action("quick-eye", ("1B", "HR"), "extra-innings")]
    assert clean[2] == bh.Card(
        "X-3", "Sprocket", "Texas", "robot", 5, 1, "fast", True, ["1B", "HR"], actions
    )
    assert [card.name for card in clean] == ["José Peña", "Ace, Jr.", "Sprocket", "O'Neil"]
    assert clean[1].actions == (bh.Action("glove"), bh.Action("pick-off", ("2",)))
    assert (clean[1].hits, clean[3].actions, clean[3].pinch_hit) == ((), (), False)


def test_any_encoding_and_line_end_reads_the_same(clean, saved_oddly):
    assert bh.read_cards(saved_oddly(CLEAN, "odd.csv")) == clean


LAYOUTS = {
    "semicolons": sheet(ROWS, delimiter=";"),
    "semicolons, typed": "\n".join(";".join(row) for row in ROWS),
    "tabs": sheet(ROWS, delimiter="\t"),
    "a sep line": "sep=;\n" + sheet(ROWS, delimiter=";"),
    "all quoted": sheet(ROWS, quoting=csv.QUOTE_ALL),
    "columns reversed": sheet(row[::-1] for row in ROWS),
    "capitals in the header": sheet([[h.replace("_", " ").upper() for h in HEADER], *ROWS[1:]]),
    "spaces": sheet([f" {cell}\xa0" for cell in row] for row in ROWS),
    "titles": sheet([["My cards, by name"], ["Draft 2", "", ""], [], *ROWS]),
    "empty rows": sheet([*ROWS[:2], [""] * 10, *ROWS[2:], *[[""] * 10] * (2 * ROW_LIMIT)]),
    "empty columns": sheet(["", *row, "", ""] for row in ROWS),
    "row numbers": sheet([number or "#", *row] for number, row in enumerate(ROWS)),
    "remarks": sheet([[*HEADER, "Notes"], *([*row, "too\nstrong?"] for row in ROWS[1:])]),
    "a comment": sheet([*ROWS[:2], ["# Pitchers"], *ROWS[2:]]),
    "the header again": sheet([*ROWS[:3], HEADER, *ROWS[3:]]),
    "decomposed accents": CLEAN.replace("é", "e\u0301"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_any_layout_reads_the_same(clean, write, layout):
    assert bh.read_cards(write(LAYOUTS[layout])) == clean


SPELLINGS = {
    "type": ["Robot", "ROBOT", "robot.", "\uff52obot"],
    "cost": ["5.0", "5,00", "5.0000", "05", "+5", "$5", "'5", "5.00E+00", "\uff15"],
    "speed": ["Fast", "red"],
    "pinch_hit": ["TRUE", "x", "X", "Yes", "y", "1", "\u2713"],
    "hits": ["single, Home Run", "1b hr", "Single + homer", "1B/HR", "1B and home-run"],
    "action": [
        "Quick Eye: single, Home Run if Extra Innings",
        "QUICK_EYE  1b  hr  IF  extra_innings.",
        "quick\u2013eye (1B HR) if extra-innings;",
    ],
}


@pytest.mark.parametrize(
    ("column", "text"), [(column, text) for column in SPELLINGS for text in SPELLINGS[column]]
)
def test_any_spelling_reads_the_same(clean, write, column, text):
    assert bh.read_cards(write(with_cell(column, text))) == clean


@pytest.mark.parametrize("text", ["", "FALSE", "No", "0", "-"])
def test_the_ways_to_say_no(write, text):
    assert bh.read_cards(write(with_cell("pinch_hit", text)))[2].pinch_hit is False


@pytest.mark.parametrize(
    ("column", "text", "advice"),
    [
        ("id", "X 3", "no card id"),
        ("id", "x-1", "on row 2 too"),
        ("id", "robot-1", "blank card"),
        ("name", "", "needs a name"),
        ("type", "robto", "did you mean 'robot'"),
        ("speed", "fats", "did you mean 'fast'"),
        ("speed", "", "missing"),
        ("pinch_hit", "yse", "did you mean 'yes'"),
        ("hits", "1B tripel", "did you mean 'triple'"),
        ("hits", "BB", "not a hit box"),
        ("hits", "1B " * 13, "at most 12"),
        ("action", "glove; glove; glove", "at most 2"),
        ("action", "glove if", "if condition"),
        *[("cost", text, "whole number") for text in ("5.5", "-1", "1.000", "1,000", "1000")],
        *[("revenue", text, "whole number") for text in ("", "NaN", "inf", "2.5E+00")],
        *[(column, "#REF!", "shows the error") for column in HEADER],
    ],
)
def test_a_mistake_names_its_file_row_column_and_nearest_word(mistakes, column, text, advice):
    message = mistakes(with_cell(column, text))
    assert f"mine.csv, row 4, column {column}: " in message
    assert advice in message


def test_all_mistakes_are_listed_at_once_by_the_spreadsheets_row_numbers(mistakes):
    text = "Title\n\n" + CLEAN.replace("hits", "hist").replace("natural,7", "natral,seven")
    lines = mistakes(text.replace("glove;", "glvoe;")).splitlines()
    assert lines[0] == "4 mistakes:"
    for line, (place, word) in zip(
        lines[1:],
        [
            ("row 3: ", "'hits'"),
            ("row 4, column type", "'natural'"),
            ("row 4, column cost", "'seven'"),
            ("row 5, column action", "'glove'"),
        ],
        strict=True,
    ):
        assert place in line
        assert word in line


@pytest.mark.parametrize(
    ("column", "text", "advice"),
    [
        ("action", "glvoe", "did you mean 'glove'"),
        ("action", "raly 1B", "did you mean 'rally'"),
        ("action", "glove if hoem", "did you mean 'home'"),
        ("action", "leadoff", "leadoff"),
        ("cost", "", "needs a cost"),
    ],
)
def test_what_another_plugin_might_supply_is_refused_with_the_game(write, column, text, advice):
    plugin = bh.load_plugin(write(with_cell(column, text)))
    with pytest.raises(bh.PluginError, match=f"mine.csv, row 4, column {column}.*{advice}"):
        bh.new_game(expansions=[plugin])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no header row"),
        ("a,b\n1,2\n", "no header row"),
        (sheet([HEADER]), "no cards"),
        (sheet(row[1:] for row in ROWS), "the column id is missing"),
        (sheet([*row, row[4]] for row in ROWS), "the column cost is there twice"),
        (CLEAN.replace('"Ace, Jr."', "Ace, Jr."), "row 3: .* quotation marks"),
        (CLEAN.replace('Jr."', "Jr."), "row 3: a quotation mark is not closed"),
        (CLEAN.replace("Sprocket", "S\0"), "line 4 holds a NUL"),
        (CLEAN.replace("Sprocket", "S" * 200_000), "row 4: field larger"),
        (CLEAN + "x\n" * ROW_LIMIT, "more rows than the limit"),
        (CLEAN + "x," * (COLUMN_LIMIT + 1), "row 6: more columns than the limit"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_file_that_is_no_card_list_says_why(write, text, cause):
    with pytest.raises(bh.FormatError, match=f"mine.csv.*{cause}"):
        bh.read_cards(write(text))


def test_a_name_is_never_a_terminal_code(write, mistakes):
    card = bh.read_cards(write(with_cell("name", "\x1b[31m[b]<i>{0}\u202e")))[2]
    assert card.name == "\\x1b[31m[b]<i>{0}\\u202e"
    assert str(bh.events.CardPlayed(0, card)) == f"Seat 0 plays {card.name} (X-3)."
    assert mistakes(with_cell("speed", "\x1b[2J")).isprintable()


def test_a_list_borrows_an_expansions_keyword_but_not_its_cards(write):
    cards = bh.cards([bh.load_plugin(write(with_cell("action", "Rally Home Run")))])
    assert len(cards) == 124
    assert "behind" in cards["X-3"].text


def test_special_cards_are_read_as_tolerantly_and_their_mistakes_listed(write):
    texts = {"cheer": "Your {0}s are glad."}
    cards = bh.read_special_cards(write("ID;Name;Effect\n\nM-1;Mo;Cheer Robot\n"), "mascot", texts)
    action = bh.Action("cheer", ("robot",))
    assert cards == {"M-1": bh.SpecialCard("M-1", "Mo", "mascot", action, "Your Robots are glad.")}
    with pytest.raises(
        bh.FormatError, match=r"(?s)row 2.*did you mean 'cheer'.*row 3.*needs a word"
    ):
        bh.read_special_cards(write("id,name,effect\nM-1,Mo,chere\nM-2,Jo,cheer"), "mascot", texts)


@pytest.mark.parametrize("name", ["all_stars.csv", "zoo.csv"])
def test_an_id_that_is_taken_is_reported_by_its_row(name, tmp_path):
    (tmp_path / name).write_text("id,name,type,cost,revenue,speed\nFA-067,Twin,robot,5,1,fast\n")
    with pytest.raises(bh.PluginError, match=f"{name}, row 2: plugins .* both claim the card"):
        bh.ruleset([bh.load_plugin(tmp_path / name)])
