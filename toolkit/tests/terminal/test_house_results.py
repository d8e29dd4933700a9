"""What the terminal shows of ties, points, cards set aside and teams that are alike."""

import shlex
from pathlib import Path

from bh2045.cli import app
from bh2045.piles import somewhere_face_down
from bh2045.seating import seat_names
from bh2045.terminal import reference, scores
from bh2045.terminal.page import page
from typer.testing import CliRunner

import bh2045_core as bh

RULES = Path(__file__).parents[3] / "examples" / "house_rules"
NAMES = ["Ann", "Bob"]


def second_game(rule, **options):
    plugins = [bh.load_plugin(RULES / rule)]
    game = bh.new_game("beginner", expansions=plugins, seed=1, options=options)
    while not (game.results and game.legal_moves()[0].verb == "play"):
        game.play(game.legal_moves()[0])
    return game


def test_a_tied_mirror_match_is_shared_and_its_teams_can_play_again(play):
    flags = "--mode exhibition --option ties=true --option turns=1 --seed 1 --seats random,random"
    shown = play(f"{flags} --teams Boston,Boston")
    assert "Boston (seat 0) and Boston (seat 1) share the match!" in shown
    [offer] = [line for line in shown.splitlines() if line.startswith("  bh2045 teams ")]
    assert CliRunner().invoke(app, shlex.split(offer)[1:]).exit_code == 0
    assert "Boston (seat 1, random bot)" in play(f"{flags} --teams Boston,boston-seat-1.team")


def test_no_two_seats_have_one_name():
    lookalike = bh.Team("Boston (seat 0)", [card.id for card in bh.ruleset().teams["Boston"]])
    game = bh.new_game("hot-pepper", teams=["Boston", "Boston", lookalike])
    assert len(set(seat_names([], game))) == 3
    assert seat_names(["boston"], game)[:2] == ["boston", "Boston (seat 1)"]


def test_ties_and_points_are_shown(draw):
    view = second_game("points_season.py", turns=1).view(0)
    assert "tied, points 1-1" in draw(scores.results(view, NAMES))
    assert "Points: Ann 1, Bob 1" in scores.heading(view, NAMES, under_way=True).plain


def test_cards_set_aside_are_shown_as_such(draw):
    game = second_game("tired.py")
    view = game.view(seat := game.to_act[0])
    side = view.sides[seat]
    assert f"{len(side.aside)} set aside" in draw(page(view, game.events(seat), 0, NAMES))
    assert f"Set aside by {NAMES[1 - seat]}" in draw(reference.team(view, NAMES))
    assert set(somewhere_face_down(side, view)).isdisjoint(side.aside)


def test_a_twin_in_the_box_hides_no_card():
    game = bh.new_game(teams=["Boston", "Boston"], seed=1, options={"team_size": 12})
    view, lineup = game.view(0), game.table.sides[0].lineup
    assert set(lineup) & set(view.box)
    assert set(somewhere_face_down(view.sides[0], view)) == set(lineup)
