"""Card lists are drawn, played with and printed."""

import re

import pytest
from bh2045.drawing import sheets_html
from playwright.sync_api import expect

import bh2045_core as bh

ODD_NAME = "<img src=x onerror=a()>"
HEADER = "id,name,type,cost,revenue,speed,hits,action\n"
MM = 96 / 25.4


def upload(visitor, name, text):
    file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
    visitor.choose_file("Choose a card list", file)


def test_a_list_is_mended_drawn_and_played_with(serve, visit):
    ann = visit(serve().url)
    ann.link("Workshop").click()
    upload(ann, "mine.csv", f"{HEADER}MY-1,A,robot,5,1,fast,HR,\nMY-2,B,robot,5,1,fast,5B,\n")
    expect(ann.heading("mine.csv has 1 mistake")).to_be_visible()
    expect(ann.page.get_by_role("row").last).to_have_text(re.compile("^3.*unknown hit"))
    ann.check_access()

    upload(ann, "mine.csv", f"{HEADER}MY-1,{ODD_NAME},robot,5,1,fast,HR,glove\n")
    picture = ann.page.get_by_role("img", name=ODD_NAME)
    expect(picture).not_to_have_js_property("naturalWidth", 0)
    ann.check_access()
    ann.link("Set up a match with it").click()
    # With every other Free Agent banned, the new one must be in the Buy Row.
    others = [card.id for card in bh.cards().values() if card.cost is not None]
    ann.page.get_by_role("textbox", name="Ban").fill(" ".join(others))
    ann.button("Start the match").click()
    ann.button("1 Buy Row").click()
    expect(ann.dialog.get_by_role("img", name=ODD_NAME)).not_to_have_js_property("naturalWidth", 0)


def test_the_samples_are_sound_lists(serve, visit):
    ann = visit(f"{serve().url}/#/workshop")
    for name, result in [("new_cards.csv", "adds 3 cards"), ("corrections.csv", "corrects 2")]:
        with ann.page.expect_download() as download:
            ann.link(name).click()
        upload(ann, name, download.value.path().read_text())
        expect(ann.heading(f"{name} {result}")).to_be_visible()
    expect(ann.page.get_by_text("Was: See Ya")).to_be_visible()
    ann.button("Play a bot with this list").click()
    assert ann.is_asked()


def test_cards_print_at_their_size_and_hold_their_text(visit):
    ruleset = bh.ruleset("all")
    odd = [
        bh.Card("W" * 40, name, team=name, cost=100, revenue=100, hits="HR " * 6, text=name * 9)
        for name in ("W" * 99, "大谷翔平" * 9, "Ж" * 30, ODD_NAME)
    ]
    cards = [*odd, *ruleset.cards.values(), *ruleset.special_cards.values()]
    page = visit("about:blank").page
    page.set_content(sheets_html(cards))
    frame = page.locator(".card rect").first.bounding_box()
    assert (frame["width"], frame["height"]) == pytest.approx((63 * MM, 88 * MM), abs=0.1)
    spilling = page.evaluate(
        """() => [...document.querySelectorAll(".card text")].filter((text) => {
            const inner = text.getBoundingClientRect();
            const outer = text.closest(".card").querySelector("rect").getBoundingClientRect();
            return inner.left < outer.left + 4 || inner.right > outer.right - 4;
        }).map((text) => text.textContent)"""
    )
    assert spilling == []
    page.set_content(sheets_html(cards[:18]))
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", page.pdf(format=paper))) == 2
