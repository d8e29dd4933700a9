import copy
import pickle
import random

import pytest

import bh2045_core as bh

pyspiel = pytest.importorskip("pyspiel")

import numpy as np  # noqa: E402
from bh2045.adapters.encoder import Encoder  # noqa: E402
from bh2045.adapters.openspiel import Game, register  # noqa: E402
from open_spiel.python import observation, rl_environment  # noqa: E402
from open_spiel.python.algorithms import generate_playthrough, ismcts, mcts, outcome_sampling_mccfr  # noqa: E402


def dealt(game):
    state = game.new_initial_state()
    state.apply_action(0)
    return state


@pytest.mark.parametrize(
    ("mode", "expansions"),
    [("standard", ()), ("exhibition", "all"), ("solo", "all")],
)
def test_openspiels_own_test(mode, expansions):
    game = Game(mode, expansions=expansions, options={"series": 1} if mode != "exhibition" else {})
    assert game.get_type().chance_mode == pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_ismcts_plays_a_match():
    game, lots = Game("exhibition", expansions="all", seed=1), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, lots), 1.4, 15, random_state=lots)
    state = dealt(game)
    while not state.is_terminal():
        state.apply_action(bot.step(state))
    assert state.returns() == [1 if seat == state.match.winner else -1 for seat in (0, 1)]


def test_a_resampled_state_differs_only_in_secrets():
    state, lots, recalled = (
        dealt(Game("exhibition", expansions="all", seed=2)),
        random.Random(0),
        [],
    )
    while not state.is_terminal():
        recalled.append(state.information_state_string())
        for player in (0, 1):
            other = state.resample_from_infostate(player, lots.random)
            assert other.information_state_string(player) == state.information_state_string(player)
            assert other.observation_string(player) == state.observation_string(player)
            assert other.observation_tensor(player) == state.observation_tensor(player)
            assert other.match.view(bh.REFEREE) != state.match.view(bh.REFEREE)
        state.apply_action(lots.choice(state.legal_actions()))
    assert len(set(recalled)) == len(recalled)


def test_a_secret_choice_is_recalled_by_its_chooser_alone():
    state = dealt(Game("exhibition", expansions=["ballparks"], seed=1))
    one, other = map(state.child, state.legal_actions())
    assert one.information_state_string(0) != other.information_state_string(0)
    assert one.information_state_string(1) == other.information_state_string(1)
    assert one.observation_tensor(1) == other.observation_tensor(1)


def test_actions_are_moves_and_copies_are_independent():
    state = dealt(Game(seed=1))
    moves = state.match.legal_moves()
    assert [state.action_to_string(state.action_for(m)) for m in moves] == list(map(str, moves))
    before = bh.dumps(state.match)
    for twin in (state.clone(), copy.deepcopy(state)):
        twin.apply_action(twin.legal_actions()[0])
        assert bh.dumps(twin.match) != before
    with pytest.raises(bh.IllegalMove, match="legal actions are"):
        state.apply_action(1)
    assert bh.dumps(state.match) == before


def test_a_game_is_loaded_by_name_and_a_seed_decides_its_deals():
    register()
    loaded = pyspiel.load_game("python_bh2045(mode=solo,expansions=errors+coaches,seed=7)")
    made = pickle.loads(pickle.dumps(Game("solo", expansions=["coaches", "errors"], seed=7)))
    first, second = ([dealt(game).match.record() for _ in range(2)] for game in (loaded, made))
    assert first == second and first[0] != first[1]
    assert loaded.num_players() == 1
    assert pyspiel.load_game("python_bh2045").num_players() == 2


@pytest.mark.parametrize("seed", [7, 2**100])
def test_a_game_loads_from_its_own_name(seed):
    register()
    game = Game("solo", expansions=["errors"], seed=seed, options={"turns": 3, "ban": ["FA-110"]})
    again = pyspiel.load_game(str(game))
    assert dealt(again).match.record() == dealt(game).match.record()


@pytest.mark.parametrize(("version", "name"), [(1, "observation"), (2, "hand_cards")])
def test_a_tensor_is_the_encoders_observation(version, name):
    register()
    made = Game("exhibition", expansions="all", seed=1, observation_version=version)
    encoder = Encoder("exhibition", expansions="all", observation_version=version)
    for game in (made, pyspiel.load_game(str(made)), pickle.loads(pickle.dumps(made))):
        state = dealt(game)
        assert state.observation_tensor(1) == encoder.observation(state.match.view(1)).tolist()
        assert state.legal_actions_mask() == encoder.mask(state.match.legal_moves()).tolist()
        assert name in observation.make_observation(game).dict


def test_a_chance_node_has_the_dealers_odds_and_refuses_other_actions():
    state = Game("exhibition").new_initial_state()
    for left in (4, 3, 60, 59):
        actions, odds = zip(*state.chance_outcomes(), strict=True)
        assert odds == (1 / left,) * left
        assert sorted(map(state.action_to_string, actions)) == sorted(
            map(str, state.match.legal_moves())
        )
        state.apply_action(actions[0])
    for action in (0, actions[0]):
        with pytest.raises(bh.IllegalMove, match=r"the dealer's are: 3 \(deal FA-063\)"):
            state.apply_action(action)


def test_outcome_sampling_mccfr_learns_on_a_short_exhibition():
    np.random.seed(0)
    game = Game("exhibition", teams=["Boston", "Boston"], options={"turns": 1, "buy_row": 1})
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(game)
    for _ in range(60):
        solver.iteration()
    policy, state = solver.average_policy(), game.new_initial_state()
    while state.is_chance_node():
        state.apply_action(state.chance_outcomes()[0][0])
    assert sum(policy.action_probabilities(state).values()) == pytest.approx(1)
    assert any(any(regrets) for regrets, _ in solver._infostates.values())


def test_ismcts_searches_through_the_dealer():
    game, lots = Game("exhibition", options={"turns": 2}), np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(1, lots), 1.4, 8, random_state=lots)
    state = game.new_initial_state()
    while not state.is_terminal():
        state.apply_action(
            state.chance_outcomes()[0][0] if state.is_chance_node() else bot.step(state)
        )
    assert bh.replay(state.match.record()).ranking == state.match.ranking


def test_the_action_0_deals_at_once_and_afresh():
    game = Game("exhibition")
    assert dealt(game).match.record() != dealt(game).match.record()


def test_a_game_without_a_seed_passes_openspiels_test_with_serialization():
    register()
    game = pyspiel.load_game("python_bh2045(mode=exhibition,options=turns:2)")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


def test_the_seed_of_an_rl_environment_decides_its_deals():
    environment = rl_environment.Environment(Game("exhibition"))

    def deals(seed):
        environment.seed(seed)
        return [environment.reset() and environment.get_state.match.record() for _ in range(2)]

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2)}) == 4


def test_a_playthrough_is_written_and_repeats():
    register()
    name = "python_bh2045(mode=exhibition,options=turns:1+buy_row:1,seed=7)"
    text = generate_playthrough.playthrough(name, None, seed=1)
    assert "IsTerminal() = True" in text
    assert generate_playthrough.playthrough(name, None, seed=1) == text
