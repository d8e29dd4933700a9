"""Friends who leave, come back, change devices or open too many windows."""

import re
import shutil

import pytest
from playwright.sync_api import expect

# Stands for the user's leave, and for a tab behind others.
NOTIFYING = """() => {
    window.told = [];
    window.Notification = class {
        static permission = "default";
        static async requestPermission() { this.permission = "granted"; }
        constructor(title) { told.push(title); }
        close() {}
    };
    document.hasFocus = () => false;
}"""


def table_of(server, state):
    return f"{server.url}/#/match/{state['id']}"


def test_a_seat_goes_to_a_bot_to_a_friend_and_to_another_device(server, ann, bob, visit):
    state = bob.join(ann.start("me", "friend", clock=3600))
    if not state["offers"]:
        ann.move(ann.get(state))
    host = visit(table_of(server, state), key=ann.key, width="phone")
    expect(host.page.get_by_role("timer")).to_contain_text(re.compile(r"(59:..|1 hour) left"))
    host.page.evaluate(NOTIFYING)
    host.button("Settings").click()
    host.page.get_by_label("Notifications").check()
    host.button("Close").click()
    expect(host.page).to_have_title("Exhibition · bh2045")
    while (bobs := bob.get(state))["offers"]:
        bob.move(bobs)
    expect(host.page).to_have_title("Your move · Exhibition · bh2045")
    assert host.page.evaluate("told") == ["Your move"]

    host.button("Seats").click()
    host.button("Hand to a bot").click()
    host.button("Take my seat back").click()
    expect(host.heading("A bot is playing for you")).to_have_count(0)
    host.button("Seats").click()
    host.button("Invite a new player").click()
    invitation = host.page.get_by_label("Send this link").input_value()

    cat = visit(invitation[:-5])
    expect(cat.page.get_by_text("its link is not whole")).to_be_visible()
    expect(cat.link("Back to your matches")).to_be_visible()
    cat.page.goto(f"{invitation}).")
    expect(cat.page.get_by_text("You take over from")).to_be_visible()
    cat.button("Take your seat").click()
    expect(host.heading("You are watching")).to_be_visible()

    cat.link("Matches").click()
    cat.button("Private link").click()
    private = cat.dialog.get_by_role("textbox").input_value()
    cat.button("Close").click()
    cat.page.evaluate("localStorage.clear()")
    cat.page.goto(private)
    cat.button("This link is mine").click()
    expect(cat.page.locator(".matches a")).to_have_count(1)

    cat.button("Play a friend").click()
    cat.button("Seats").click()
    cat.dialog.get_by_role("button", name="Call off the match").click()
    cat.page.get_by_role("dialog", name="Call off this").get_by_role(
        "button", name="Call off"
    ).click()
    expect(cat.page.locator(".matches a")).to_have_count(1)
    cat.page.get_by_role("button", name="Remove").click()
    cat.button("Remove the match").click()
    expect(cat.page.locator(".matches a")).to_have_count(0)
    assert bob.get(state)["players"][0]["stand_in"]


@pytest.mark.slow
def test_the_others_replace_one_who_is_away_and_the_clock_moves_for_one_who_is_late(serve, visit):
    server = serve(prelude="limits.SECONDS_AWAY = limits.SHORTEST_CLOCK = 2")
    ann, bob = server.person(), server.person()
    state = bob.join(ann.start("me", "friend", "random", "random", mode="tournament"), name="Bob")
    if not state["offers"]:
        ann.move(ann.get(state))
    host = visit(table_of(server, state), key=ann.key)
    expect(host.dock).to_contain_text("Bob has been away for over 2 seconds.")
    host.check_access()
    host.button("Let a bot play").click()
    assert host.is_asked()
    host.button("Leave").click()
    host.button("Leave the match").click()
    expect(host.heading("A bot is playing for you")).to_be_visible()
    for person in (ann, bob):
        person.post(state, f"/seats/{person.get(state)['seat']}", to="me")

    host.page.goto(table_of(server, ann.start("me", "random", clock=2)))
    expect(host.dock).to_contain_text("Time ran out, so a bot made the last move for you.")
    host.link("New match").click()
    host.page.get_by_label("Time for each move").select_option("3 days")
    host.button("Start the match").click()
    expect(host.page.get_by_role("timer")).to_contain_text(re.compile("You: [23] days left"))


@pytest.mark.slow
def test_seven_windows_all_follow_their_matches(server, ann, bob, visit):
    states = [bob.join(ann.start("me", "friend")) for _ in range(7)]
    context = visit(server.url, key=ann.key).page.context
    pages = [context.new_page() for _ in states]
    for page, state in zip(pages, states, strict=True):
        page.goto(table_of(server, state))
        page.get_by_role("log").wait_for()
    for page, state in zip(pages, states, strict=True):
        bob.post(state, "/resignation")
        expect(page.get_by_role("heading", name="You win the match!")).to_be_visible()


@pytest.mark.slow
def test_an_open_page_follows_a_backup_that_is_restored(serve, visit, tmp_path):
    server = serve()
    port, ann = f"--port={server.url.rpartition(':')[2]}", server.person()
    state = ann.wait(ann.start("me", "random"))
    table = visit(table_of(server, state), key=ann.key)
    table.is_asked()
    before = table.log.inner_text()
    server.kill()
    shutil.copytree(server.data, tmp_path / "backup")
    server = serve(port)
    for _ in range(3):
        table.is_asked()
        table.make_any_move()
    server.kill()
    shutil.rmtree(server.data)
    shutil.copytree(tmp_path / "backup", server.data)
    serve(port)
    expect(table.log).to_have_text(before, use_inner_text=True)
    table.is_asked()
    table.make_any_move()
