"""Matches from the first screen to the review, played by clicking."""

import re

import pytest
from playwright.sync_api import expect

import bh2045_core as bh

ODD_NAME = "<b>Bo&amp;</b>"


def test_a_match_against_a_bot_and_all_that_follows_it(plain_server, visit, tmp_path):
    ann = visit(plain_server.url)
    ann.link("Set up a match").click()
    ann.page.get_by_role("radio", name="Standard").check()
    with ann.page.expect_response(re.compile("/catalogue")):
        ann.button("All expansions").click()
    expect(ann.page.get_by_role("checkbox", name="Coaches")).to_be_checked()
    ann.page.get_by_role("combobox", name="Series").select_option("1")
    ann.page.get_by_role("spinbutton", name=re.compile("^Turns")).fill("3")
    first = ann.page.get_by_role("group", name="Seat 1")
    first.get_by_label("Name").fill("Ann")
    first.get_by_label("Team").select_option("Boston")
    ann.check_access()
    ann.button("Start the match").click()
    played = []
    while ann.is_asked():
        played.append(ann.make_any_move())

    ann.link("Review the match").click()
    with ann.page.expect_download() as download:
        ann.link("Download the record").click()
    record = tmp_path / download.value.suggested_filename
    download.value.save_as(record)
    game = bh.replay(record.read_text(encoding="utf-8"))
    view = game.view(0)
    assert [str(move) for seat, move in game.moves if seat == 0] == played
    assert (view.mode, view.sides[0].name, len(view.results)) == ("standard", "Boston", 1)
    assert len(view.expansions) == 10
    expect(ann.heading("You win" if view.winner == 0 else "The match goes to")).to_be_visible()
    line = ann.page.get_by_role("group", name="Line score").get_by_role("row", name="Ann")
    expect(line.get_by_role("cell").first).to_have_text(str(view.sides[0].runs))
    expect(ann.page.locator(".graph .course").first).to_be_attached()
    ann.check_access()

    ann.link("Watch the replay").click()
    ann.button("Next").click()
    expect(ann.heading(f"Move 1 of {len(game.moves)}")).to_be_visible()
    ann.page.get_by_role("slider").press("End")
    expect(ann.log).to_contain_text("Final score")
    ann.check_access()

    ann.link("Matches").click()
    expect(ann.page.locator(".matches .badge")).to_have_text("Lost" if view.winner else "Won")
    ann.check_access()
    ann.choose_file("Open a record", record)
    expect(ann.heading("Box score")).to_be_visible()


@pytest.mark.slow
def test_two_friends_play_across_a_restart_while_a_third_watches(serve, visit):
    server = serve()
    ann = visit(f"{server.url}/#/new")
    ann.page.get_by_role("radio", name="Exhibition").check()
    ann.page.get_by_label("Player 2").select_option("friend")
    ann.page.get_by_role("spinbutton", name=re.compile("^Turns")).fill("2")
    ann.button("Start the match").click()
    invitation = ann.page.get_by_label("Send this link").input_value()
    expect(ann.dock).to_contain_text("works on this computer alone")
    bob = visit(invitation, width="phone")
    bob.page.get_by_label("Your name").fill(ODD_NAME)
    bob.check_access()
    bob.button("Take your seat").click()
    expect(ann.page.get_by_role("region", name="Scoreboard")).to_contain_text(ODD_NAME)
    ann.button("Share").click()
    cat = visit(ann.page.get_by_label("can watch").input_value())
    ann.button("Close").click()

    def play(most):
        watcher, match = server.person(key=""), {"id": cat.page.url.rpartition("/")[2]}
        for _ in range(most):
            state = watcher.get(match)
            if state["status"] != "playing":
                return
            mover = (ann, bob)[state["view"]["to_act"][0]]
            assert mover.is_asked()
            mover.make_any_move()

    play(3)
    expect(cat.heading("You are watching")).to_be_visible()
    expect(cat.page.locator(".racks img")).to_have_count(1)
    server.kill()
    for visitor in (ann, bob, cat):
        expect(visitor.page.locator(".connection")).to_contain_text("The connection is lost")
    server = serve(f"--port={server.url.rpartition(':')[2]}")
    play(1000)
    scores = set()
    for visitor in (ann, bob, cat):
        visitor.link("Review the match").wait_for()
        expect(visitor.page.locator(".connection")).to_be_empty()
        scores.add(visitor.log.get_by_text("Final score").inner_text())
    assert len(scores) == 1
    assert ODD_NAME in scores.pop()

    ann.button("Rematch").click()
    bob.button("Join the rematch").click()
    bob.button("Resign").click()
    bob.button("Resign the match").click()
    expect(ann.log).to_contain_text(f"{ODD_NAME} resigns.")
    expect(ann.heading("You win the match!")).to_be_visible()
    cat.page.goto(invitation)
    expect(cat.page.get_by_text("The match is over.")).to_be_visible()
    ann.check_access()


def test_a_match_starts_in_one_click_and_a_wrong_address_is_explained(plain_server, visit):
    url = plain_server.url
    ann = visit(url, width="phone")
    ann.button("Play a bot").dblclick()
    assert ann.is_asked()
    ann.link("Matches").click()
    expect(ann.page.locator(".matches a")).to_have_count(1)
    ann.page.goto(f"{url}/#/match/{'0' * 32}")
    expect(ann.page.get_by_text("There is no such match.")).to_be_visible()
    ann.link("New match").click()
    ann.page.get_by_role("textbox", name="Ban").fill("XX-1")
    ann.button("Start the match").click()
    expect(ann.page.locator(".starter .problem")).to_contain_text("XX-1")
