"""The companion for real cards, tapped at the width of a phone."""

from playwright.sync_api import expect

import bh2045_core as bh


def test_a_mini_game_is_entered_by_tapping(server, visit, witness):
    teams = ["Boston", "Los Angeles"]
    watched = witness("exhibition", 0, 1, expansions="all", teams=teams)
    companion, steps = watched.tell_all(), []
    while companion.before:
        steps.insert(0, (companion.before, companion.entries[-1]))
        companion = companion.before

    visitor = visit(server.url, width="phone")
    page = visitor.page
    visitor.link("Real cards").click()
    page.get_by_role("radio", name="Exhibition").check()
    visitor.button("None").click()
    expect(page.get_by_role("checkbox", name="Hitting Coach")).not_to_be_checked()
    visitor.button("All expansions").click()
    expect(page.get_by_role("checkbox", name="Coaches Each")).to_be_checked()
    visitor.button("Start the match").click()
    search, has_hinted = page.get_by_label("Find a card"), False

    def wait_for(count):
        page.locator(f'[data-entries="{count}"]').wait_for()

    for count, (before, entry) in enumerate(steps):
        wait_for(count)
        answer = page.locator(f'[data-entry="{entry}"]')
        if not answer.count():
            search.fill(watched.rules.find_card(entry).name)
        if before.may_hint and before.game.pending().kind == "turn" and not has_hinted:
            has_hinted = True
            search.fill(steps[0][1])
            search.press("Enter")
            expect(page.locator(".real-asking .problem")).to_contain_text("is in the Buy Row")
            search.fill("")
            visitor.button("Hint").click()
            expect(page.locator(".real-asking")).to_contain_text("to win the game")
            visitor.check_access()
            answer.click()
            wait_for(count + 1)
            page.reload()
            visitor.button("Undo").click()
            wait_for(count)
        answer.click()

    wait_for(len(steps))
    expect(visitor.log).to_contain_text("Rule ")
    with page.expect_download() as download:
        visitor.button("Download the record").click()
    watched.check(bh.replay(download.value.path().read_text()))
