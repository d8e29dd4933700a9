"""A filled cell is that would change a card is read or refused."""

import warnings

import pytest

import bh2045_core as bh

HEADER = "id,name,type,cost,revenue,speed,hits,action"
ROW = "MY-1,Ace,robot,7,1,fast,1B,glove"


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
        ("name,id,type,cost,revenue,speed\n# 1 Fan,MY-1,robot,7,1,fast", "taken to start a card"),
    ],
)
def test_a_doubt_is_named_and_the_list_opens(load, sheet, words):
    with pytest.warns(bh.FormatWarning, match=words):
        assert "MY-1" in bh.cards([load(sheet)])


@pytest.mark.parametrize(
    ("sheet", "words"),
    [
        (f"{HEADER},,notes\n{ROW},walk,", "has no heading.*'walk' on row 2 seems meant for action"),
        (f"{HEADER},notes\n{ROW};walk".replace(",", ";"), "'walk' looks like a second action"),
        (f"{HEADER},notes\n{ROW};wlak".replace(",", ";"), "'wlak' looks like a second action"),
        (f"{HEADER},action 2\n{ROW},wlak", "row 2, column action.*'wlak'; did you mean 'walk'"),
        (f"{HEADER},acton 2\n{ROW},wlak", "'acton 2' would not be read"),
        (f"{HEADER},ability\n{ROW},moonshot", "'ability' would not be read"),
        (f"{HEADER},New cost\n{ROW},3", "seems meant for cost"),
        (f"{HEADER},extra action\n{ROW},moonshot", "seems meant for action"),
        (f"{HEADER},Doubles\n{ROW},2", "seems meant for hits"),
        (f"{HEADER},Glove\n{ROW},x", "seems meant for action"),
        (f"{HEADER},Substitute\n{ROW},1", "seems meant for pinch_hit"),
        (f"{HEADER}\n{ROW}".replace("action", "Printed action"), "'Printed action'"),
        (f"{HEADER},Requires\n{ROW},home", "seems meant for action"),
        (f"{HEADER},corrects\n{ROW},FA-110", "'corrects' would not be read"),
        (f"{HEADER},price\n{ROW},3", "'price' would not be read"),
        (f"{HEADER},only if\n{ROW},home", "'only if' would not be read"),
        (f"{HEADER},extra\n{ROW},HR", "seems meant for hits"),
        (f"{HEADER},substitute\n{ROW},yes", "seems meant for pinch_hit"),
        (f"{HEADER}\n{ROW}".replace("action", "Fähigkeit"), "seems meant for action"),
        ("corrects,revenue,Preis\nFA-110,,3", "seems meant for cost"),
        ("corrects,revenue,new name\nFA-110,1,Bo", "'new name'"),
        (f"{ROW.replace('-1', '-2')}\n{HEADER}\n{ROW}", "row 1: this card stands above the header"),
        ("FA-067,2\ncorrects,cost\nFA-110,3", "row 1: this card stands above the header"),
        ("name,id,type,cost,revenue,speed\n# 1 Fan,MY-1,robot,7,1,fats", "row 2, column speed"),
    ],
)
def test_a_cell_that_would_change_a_card_is_never_dropped(quietly, sheet, words):
    with pytest.raises(bh.Error, match=words):
        quietly(sheet)


def test_a_column_under_another_common_name_is_read(quietly, load):
    assert quietly(f"{HEADER}\n{ROW}".replace("action", "Ability")) == quietly(f"{HEADER}\n{ROW}")
    assert bh.cards([load("corrects,price\nFA-110,3")])["FA-110"].cost == 3


@pytest.mark.filterwarnings("ignore::bh2045_core.FormatWarning")
@pytest.mark.parametrize(
    "heading", ["Notes", "Artist", "Flavour text", "flavor_text", "Old cost", "Position"]
)
@pytest.mark.parametrize("cell", ["Walk", "3", "#REF!", "He runs like the wind."])
def test_a_column_about_the_card_passes(quietly, load, heading, cell):
    card = bh.cards([load(f"{HEADER},{heading}\n{ROW},{cell}")])["MY-1"]
    assert card == quietly(f"{HEADER}\n{ROW}")


@pytest.mark.parametrize("speed", ["quick", "fast"])
def test_all_mistakes_come_at_once_whether_or_not_every_cell_can_be_read(quietly, speed):
    rows = ["MY-1,A,robot,,1,fast,,", "FA-110,B,robot,5,1,fast,,", "FA-067,C,robot,5,1,fast,,wlak"]
    with pytest.raises(bh.Error) as caught:
        quietly("\n".join([HEADER, *rows, f"MY-4,D,robot,4,1,{speed},,"]))
    for words in ("needs a cost", "'FA-110'", "'FA-067'", "'wlak'"):
        assert words in str(caught.value)
    assert ("'quick'" in str(caught.value)) == (speed == "quick")


@pytest.mark.parametrize(
    ("name", "encoding", "called"),
    [
        ("José Núñez", "mac-roman", "MacRoman"),
        ("José Núñez", "cp1252", "Windows-1252"),
        ("Быстрый Робот", "cp1251", "Windows-1251"),
        ("速いロボット", "cp932", "CP932"),
        ("빠른 로봇", "cp949", "CP949"),
        ("快速機器人", "big5", "Big5"),
        ("快速机器人", "gb18030", "GB18030"),
    ],
)
def test_a_legacy_encoding_is_recognised_and_named(load, name, encoding, called):
    with pytest.warns(bh.FormatWarning, match=f"not UTF-8, and is taken to be {called}"):
        plugin = load(f"{HEADER}\n{ROW}".replace("Ace", name).encode(encoding))
    assert bh.cards([plugin])["MY-1"].name == name


@pytest.mark.parametrize(
    "name", ["Dot \U0001f469\u200d\U0001f680", "\u0645\u06cc\u200c\u0631\u0648\u062f"]
)
def test_a_name_keeps_its_joiners(quietly, name):
    assert quietly(f"{HEADER}\n{ROW}".replace("Ace", name)).name == bh.printable(name) == name


@pytest.mark.parametrize(
    "sheet",
    [
        f'{HEADER},ph\nMY-1,"# 1, ""Ace""",Robot,7,1,red,single HR,Glove if Home or walk;curve,x',
        "corrects,cost,hits,action,ph\nFA-110,9,none,,no\nFA-067,,HR,none,",
    ],
)
def test_a_tidy_list_says_the_same(load, tmp_path, sheet):
    cards, tidy = bh.cards([load(sheet)]), bh.tidy_list(tmp_path / "mine.csv")
    assert bh.cards([load(tidy)]) == cards
    assert bh.tidy_list(tmp_path / "mine.csv") == tidy
