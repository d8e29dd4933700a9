import copy
import random
from pathlib import Path

import pytest
from bh2045.bots import GreedyBot, ask, make_bot

import bh2045_core as bh

pytest.importorskip("pettingzoo")

import numpy as np
from bh2045.adapters.pettingzoo import env
from pettingzoo.test import api_test, seed_test

EXAMPLES = Path(__file__).parents[3] / "examples" / "house_rules"
MODES = ["beginner", "standard", "expert", "tournament", "solo", "hot-pepper", "exhibition"]


def decisions(environment, seed):
    """Play a match at random, and stop at each decision with the agent who owes it."""
    environment.reset(seed=seed)
    lots = random.Random(seed)
    while not environment.game.is_over:
        agent = environment.agent_selection
        yield agent
        environment.step(lots.choice([*environment.legal_actions(agent)]))


@pytest.mark.filterwarnings("ignore:Observation (space|is not)")
@pytest.mark.parametrize(("mode", "expansions"), [("standard", ()), *((m, "all") for m in MODES)])
def test_pettingzoos_own_tests(mode, expansions):
    api_test(env(mode, expansions=expansions), num_cycles=40)
    seed_test(lambda: env(mode, expansions=expansions), num_cycles=15)


@pytest.mark.filterwarnings("ignore:Observation (space|is not)")
def test_pettingzoos_own_tests_of_version_2():
    api_test(env(expansions="all", observation_version=2), num_cycles=40)
    seed_test(lambda: env(expansions="all", observation_version=2), num_cycles=15)


def test_an_observation_belongs_to_whoever_got_it():
    environment, kept = env("exhibition", expansions="all", observation_version=2), []
    for agent in decisions(environment, 1):
        given = environment.observe(agent)
        for vector in environment.observe(agent).values():
            vector[:] = 1
        assert all(np.array_equal(given[key], v) for key, v in environment.observe(agent).items())
        kept += [(vector, vector.copy()) for vector in given.values()]
    assert all(np.array_equal(vector, saved) and not vector.all() for vector, saved in kept)


def test_the_mask_is_the_legal_moves_and_a_number_keeps_its_meaning():
    environment, meanings = env("standard", expansions="all"), {}
    for agent in decisions(environment, 1):
        actions = environment.legal_actions(agent)
        assert tuple(actions.values()) == environment.game.legal_moves()
        assert np.flatnonzero(environment.observe(agent)["action_mask"]).tolist() == sorted(actions)
        assert all(meanings.setdefault(number, move) == move for number, move in actions.items())
    assert len(set(meanings.values())) == len(meanings) > 100


@pytest.mark.parametrize("mode", ["exhibition", "solo", "standard"])
def test_observations_hold_what_a_seat_knows_and_no_more(mode):
    environment, twin = (env(mode, expansions="all", observation_version=2) for _ in range(2))
    seen = []
    twin.reset()
    for agent in decisions(environment, 2):
        seen.append(environment.observe(agent)["observation"].tobytes())
        twin.agent_selection = agent
        for seat, observer in enumerate(environment.agents):
            twin._game = environment.game.sample(seat, len(seen))
            real, imagined = environment.observe(observer), twin.observe(observer)
            assert all(np.array_equal(real[key], imagined[key]) for key in real)
    assert len(set(seen)) == len(seen)


@pytest.mark.parametrize(
    ("mode", "rewards"), [("exhibition", [1, -1]), ("hot-pepper", [1, 0, -1]), ("solo", None)]
)
def test_rewards_follow_the_ranking(mode, rewards):
    environment = env(mode)
    for _ in decisions(environment, 3):
        assert not any(environment.rewards.values())
    game = environment.game
    if rewards:
        assert [environment.rewards[f"player_{seat}"] for (seat,) in game.ranking] == rewards
    else:
        assert environment.rewards == {"player_0": 1 if game.winner == 0 else -1}


def test_a_house_rules_moves_take_spare_numbers():
    environment = env("standard", expansions=[bh.load_plugin(EXAMPLES / "fresh_row.py")])
    next(
        _
        for _ in decisions(environment, 1)
        if "refresh" in map(str, environment.game.legal_moves())
    )
    environment.step(environment.action_for(bh.Move("refresh")))
    assert "refresh" in environment.game.record()


