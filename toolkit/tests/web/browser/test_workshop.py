"""Card lists are drawn, played with and printed."""

import re

import pytest
from bh2045.drawing import sheets_html
from playwright.sync_api import expect

import bh2045_core as bh

ODD_NAME = "<img src=x onerror=a()>"
JOINED_NAME = "Zo\u200cé 👩\u200d🚀"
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
    ann.page.get_by_text("What the column").click()
    expect(ann.page.get_by_role("term").filter(has_text="knuckleball")).to_be_visible()
    ann.check_access()

    upload(ann, "mine.csv", f"{HEADER}MY-1,{JOINED_NAME},robot,5,1,fast,HR,\n")
    expect(ann.page.locator("img.card")).to_have_attribute("alt", re.compile(f"^{JOINED_NAME},"))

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


@pytest.mark.slow
def test_the_samples_are_sound_and_a_match_and_its_record_use_both(serve, visit):
    ann = visit(f"{serve().url}/#/workshop")
    samples = {}
    for name, result in [("new_cards.csv", "adds 3 cards"), ("corrections.csv", "corrects 2")]:
        with ann.page.expect_download() as download:
            ann.link(name).click()
        samples[name] = download.value.path().read_text()
        upload(ann, name, samples[name])
        expect(ann.heading(f"{name} {result}")).to_be_visible()
    expect(ann.page.get_by_text("Was: See Ya")).to_be_visible()
    with ann.page.expect_response(re.compile("/reference")) as reference:
        ann.button("Play a bot with these lists").click()
    costs = {card["id"]: card["cost"] for card in reference.value.json()["cards"]}
    assert (costs["MY-1"], costs["FA-110"]) == (7, 9)
    ann.button("Resign").click()
    ann.button("Resign the match").click()
    ann.link("Review the match").click()
    with ann.page.expect_download() as record:
        ann.link("Download the record").click()

    ann.link("Workshop").click()
    for name, text in samples.items():
        upload(ann, name, text)
        ann.button(f"Remove {name}").wait_for()
    ann.choose_file("Open a record played with them", record.value.path())
    expect(ann.heading("Box score")).to_be_visible()


@pytest.mark.slow
def test_a_new_version_of_a_list_replaces_the_old_and_a_list_can_be_removed(serve, visit):
    ann = visit(f"{serve(prelude='limits.LISTS_IN_A_MATCH = 2').url}/#/workshop")
    for name, card, shown in [
        ("draft.csv", "MY-1,A,robt", ["draft.csv has"]),
        ("one.csv", "MY-1,A,robot", ["one.csv adds"]),
        ("other.csv", "MY-2,B,robot", ["other.csv adds", "one.csv adds"]),
        ("two.csv", "MY-1,C,robot", ["two.csv adds", "other.csv adds"]),
    ]:
        upload(ann, name, f"{HEADER}{card},5,1,fast,HR,\n")
        expect(ann.page.locator("h2")).to_have_text([re.compile(each) for each in shown])
    upload(ann, "third.csv", f"{HEADER}MY-3,D,robot,5,1,fast,HR,\n")
    expect(ann.page.get_by_role("alert")).to_contain_text("A match can have 2 lists.")
    ann.button("Remove two.csv").click()
    ann.link("Set up a match with it").click()
    expect(ann.page.get_by_text("It is played with other.csv.")).to_be_visible()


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
