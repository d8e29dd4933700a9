"""Two people pass one device between them."""

import re

import pytest
from playwright.sync_api import expect


def expect_curtain(visitor, name):
    expect(visitor.dialog).to_have_text(re.compile(f"^Pass the device to {name}"))
    assert visitor.page.locator("img.card, .log").count() == 0


def hand(visitor):
    expect(visitor.page.locator(".racks img")).to_have_count(6)
    return {card.get_attribute("src") for card in visitor.page.locator(".racks img").all()}


def test_a_hand_is_shown_only_to_whoever_asks_for_it(plain_server, visit):
    both = visit(f"{plain_server.url}/#/new")
    page = both.page
    page.get_by_role("radio", name="Exhibition").check()
    page.get_by_label("Player 2").select_option("me")
    for number, name in enumerate(["Ann", "Bob"], 1):
        page.get_by_role("group", name=f"Seat {number}").get_by_label("Name").fill(name)
    both.button("Start the match").click()
    expect_curtain(both, "")
    first, second = sorted(["Ann", "Bob"], key=lambda name: name not in both.dialog.inner_text())
    both.check_access()
    page.mouse.click(5, 700)
    both.dialog.click(position={"x": 5, "y": 5})
    for key in ("Escape", "Escape", "Enter"):
        page.keyboard.press(key)
    expect_curtain(both, first)
    both.button(f"Show the cards of {first}").click()
    first_hand = hand(both)
    page.reload()
    expect_curtain(both, first)
    both.button(f"Show the cards of {first}").click()
    both.button("Hide my cards").click()
    expect_curtain(both, first)
    both.button(f"Show the cards of {first}").click()

    # The player asks to see a pile, which is slow to come, and moves meanwhile.
    held = []
    page.route(re.compile("/piles"), lambda route: held.append(route))
    both.button("6 Hand").first.click()
    both.button("Put nobody On Deck").press("Enter")
    expect_curtain(both, second)
    page.keyboard.press("Enter")
    with page.expect_request_finished(lambda request: "/piles" in request.url):
        held[0].continue_()
    page.unroute(re.compile("/piles"))
    expect_curtain(both, second)
    both.button(f"Show the cards of {second}").click()
    assert not first_hand & hand(both)
    assert both.dialog.count() == both.button("Undo").count() == 0


def test_an_open_pile_closes_when_the_turn_passes(server, ann, visit):
    state = ann.start({"kind": "me", "name": "Ann"}, {"kind": "me", "name": "Bob"})
    first, second = ("Bob", "Ann") if state["seat"] else ("Ann", "Bob")
    both = visit(f"{server.url}/#/match/{state['id']}", key=ann.key)
    both.button(f"Show the cards of {first}").click()
    both.button("6 Hand").first.click()
    expect(both.dialog.get_by_role("img")).to_have_count(6)
    ann.move(state)
    expect_curtain(both, second)
    ann.post(state, "/resignation")
    expect(both.link("Review the match")).to_be_visible()


@pytest.mark.slow
def test_whoever_hands_their_seat_to_a_bot_is_not_shown_the_other_hand(server, ann, visit):
    state = ann.start({"kind": "me", "name": "Ann"}, {"kind": "me", "name": "Bob"})
    first, second = ("Bob", "Ann") if state["seat"] else ("Ann", "Bob")
    both = visit(f"{server.url}/#/match/{state['id']}", key=ann.key)
    both.button(f"Show the cards of {first}").click()
    both.button("Seats").click()
    both.dialog.get_by_label(first).get_by_role("button", name="Hand to a bot").click()
    expect_curtain(both, second)
    both.button(f"Show the cards of {second}").click()
    assert both.is_asked()