def test_a_decision_with_too_many_moves_is_refused(tmp_path):
    (path := tmp_path / "lottery.py").write_text(
        "import bh2045_core as bh\n"
        "class Guess(bh.Decision):\n"
        "    def moves(self, table): return [bh.Move('guess', (str(n),)) for n in range(257)]\n"
        "    def choose(self, table, move): pass\n"
        "def bh_anchor(table): table.then(Guess(0))\n"
    )
    environment = env("exhibition", expansions=[bh.load_plugin(path)])
    environment.reset()
    with pytest.raises(bh.PluginError, match="room for 256"):
        environment.last()


def test_a_seed_gives_the_engines_match_and_decides_later_ones():
    first, second = env("exhibition"), env("exhibition")
    first.reset(seed=5)
    assert first.game.record() == bh.new_game("exhibition", seed=5).record()
    second.reset(seed=np.int64(5))
    first.reset()
    assert first.game.record() != second.game.record()
    second.reset()
    assert first.game.record() == second.game.record()


def test_a_bot_can_take_a_seat_and_the_board_is_a_spectators():
    environment = env("exhibition", render_mode="ansi")
    environment.reset(seed=1)
    move = ask(GreedyBot(0), environment.game, 0)
    environment.step(environment.action_for(move))
    assert str(move) in environment.game.record()
    assert environment.render() == str(environment.game.view(None))


@pytest.mark.parametrize("action", [1, -1, 10**9, None, 0.0, "pass"])
def test_an_illegal_action_changes_nothing(action):
    environment = env("exhibition")
    environment.reset(seed=1)
    before = bh.dumps(environment.game)
    with pytest.raises(bh.IllegalMove, match=r"legal actions are: .*0 \(pass\)"):
        environment.step(action)
    assert bh.dumps(environment.game) == before


def test_bad_set_ups_are_refused():
    with pytest.raises(bh.SetupError, match="standard"):
        env("standrad")
    with pytest.raises(bh.SetupError, match="render mode"):
        env(render_mode="rgb_array")
    with pytest.raises(bh.SetupError, match="call reset"):
        env().step(0)


def test_a_move_can_be_given_as_text():
    environment = env("exhibition")
    environment.reset(seed=1)
    assert environment.action_for("Pass") == environment.action_for(bh.PASS)


def test_copies_of_an_unseeded_environment_deal_other_matches():
    environment = env("exhibition")
    environment.reset()
    twin = copy.deepcopy(environment)
    environment.reset()
    twin.reset()
    assert twin.game.record() != environment.game.record()


@pytest.mark.parametrize("rule", ["auction", "batting_order", "snake_draft", "league"])
def test_long_games_and_house_rules_fit_the_spaces(rule):
    plugins, options = [bh.load_plugin(EXAMPLES / f"{rule}.py")], {"turns": 9}
    environment = env("league" if rule == "league" else "solo", expansions=plugins, options=options)
    for agent in decisions(environment, 1):
        assert environment.observation_space(agent).contains(environment.observe(agent))


def test_a_bot_takes_a_numpy_seed():
    game = bh.new_game(seed=1)
    seat = game.to_act[0]
    one, two = (make_bot("random", seed, bh.ruleset()) for seed in (np.int64(3), 3))
    assert ask(one, game, seat) == ask(two, game, seat)


def test_partners_are_rewarded_alike_and_points_are_observed():
    rules = Path(__file__).parents[3] / "examples" / "house_rules"
    plugins = [bh.load_plugin(rules / name) for name in ("partners.py", "points_season.py")]
    environment = env("partners", expansions=plugins, options={"turns": 3, "team_size": 24})
    environment.reset(seed=1)
    game = environment.game
    while not game.is_over:
        environment.step(environment.action_for(game.legal_moves()[0]))
    expected = [2 / 3 if seat in game.ranking[0] else -2 / 3 for seat in range(4)]
    assert list(environment.rewards.values()) == pytest.approx(expected)
    [wins] = environment.observe("player_0")["observation"][environment.encoder.parts["side0.wins"]]
    assert round(20 * wins) == bh.stages.scores(game.table)[0] > 0
