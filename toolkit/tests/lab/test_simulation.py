from collections import Counter

import pytest
from bh2045 import lab
from bh2045.lab import matches

import bh2045_core as bh

BOTS = """
import bh2045_core as bh

seated = []

class Spy:
    def __init__(self, name):
        self.name, self.new = name, True

    def choose(self, view, moves, sample):
        if self.new:
            seated.append((self.name, view.seat, view.sides[view.seat].name))
        self.new = False
        return moves[0]

class Cheat:
    def choose(self, view, moves, sample):
        return bh.Move("play", ("nobody",))

def bh_bots():
    spies = {name: lambda seed, name=name: Spy(name) for name in "abc"}
    return spies | {"cheat": lambda seed: Cheat()}
"""


@pytest.mark.parametrize(("name", "mode"), bh.ruleset().modes.items())
def test_every_mode_is_played_to_the_end(cli, name, mode):
    found = cli(f"simulate --mode {name} --with all --matches 3 --seed 1 --json").json
    assert len(found["wins"]) == mode.seats - len(mode.automatic)
    assert found["matches"] == sum(found["wins"]) + found["automatic_wins"] == 3


def test_wins_follow_the_bots_in_the_order_given():
    first = lab.simulate("exhibition", bots=["greedy", "random"], matches=40, seed=1)
    second = lab.simulate("exhibition", bots=["random", "greedy"], matches=40, seed=1)
    assert first.wins[0] > first.wins[1]
    assert second.wins[0] < second.wins[1]


def test_the_report_names_the_winners_and_the_automatic_team(cli):
    found = lab.simulate("solo", matches=4, seed=1)
    run = cli("simulate --mode solo --matches 4 --seed 1")
    rows = [line.split() for line in run.out.splitlines()]
    assert ["1.", "random", str(found.wins[0])] in [row[:3] for row in rows]
    assert ["Automatic", "Team", str(found.automatic_wins)] in [row[:3] for row in rows]
    assert "4/4 matches" in run.err


@pytest.mark.parametrize(("mode", "bots"), [("exhibition", "ab"), ("hot-pepper", "abc")])
def test_each_bot_has_each_seat_with_each_team_equally_often(write, mode, bots):
    plugin = bh.load_plugin(write("spies.py", BOTS))
    seated = bh.ruleset([plugin]).bots["a"].__globals__["seated"]
    lab.simulate(mode, expansions=[plugin], bots=list(bots), matches=4 * len(bots), seed=1)
    assert len(set(seated)) == len(seated) == len(bots) * len(bots) * 4


@pytest.mark.parametrize(("mode", "arrangements"), [("standard", 12), ("tournament", 24)])
def test_teams_go_through_every_arrangement(mode, arrangements):
    rules = matches.Rules.check(mode, (), None)
    seen = Counter(tuple(rules.teams_for(turn)) for turn in range(2 * arrangements))
    assert list(seen.values()) == [2] * arrangements


def test_a_drawn_seed_is_reported_and_repeats_the_run():
    found = lab.simulate("exhibition", matches=20)
    assert lab.simulate("exhibition", matches=20, seed=found.seed) == found
    assert lab.simulate("exhibition", matches=1).seed != found.seed


def test_options_reach_the_matches():
    found = lab.simulate("tournament", options={"final": 3}, matches=1, seed=1)
    assert found.sides[0].played in (18 + 2, 18 + 3)


def test_a_failing_match_comes_with_a_seed_and_a_record_that_repeats_it(cli, crashing):
    plugins = [bh.load_plugin(crashing)]
    found = lab.simulate("exhibition", expansions=plugins, matches=60, seed=1)
    assert found.failed > len(found.failures) == 3
    assert found.matches == 60 - found.failed > 0
    failure = found.failures[0]
    assert f"seed: {failure.seed}\n" in failure.record
    with pytest.raises(bh.PluginError, match="no extra innings"):
        bh.replay(failure.record, plugins)
    run = cli("simulate --mode exhibition --with crash.py --matches 60 --seed 1")
    assert run.status == 1
    assert f"seed {failure.seed}" in run.out
    assert failure.record in run.out


def test_a_bot_that_moves_illegally_is_named(write):
    plugin = bh.load_plugin(write("bots.py", BOTS))
    found = lab.simulate(expansions=[plugin], bots=["random", "cheat"], matches=1, seed=1)
    assert "bot 'cheat'" in found.failures[0].error


def test_a_match_that_never_ends_fails(monkeypatch):
    monkeypatch.setattr(matches, "MOVE_LIMIT", 5)
    assert "not over after 5 moves" in lab.simulate(matches=1).failures[0].error


def test_ctrl_c_returns_what_is_finished():
    def interrupt(done, total):
        if done == 7:
            raise KeyboardInterrupt

    found = lab.simulate("exhibition", matches=10**12, seed=1, progress=interrupt)
    assert (found.interrupted, found.matches) == (True, 7)
    assert found.wins == lab.simulate("exhibition", matches=7, seed=1).wins


def test_a_match_that_fails_at_set_up_has_a_seed_but_no_record(cli, write):
    write("early.py", "def bh_anchor(table):\n    raise RuntimeError('too soon')\n")
    run = cli("simulate --mode Hot_Pepper --with early.py --matches 2 --json")
    assert (run.status, run.json["mode"], run.json["failed"]) == (1, "hot-pepper", 2)
    assert run.json["failures"][0]["record"] is None
    assert f"seed {run.json['failures'][0]['seed']}" in run.err
