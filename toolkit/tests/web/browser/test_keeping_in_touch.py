"""Links, passwords, older matches, and news from a server that was started again."""

import re

import pytest
from playwright.sync_api import expect

# A page that comes by plain HTTP from another machine has no `navigator.clipboard`.
AS_IF_ON_A_NETWORK = """() => {
    delete Navigator.prototype.clipboard;
    addEventListener("copy", ({ target }) => (window.copied = target.value));
}"""


def test_a_link_is_copied_without_a_secure_page_or_a_proxys_password(server, ann, visit):
    route = f"/#/match/{ann.start('me', 'friend')['id']}"
    host = visit(server.url.replace("//", "//ann:secret@") + route, key=ann.key)
    sent = []
    host.page.on("request", lambda request: sent.append(request.headers))
    host.page.evaluate(AS_IF_ON_A_NETWORK)
    host.button("Share").click()
    host.dialog.get_by_role("button", name="Copy").last.click()
    expect(host.button("Copied")).to_be_visible()
    assert host.page.evaluate("copied") == server.url + route

    host.page.evaluate("document.execCommand = () => false")
    host.dialog.get_by_role("button", name="Copy").first.click()
    expect(host.dialog.get_by_role("alert")).to_contain_text("press Ctrl+C")
    host.button("Close").click()
    host.link("Matches").click()
    expect(host.page.locator(".matches a")).to_have_count(1)
    assert not [headers for headers in sent if "Bearer" in headers.get("authorization", "")]


@pytest.mark.slow
def test_an_open_table_says_what_has_changed_and_no_match_leaves_the_list(serve, visit, tmp_path):
    (rule := tmp_path / "rule.py").write_text("def bh_after_turn(table): pass\n")
    server = serve(f"--with={rule}")
    ann = server.person()
    states = [ann.start("me", "friend", expansions=["rule"]) for _ in range(3)]
    table = visit(f"{server.url}/#/match/{states[0]['id']}", key=ann.key)
    table.is_asked()
    server.kill()
    rule.write_text("def bh_after_turn(table): return None\n")
    port = server.url.rpartition(":")[2]
    serve(f"--with={rule}", f"--port={port}", prelude="limits.MATCHES_LISTED = 2")
    note = table.page.get_by_role("note", name="What has changed")
    expect(note).to_have_text(re.compile("'rule' has changed during this match"))
    table.button("Understood").click()
    table.page.reload()
    table.is_asked()
    assert note.count() == 0

    table.link("Matches").click()
    table.button("Older matches").click()
    expect(table.page.locator(".matches a")).to_have_count(3)
    assert table.button("Older matches").count() == 0
