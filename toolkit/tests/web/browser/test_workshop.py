"""Cards are made or uploaded, priced, played with and printed."""

import re
from urllib.parse import unquote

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


def make_card(visitor, name):
    visitor.link("New card").click()
    visitor.page.get_by_label("Name", exact=True).fill(name)
    visitor.button("Add HR").click()
    visitor.button("Add an action").click()
    visitor.page.get_by_label("Action").select_option("Clutch")
    visitor.page.get_by_label("When").select_option("If you are Home")
    picture = visitor.page.get_by_role("img", name=re.compile("1B HR.*Clutch: .* you are Home"))
    expect(picture).to_have_attribute("alt", re.compile(f"^{re.escape(name)},"))
    expect(picture).not_to_have_js_property("naturalWidth", 0)


def printed(visitor):
    """Press Print, and give the sheets that the printer gets."""
    visitor.page.evaluate("window.isPrinted = false; window.print = () => (isPrinted = true); 0")
    visitor.button("Print").click()
    visitor.page.wait_for_function("() => isPrinted")
    sheets = [
        unquote(each.get_attribute("src")) for each in visitor.page.locator(".sheets img").all()
    ]
    assert len(re.findall(rb"/Type /Page\b", visitor.page.pdf(format="Letter"))) == len(sheets)
    return "".join(sheets)


def test_a_card_is_made_copied_printed_and_tried(plain_server, visit):
    ann = visit(f"{plain_server.url}/#/workshop")
    make_card(ann, ODD_NAME)
    ann.check_access()
    ann.button("Save the card").click()
    ann.button("Price").click()
    expect(ann.page.get_by_role("progressbar")).to_be_visible()
    ann.button("Cancel").click()
    expect(ann.page.get_by_role("progressbar")).to_have_count(0)

    ann.link("Workshop").click()
    ann.link("Browse all cards").click()
    ann.page.get_by_label("Search").fill("see ya robot")
    expect(ann.page.get_by_text("1 card.", exact=True)).to_be_visible()
    ann.page.get_by_role("img", name="See Ya").click()
    ann.link("Copy").click()
    ann.page.get_by_label("Name", exact=True).fill(JOINED_NAME)
    ann.button("Save the card").click()
    copy = ann.page.get_by_role("group").filter(has=ann.page.get_by_role("img", name="HR HR"))
    copy.get_by_role("checkbox").check()
    sheets = printed(ann)
    assert (sheets.count('class="card"'), JOINED_NAME in sheets) == (1, True)

    ann.page.get_by_role("group", name=ODD_NAME).get_by_role("button", name="Try it").click()
    tried = ann.page.locator(".racks").get_by_role("img", name=ODD_NAME)
    expect(tried).not_to_have_js_property("naturalWidth", 0)
    expect(ann.page.locator(".lists")).to_have_text("Played with the list “My cards”.")


@pytest.mark.slow
def test_a_card_is_priced_and_its_list_renamed_downloaded_and_deleted(plain_server, visit):
    ann = visit(f"{plain_server.url}/#/workshop", width="phone")
    make_card(ann, "Slugger")
    ann.page.get_by_label("Cost").fill("0")
    ann.button("Save the card").click()
    ann.button("Price").click()
    ann.page.get_by_role("progressbar").wait_for()
    ann.page.reload()
    expect(ann.page.locator(".price")).to_contain_text("Underpriced", timeout=600_000)
    ann.check_access()
    fair = re.search(r"Fair cost (\d+)", ann.page.locator(".price").inner_text())[1]
    ann.link("Edit").click()
    ann.page.get_by_label("Cost").fill(fair)
    ann.button("Save the card").click()
    expect(ann.page.locator(".price .badge")).to_have_text("Fair")
    expect(ann.page.locator(".price")).to_have_text(
        re.compile(r"Fair Fair cost \d+ \(\d+ to \d+\)$")
    )

    ann.button("Rename").click()
    ann.dialog.get_by_role("textbox").fill("Big bats")
    ann.button("Save the name").click()
    ann.heading("Big bats").wait_for()
    with ann.page.expect_download() as download:
        ann.link("Download").click()
    [card] = bh.read_cards(download.value.path())
    assert (download.value.suggested_filename, card.cost) == ("Big_bats.csv", int(fair))
    assert str(card.actions[0]) == "clutch 1B if home"
    ann.button("Delete").click()
    ann.button("Delete the list").click()
    expect(ann.page.get_by_text("are kept here")).to_be_visible()


