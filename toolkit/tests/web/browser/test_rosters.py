"""Ties, team files, and cards that change teams or sit out."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import bh2045_core as bh

HOUSE_RULES = Path(__file__).parents[4] / "examples" / "house_rules"
FILES = [HOUSE_RULES / f"{name}.py" for name in ("points_season", "tired", "trade")]


@pytest.mark.slow
def test_a_tie_a_team_file_and_a_trade(positions, sit, tmp_path):
    points, tired, trade = map(bh.load_plugin, FILES)

    def last_move_ties(game):
        after = game.copy()
        after.play(game.legal_moves(0)[0])
        return after.is_over and after.winner is None

    mirror = positions(teams=["Boston"] * 2, expansions=[points], options={"team_size": 12})
    tie = next(game for game in mirror if last_move_ties(game))
    tie.play(tie.legal_moves(0)[0])
    offered = next(
        game
        for game in positions("expert", expansions=[tired, trade])
        if game.legal_moves(0)[-1].verb == "accept" and game.view(0).sides[0].aside
    )
    tables = sit([offered, tie], *(f"--with={file}" for file in FILES), motion="no-preference")

    ann, view = next(tables), offered.view(0)
    ann.button(f"{len(view.sides[0].aside)} Aside").first.click()
    expect(ann.dialog.get_by_role("img")).to_have_count(len(view.sides[0].aside))
    ann.button("Close").click()
    theirs, _, ours = view.decision.moves[-1].args
    rack = ann.page.locator(".rack", has=ann.piece(f"card {theirs}"))
    expect(rack.get_by_role("heading")).to_contain_text(f"the cards of {view.sides[1].name}")
    for card in (theirs, ours):
        ann.piece(f"card {card}").click()
    ann.page.evaluate(
        """window.flown = [];
        new MutationObserver((changes) => changes.forEach(({ addedNodes }) =>
            addedNodes.forEach((node) => node.matches(".flying") && flown.push(node.src))
        )).observe(document.querySelector(".table"), { childList: true })"""
    )
    assert ann.commit() == f"accept {theirs} for {ours}"
    flown = " ".join(ann.page.evaluate("flown"))
    assert (theirs in flown, ours in flown) == (True, True)

    ann = next(tables)
    expect(ann.heading("The match is tied.")).to_be_visible()
    expect(ann.page.locator(".who .badge")).to_have_text(["1 point"] * 2)
    expect(ann.page.locator(".results sup")).to_have_text(["T+1"] * 2)
    ann.button("Keep a team").click()
    with ann.page.expect_download() as download:
        ann.link("#2 Boston").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.name, bh.read_team(file)) == ("2-Boston.team", tie.team(1))
    ann.button("Close").click()
    ann.link("Matches").click()
    expect(ann.page.get_by_role("link", name="#1 Boston v #2 Boston")).to_contain_text("Tied")

    ann.link("New match").click()
    seat = ann.page.get_by_role("group", name="Seat 1")
    (wrong := tmp_path / "wrong.team").write_text("cards: <b>")
    seat.get_by_label("Open a file").set_input_files(wrong)
    expect(seat.get_by_role("alert")).to_contain_text("'<b>' is no card id")
    seat.get_by_label("Open a file").set_input_files(file)
    expect(seat).to_contain_text("It has 12 cards.")
    ann.page.get_by_label("Team Size").fill("12")
    with ann.page.expect_response(lambda reply: reply.status == 201) as started:
        ann.button("Start the match").click()
    assert started.value.request.post_data_json["seats"][0]["team"]["cards"] == [*tie.team(1).cards]
