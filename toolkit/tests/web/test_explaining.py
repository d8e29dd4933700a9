"""The play-by-play's reasons, the schedule, and words fit for players."""

import random
import re
from pathlib import Path

import pytest
from bh2045.web.commentary import commentary
from bh2045.web.labels import labels, with_names
from bh2045.web.offers import offers, subjects
from bh2045.web.reference import reference
from bh2045.web.schedule import schedule, seats_out

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios

HOUSE_RULES = Path(__file__).parents[3] / "examples" / "house_rules"
NAMES = ["Ann", "Bob", "Cat", "Dan"]


def playing(mode, seed=0, **settings):
    game, chance = bh.new_game(mode, seed=seed, **settings), random.Random(seed)
    while not game.is_over:
        yield game
        game.play(chance.choice(game.legal_moves()))


@pytest.mark.parametrize(
    ("bases", "hit", "said"),
    [
        ("-A-", "1B", "The average runner scores from second, as he does on any single."),
        ("-A-", "2B", "The average runner scores from second."),
        ("-S-", "1B", "The slow runner goes from second to third."),
        ("F--", "1B", "The fast runner goes from first to third, since speed gains him a base."),
        ("FS-", "1B", "goes from first to second, since he cannot pass the runner ahead."),
        ("S--", "BB", "The slow runner goes from first to second, since the walk forces him."),
    ],
)
def test_a_hit_names_its_card_and_each_runner(bases, hit, said):
    [scenario] = parse_scenarios(
        f"""[[scenario]]
        name = "A hit"
        turn = "home 3"
        visitor = {{ in_play = ["FA-110"], threats = ["{hit}"], bases = "{bases}" }}
        home = {{ hand = ["robot-1"] }}"""
    )
    game = scenario.start()
    game.play("play robot-1")
    [line] = [each for each in commentary(game, None, NAMES, 0) if each.event["kind"] == "batted"]
    assert line.why.startswith("See Ya (FA-110) bats at slow speed.")
    assert (line.why.endswith(said), line.rule) == (True, "topic runners"), line.why


def test_a_tournament_is_told_by_name_with_its_rules_and_one_number_for_each_game():
    out = []
    for game in playing("tournament", expansions="all", options={"turns": 2}):
        if len(game.results) > 17 and (now := seats_out(game.view(0))) not in out:
            out.append(now)
    view, lines, looked_up = game.view(0), list(commentary(game, 0, NAMES, 0)), reference(game)
    assert [len(each) for each in out[:3]] == [0, 1, 2]
    assert not set(out[2]) & set(view.results[-1].seats)

    keys = {each.key for each in (*looked_up.topics, *looked_up.keywords)}
    assert {line.rule for line in lines} - keys <= {None}
    shown = " ".join(f"{line.text} {line.why}" for line in lines if not line.routine)
    assert not re.findall(r"[Ss]eat \d|\w_\w", shown)
    starts = [line for line in lines if line.event["kind"] == "mini-game-started"]
    for line, game_ in zip(starts, schedule(view, False), strict=True):
        assert line.text.startswith(f"{game_.stage}, game {game_.number}: ")
        assert line.elsewhere == (0 not in game_.seats)
    assert list(commentary(game, 0, NAMES, 700)) == lines[700:]


def test_hot_pepper_knocks_one_out():
    final = next(g for g in playing("hot-pepper", options={"turns": 1}) if g.table.stage == "final")
    assert seats_out(final.view(0)) == [*{0, 1, 2} - set(final.table.seats)]


def test_a_label_calls_actions_and_seats_by_their_names():
    move, action = bh.Move("clone", ("RC-1", "1")), bh.Action("teamwork-after", ("2", "2B"))
    label = f"Clone {action} from Ace"
    decision = bh.DecisionView(0, "clone", "", (move,), (label,), (action,))
    assert labels(decision, bh.ruleset("all"), NAMES) == {str(move): "Clone Teamwork 2 2B from Ace"}
    assert with_names("Seat 1 pays seat 0, not seat 7", NAMES) == "Bob pays Ann, not seat 7"


def test_a_plugins_decision_has_the_cards_that_its_labels_name():
    def asked(rule, words, **settings):
        games = playing("standard", expansions=[bh.load_plugin(HOUSE_RULES / rule)], **settings)
        game = next(each for each in games if words in each.pending().prompt)
        view = game.view(game.to_act[0])
        found = offers(view, game.table.ruleset)
        return view, found, subjects(view, found, game.table.ruleset)

    view, bids, about = asked("auction.py", "Bid for")
    assert (about[0] in view.decision.labels[0], [bid for bid in bids if bid.targets]) == (True, [])
    team = bh.Team("Skip", ["BO-1", *(f"ST-{n:03}" for n in range(2, 16))])
    view, orders, about = asked("batting_order.py", "Lineup in order", teams=[team, None])
    for offer in orders:
        assert [each.id for each in offer.targets] == re.findall(r"\((\S+)\)", offer.label) != []
    assert about == []