@pytest.mark.slow
def test_a_correction_and_bans_are_chosen_by_their_cards(plain_server, visit):
    ann = visit(f"{plain_server.url}/#/workshop/cards")
    ann.page.get_by_label("Search").fill("FA-11")
    ann.page.get_by_role("img", name="Cy Pie").click()
    ann.button("Ban").click()
    ann.check_access()
    ann.page.get_by_role("img", name="See Ya").click()
    ann.link("Correct").click()
    ann.button("Save the card").click()
    expect(ann.page.get_by_text("Nothing differs")).to_be_visible()
    for _ in range(2):
        ann.button("Remove HR").first.click()
    ann.button("Save the card").click()
    expect(ann.page.get_by_role("img", name="no hits")).to_be_visible()
    expect(ann.page.get_by_text("Was: See Ya")).to_be_visible()

    ann.link("Set up a match").click()
    ann.button("Choose cards to ban").click()
    ann.dialog.get_by_label("Search").fill("FA-067")
    expect(ann.dialog.get_by_role("img")).to_have_count(1)
    ann.dialog.get_by_role("img").click()
    ann.button("Close").click()
    with ann.page.expect_response(lambda reply: reply.status == 201) as started:
        ann.button("Start the match").click()
    state = started.value.json()
    assert (dict(state["view"]["options"])["ban"], state["lists"]) == (
        "FA-067 FA-116",
        ["My corrections"],
    )


@pytest.mark.slow
def test_uploads_are_mended_kept_and_replaced_only_on_request(plain_server, visit):
    ann = visit(f"{plain_server.url}/#/workshop")
    upload(ann, "mine.csv", f"{HEADER}X-1,A,robot,5,1,fast,HR,\nX-2,B,robot,5,1,fast,5B,\n")
    expect(ann.heading("mine.csv has 1 mistake")).to_be_visible()
    expect(ann.page.get_by_role("row").last).to_have_text(re.compile("^3.*unknown hit"))
    upload(ann, "mine.csv", f"{HEADER}X-1,A,robot,5,1,fast,HR,\n")
    expect(ann.page.get_by_text("mine.csv adds 1 card.")).to_be_visible()
    ann.page.reload()
    upload(ann, "other.csv", f"{HEADER}X-1,B,robot,5,1,fast,HR,\n")
    expect(ann.dialog).to_contain_text("This list shares X-1 with “mine”.")
    ann.button("Keep both").click()
    expect(ann.page.get_by_text("It shares cards with")).to_have_count(2)
    ann.page.get_by_text("What the column").click()
    ann.check_access()

    team = "".join(f"X-{n},Owl {n},robot,,1,fast,1B,,Owls\n" for n in range(1, 16))
    upload(ann, "owls.csv", f"{HEADER.strip()},team\n{team}")
    ann.page.get_by_role("button", name="Replace").click()
    expect(ann.page.locator(".kept strong")).to_have_text(["owls"])
    ann.button("Play a bot as Owls").click()
    expect(ann.page.locator(".racks").get_by_role("img", name="Owl")).to_have_count(6)


@pytest.mark.slow
def test_the_samples_are_sound_and_a_record_asks_for_the_lists_that_it_lacks(plain_server, visit):
    ann = visit(f"{plain_server.url}/#/workshop")
    samples = {}
    for name, result in [("new_cards.csv", "adds 3 cards"), ("corrections.csv", "corrects 2")]:
        with ann.page.expect_download() as download:
            ann.link(name).click()
        samples[name] = download.value.path()
        upload(ann, name, samples[name].read_text())
        expect(ann.page.get_by_text(f"{name} {result}")).to_be_visible()
    with ann.page.expect_response(re.compile("/reference")) as reference:
        ann.button("Play a bot").click()
    costs = {card["id"]: card["cost"] for card in reference.value.json()["cards"]}
    assert (costs["MY-1"], costs["FA-110"]) == (7, 9)
    ann.button("Resign").click()
    ann.button("Resign the match").click()
    ann.link("Review the match").click()
    with ann.page.expect_download() as record:
        ann.link("Download the record").click()

    ann.link("Matches").click()
    ann.choose_file("Open a record", record.value.path())
    expect(ann.heading("Box score")).to_be_visible()
    bob = visit(plain_server.url)
    bob.choose_file("Open a record", record.value.path())
    for name in sorted(samples):
        expect(bob.dialog).to_have_text(re.compile(name[:3]))
        bob.choose_file("Choose the list", samples[name])
    expect(bob.heading("Box score")).to_be_visible()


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
