"""Every kind of decision can be answered on the table, and so can one that is new to it."""

import re
from pathlib import Path

import pytest
from bh2045 import lessons
from playwright.sync_api import expect

import bh2045_core as bh

HOUSE_RULES = Path(__file__).parents[4] / "examples" / "house_rules"
CHOICES = "corrects,action\nST-001,glove or stolen-base\nST-016,glove or stolen-base\n"
LAYOUTS = {"buy", "cancel", "coach", "remove"}


def pieces_of(move, view):
    """Name what must be clicked, without asking the server."""
    if move.verb in ("cancel", "remove", "steal"):
        kind = "threat" if move.verb == "cancel" else "runner"
        seat = 0 if move.verb == "steal" else view.sides[0].opponent
        return [f"{kind} {seat} {place}" for place in move.args]
    return [f"card {word}" for word in move.args if word[0].isupper()]


@pytest.mark.slow
def test_every_kind_of_decision_is_answered_by_clicking(positions, sit, tmp_path):
    (tmp_path / "choices.csv").write_text(CHOICES)
    files = [tmp_path / "choices.csv", HOUSE_RULES / "snake_draft.py"]
    games = {}
    for game in positions("standard", expansions=["all", *map(bh.load_plugin, files)]):
        kind = game.pending(0).kind
        is_single = kind == "remove" and all(len(move.args) < 2 for move in game.legal_moves(0))
        if kind not in games and not is_single:
            games[kind] = game.copy()
        if games.keys() >= lessons.DECISIONS.keys():
            break
    assert games.keys() >= lessons.DECISIONS.keys()

    tables = sit(games.values(), *(f"--with={file}" for file in files))
    for (kind, game), ann in zip(games.items(), tables, strict=True):
        view = game.view(0)
        expect(ann.dock.get_by_role("heading")).to_have_text(view.decision.prompt)
        if kind in LAYOUTS:
            ann.check_access()
        # The longest move has the most to click.
        move = max(view.decision.moves, key=lambda move: (len(move.args), move.verb != "pass"))
        if ann.dock.locator(".primary").count():  # Every move comes to the same.
            assert ann.commit() in map(str, view.decision.moves)
            continue
        for piece in pieces_of(move, view) if move.verb != "use-coach" else ():
            ann.piece(piece).click()
        if move.verb == "use-coach":
            ann.page.locator(".target").first.click()
        option = ann.dock.locator(f'[data-move="{move}"]')
        if "primary" not in (option.get_attribute("class") or ""):
            option.click()
        assert ann.commit() == str(move), kind


def test_an_unknown_decision_shows_its_prompt_its_labels_and_its_card(positions, sit):
    auction = HOUSE_RULES / "auction.py"
    games = positions("standard", expansions=[bh.load_plugin(auction)])
    game = next(
        game for game in games if game.legal_moves(0)[1:] and game.legal_moves(0)[1].verb == "bid"
    )
    decision = game.pending(0)
    labels = [label.rpartition(" (")[0] for label in decision.labels]
    [ann] = sit([game], f"--with={auction}")
    expect(ann.heading("Bid for the card, or pass.")).to_be_visible()
    expect(ann.dock.locator("[data-move]")).to_have_text(labels)
    [card] = re.findall(r"\((\S+)\)", decision.labels[0])
    expect(ann.page.locator(".offered img")).to_have_attribute("src", re.compile(card))
    ann.button(labels[1]).click()
    assert ann.commit() == str(decision.moves[1])


@pytest.mark.slow
def test_each_mode_has_its_diamonds_and_its_series(positions, sit):
    def late(mode, stage):
        return next(
            game
            for game in positions(mode)
            if game.pending(0).kind == "turn" and game.view(0).stage == stage
        )

    games = [late("solo", "series"), late("hot-pepper", "season"), late("tournament", "final")]
    for ann, diamonds, series in zip(sit(games), (2, 3, 2), (1, 0, 3), strict=True):
        expect(ann.page.locator(".diamond")).to_have_count(diamonds)
        expect(ann.page.locator(".series")).to_have_count(series)
        ann.check_access()
        ann.make_any_move()
