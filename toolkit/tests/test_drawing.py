"""Cards are drawn with their facts, and users' words stay text."""

from pathlib import Path
from xml.etree import ElementTree

import pytest
from bh2045.drawing import card_svg

import bh2045_core as bh

LIST = "id,name,type,cost,revenue,speed,hits\nMY-1,Zed Zero,robot,5,1,fast,HR\n"


def words(card):
    return " ".join(ElementTree.fromstring(card_svg(card)).itertext())


def test_every_card_shows_all_its_facts():
    ruleset = bh.ruleset("all")
    for card in ruleset.cards.values():
        drawn = words(card)
        facts = [card.id, card.name, card.type.upper(), card.speed.upper(), f"+{card.revenue}"]
        facts += [" ".join(card.hits), card.text.partition(": ")[2]]
        assert [fact for fact in facts if fact not in drawn] == []
        assert (f"COST ${card.cost} " in drawn) == (card.cost is not None)
        assert (" PH " in drawn) == card.pinch_hit
    for card in ruleset.special_cards.values():
        assert words(card) == f"{card.id} {card.name} {card.kind.upper()} {card.text}"


@pytest.mark.parametrize("name", ["<script>x()</script>", '"><a href="x">', "&amp; ]]>", "大谷"])
def test_a_name_stays_text(name):
    assert name in words(bh.Card("MY-1", name))


def test_control_characters_are_spelled_out():
    assert r"bell\x07" in words(bh.SpecialCard("MY-1", "Gong", "prop", "glove", "bell\a"))


@pytest.mark.parametrize("name", ["Dot 👩\u200d🚀", "Auf\u200clauf"])
def test_a_name_keeps_its_joiners_but_not_an_override(command, name):
    Path("mine.csv").write_text(LIST.replace("Zed Zero", f"{name}\u202ex"), encoding="utf-8")
    listing = command("cards", "MY-1", "--with", "mine.csv").out
    for shown in listing, words(bh.Card("MY-1", f"{name}\u202ex")):
        assert rf"{name}\u202ex" in shown


@pytest.mark.parametrize(
    "text", ["Dorothea 'The Long Ball' Matrixopoulos-Volt", "W" * 90, "大谷" * 30, "so long " * 200]
)
def test_no_text_is_cut_short(text):
    letters = text.replace(" ", "")
    player = bh.Card("MY-1", text, team=text)
    for card in player, bh.SpecialCard("MY-1", text, "prop", "glove", text):
        assert words(card).replace(" ", "").count(letters) == 2


def test_new_cards_are_printed_alone_or_first_and_nine_to_a_sheet(command):
    Path("mine.csv").write_text(LIST)
    run = command("cards", "--with", "mine.csv", "--print", "sheets.html")
    assert run.out == "Wrote 1 card on 1 sheet to sheets.html\n"
    run = command("cards", "-", "--with", "mine.csv", "--print", "sheets.html")
    assert run.out == "Wrote 121 cards on 14 sheets to sheets.html\n"
    first, *others = Path("sheets.html").read_text(encoding="utf-8").split("cut-marks")
    assert "Zed Zero" in first
    assert [sheet.count('class="card"') for sheet in (first, *others)] == [9] * 13 + [4, 0]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--print", "mine.csv"], "would overwrite"),
        (["--print", "nowhere/sheets.html"], "cannot be written"),
        (["unheard-of", "--print", "sheets.html"], "nothing to print"),
    ],
)
def test_a_bad_request_to_print_is_refused(command, arguments, cause):
    Path("mine.csv").write_text(LIST)
    run = command("cards", "--with", "mine.csv", *arguments)
    assert (run.status, cause in run.err) == (2, True)
    assert Path("mine.csv").read_text() == LIST
