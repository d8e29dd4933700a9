import random
import re
from pathlib import Path

import pytest
from bh2045 import lessons
from bh2045.terminal import board, news, scores
from bh2045.terminal.cards import Cards
from bh2045.terminal.page import LAYOUTS, page

import bh2045_core as bh

NAMES = ["Ann", "Bob", "Cy", "Di"]


def positions(mode, seed):
    """Yield a random match at each decision."""
    game, chooser = bh.new_game(mode, expansions="all", seed=seed), random.Random(seed)
    while not game.is_over:
        yield game
        game.play(chooser.choice(game.legal_moves()))


def page_of(game, layout=LAYOUTS[0], since=None):
    seat = game.to_act[0]
    events = game.events(seat)
    return page(game.view(seat), events, len(events) if since is None else since, NAMES, layout)


def test_every_kind_of_decision_in_every_mode_is_taught_and_numbers_every_move(draw):
    kinds = set()
    for seed, mode in enumerate(bh.ruleset().modes):
        drawn = set()
        for game in positions(mode, seed):
            decision = game.view(game.to_act[0]).decision
            if decision.kind in drawn:
                continue
            drawn.add(decision.kind)
            shown = draw(page_of(game, LAYOUTS[(seed + len(drawn)) % len(LAYOUTS)]))
            numbers = re.findall(r"(?:^ ?|╭─ )(\d+) |(\d+) swaps", shown, re.MULTILINE)
            assert sorted(int(a or b) for a, b in numbers) == [*range(1, len(decision.moves) + 1)]
            assert max(map(len, shown.splitlines())) <= 80
        kinds |= drawn
    assert kinds <= set(lessons.DECISIONS)
    assert kinds >= {"turn", "buy", "demote", "commitment", "save", "draft", "coach", "ballpark"}


def test_the_smallest_layout_of_a_turn_fits_24_rows_with_its_news(draw):
    game = bh.new_game("exhibition", seed=3)
    for _ in range(3):
        game.play(game.legal_moves()[0])
    assert len(draw(page_of(game, LAYOUTS[-1], since=0)).splitlines()) < 24


@pytest.mark.parametrize("width", [20, 40, 200])
def test_other_widths_still_show_the_hand(draw, width):
    shown = draw(page_of(bh.new_game("hot-pepper", seed=1)), width)
    assert len(re.findall(r"ST-\d+", shown)) == 6
    assert max(map(len, shown.splitlines())) <= width


def test_runners_stand_on_their_bases_by_letter(draw):
    game = next(g for g in positions("expert", 1) if len(set(g.view(None).sides[0].bases)) == 3)
    side = game.view(None).sides[0]
    first, second, third = (runner[0].upper() if runner else " " for runner in side.bases)
    assert draw(board.diamond(side, tall=False)).splitlines()[:2] == [
        f"    [{second}]",
        f"[{third}]     [{first}]",
    ]


def test_an_action_that_does_nothing_gives_its_reason(draw):
    game = next(g for g in positions("expert", 1) if "action-failed" in kinds_of(g))
    failure = next(event for event in game.events(None) if event.kind == "action-failed")
    assert failure.reason in " ".join(draw(page_of(game, since=0)).split())


def kinds_of(game):
    return [event.kind for event in game.events(None)]


def test_another_tables_game_is_cut_down_to_its_score(draw):
    game = next(g for g in positions("tournament", 1) if len(g.results) == 2)
    shown = " ".join(draw(news.for_seat(game.events(0), 0, game.view(0), NAMES)).split())
    assert "Bob plays " in shown
    assert not re.search("(Cy|Di) (plays|threatens) (Rookie|Veteran|1B)", shown)
    _, (visitor, home), runs, _ = game.results[1]
    assert f"Meanwhile: {NAMES[visitor]} {runs[0]}, {NAMES[home]} {runs[1]}." in shown


@pytest.mark.parametrize(("mode", "unit"), [("hot-pepper", "Points"), ("tournament", "Wins")])
def test_the_heading_agrees_with_the_standings(mode, unit):
    view = next(g for g in positions(mode, 2) if len(g.results) == 8).view(None)
    heading = scores.heading(view, NAMES, under_way=False).plain
    assert f"| {unit}: " in heading
    tally = [int(score) for score in re.findall(r"(?:Ann|Bob|Cy|Di) (\d+)", heading)]
    by_rank = [{tally[seat] for seat in group} for group in view.standings]
    assert by_rank == [{score} for score in sorted(set(tally), reverse=True)]


def test_only_the_home_park_is_on_the_board():
    view = next(g for g in positions("exhibition", 1) if g.view(None).home == 1).view(0)
    parks = {note.seat: note.text for note in view.notes if note.kind == "ballpark"}
    assert [line.plain for line in board.notes(view, NAMES, under_way=True)] == [parks[1]]


def test_a_house_rules_words_are_shown_and_never_obeyed(play):
    Path("odd.py").write_text(
        "import bh2045_core as bh\n"
        "class Ask(bh.Decision):\n"
        "    prompt = '[/red] :smile: \\x1b[2J'\n"
        "    def moves(self, table): return [bh.Move('wave'), bh.Move('bow')]\n"
        "    def choose(self, table, move): pass\n"
        "def bh_anchor(table, name):\n"
        "    if name == 'set-up': table.then(Ask(0))\n"
    )
    Path("cards.csv").write_text("id,name,type,cost,revenue,speed\nX-1,[/b]:ox:,robot,1,1,fast\n")
    flags = "--mode exhibition --with odd.py,cards.csv --option buy_row=61 --seats human:[/i]"
    shown = play(flags, "row", "rules x-1", "bow")
    assert r"[/red] :smile: \x1b[2J" in shown
    assert "2 Bow" in shown
    assert "╭─ [/b]:ox: " in shown
    assert "╭─ [/i]: 0 runs" in shown
    assert "\x1b" not in shown


def test_solo_is_played_to_the_end(play, load):
    shown = play("--mode solo --seed 1 --option opening_buys=0 --save m.json", *"1" * 200)
    game = load("m.json")
    assert f"{game.view(0).sides[game.winner].name} wins the match!" in shown


def test_bots_alone_are_watched_without_their_secrets(play, load):
    shown = play("--mode exhibition --seed 1 --seats random,random --save m.json")
    assert load("m.json").is_over
    assert " ".join(shown.split()).count(" plays ") >= 12
    assert not re.search(r"puts \w+ \(ST", shown)


@pytest.mark.parametrize("boxed", [True, False])
def test_a_card_shows_its_whole_name_with_its_joiners(draw, boxed):
    name = "Dorothea 'The Long Ball' Matrixopoulos-Volt 👩\u200d🚀"
    shown = draw(Cards([bh.Card("MY-1", name)], boxed=boxed))
    assert all(word in shown for word in name.split())


def test_a_person_may_have_a_joiner_in_their_name(play):
    assert "(Auf\u200clauf)" in play("--seats human:Auf\u200clauf", "quit")
