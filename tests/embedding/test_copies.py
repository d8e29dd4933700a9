"""Copies, saves and pickles go on as the original does, and share nothing with it."""

import copy
import gc
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from enum import Enum
from types import MappingProxyType

import attrs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bh2045_core as bh

MODES = list(bh.ruleset().modes)
EXPANSIONS = [plugin.name for plugin in bh.installed_plugins() if plugin.official]
COPIERS = {
    "copy": bh.Game.copy,
    "shallow": copy.copy,
    "deepcopy": copy.deepcopy,
    "pickle": lambda game: pickle.loads(pickle.dumps(game)),
    "save": lambda game: bh.loads(bh.dumps(game)),
}
HOUSE_RULE = """
import bh2045_core as bh

class Turns(bh.Memory):
    public = True
    count: int

def bh_after_turn(table):
    table.remember(Turns((table.recall(Turns) or Turns(0)).count + 1))
"""
CARD_LIST = "id,name,type,cost,revenue,speed,hits,action\nX-1,Xavier,robot,1,1,fast,HR,rally 1B\n"


@pytest.fixture(scope="session")
def assert_saving_changes_nothing(play_on):
    def check(game):
        save = bh.dumps(game)
        loaded, original = bh.loads(save), game.copy()
        assert bh.dumps(loaded) == save
        for observer in (0, None, bh.REFEREE):
            assert loaded.view(observer) == original.view(observer)
        assert loaded.sample(0, 1).view(bh.REFEREE) == original.sample(0, 1).view(bh.REFEREE)
        for each in (loaded, original):
            play_on(each)
        assert loaded.events(bh.REFEREE) == original.events(bh.REFEREE)
        assert loaded.record() == original.record()

    return check


def test_a_save_at_any_sort_of_decision_gives_the_same_match(
    landmarks, assert_saving_changes_nothing
):
    for game in landmarks:
        assert_saving_changes_nothing(game)


@settings(max_examples=14)
@given(
    st.sampled_from(MODES),
    st.sets(st.sampled_from(EXPANSIONS)),
    st.integers(0, 2**128),
    st.integers(0, 250),
)
def test_a_save_gives_the_same_match(
    play_on, assert_saving_changes_nothing, mode, expansions, seed, moves
):
    game = bh.new_game(mode, expansions=expansions, seed=seed)
    assert_saving_changes_nothing(play_on(game, moves, seed=seed))


def test_a_match_that_is_saved_and_loaded_at_every_move_is_the_same_match(play_on):
    straight = bh.new_game("exhibition", expansions="all", seed=5, options={"final_buy": True})
    carried = straight.copy()
    while not straight.is_over:
        play_on(straight, 1)
        carried = bh.loads(bh.dumps(play_on(carried, 1)))
        assert bh.dumps(carried) == bh.dumps(straight)


def is_mutable(thing):
    if isinstance(thing, list | dict | set | bytearray):
        return True
    if not attrs.has(type(thing)):
        return False
    field = attrs.fields(type(thing))[:1]
    try:
        setattr(thing, field[0].name, getattr(thing, field[0].name))
    except (AttributeError, IndexError):
        return False
    return True


def mutable_parts(game):
    """The ids of all that can be changed in a game's live state. Rules and cards are constants."""
    constants = (type, Enum, str, int, bh.Card, MappingProxyType, bh.Ruleset)
    # These are replaced and never changed, as the test below holds.
    table = game.table
    shared = [table.memories, *table.agenda.pending, *(s.tracker.batches for s in table.sides)]
    direct = [part for part in gc.get_referents(game) if is_mutable(part)]
    found, waiting, skipped = {}, [table], set(map(id, shared))
    while waiting:
        thing = waiting.pop()
        if not (id(thing) in found or id(thing) in skipped or isinstance(thing, constants)):
            found[id(thing)] = thing
            waiting += gc.get_referents(thing)
    return {id(thing) for thing in [*direct, *found.values()] if is_mutable(thing)}


def test_a_copy_or_sample_shares_nothing_mutable(landmarks):
    for game in landmarks:
        parts = mutable_parts(game)
        assert id(game.table.sides[0].hand) in parts
        for other in (game.copy(), game.sample(0, 1)):
            assert not parts & mutable_parts(other)


@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_neither_game_feels_what_the_other_does(copier, play_on):
    game = play_on(bh.new_game(expansions="all", seed=1), 50)
    game.undo()  # This leaves a checkpoint, which copies do share.
    before, other = bh.dumps(game), copier(game)
    for _ in range(15):
        other.undo()
    play_on(other, seed=1)
    assert bh.dumps(game) == before
    ended = bh.dumps(other)
    game.undo()
    play_on(game, seed=2)
    assert bh.dumps(other) == ended
    assert bh.replay(game.record()).events(bh.REFEREE) == game.events(bh.REFEREE)


def test_matches_in_several_threads_do_not_affect_each_other(play_on, mode):
    shared = play_on(bh.new_game(mode, expansions="all", seed=9), 12)

    def work(seed):
        game = shared.copy() if seed % 2 else bh.new_game(mode, expansions="all", seed=seed)
        play_on(game, 30, seed=seed).undo()
        game = bh.loads(bh.dumps(game))
        return bh.dumps(play_on(game, 80, seed=seed)), game.sample(0, seed).view(bh.REFEREE)

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(4) as pool:
            together = list(pool.map(work, range(4)))
    finally:
        sys.setswitchinterval(interval)
    assert together == [work(seed) for seed in range(4)]


@pytest.mark.parametrize("copier", COPIERS.values(), ids=COPIERS)
def test_a_whole_tournament_can_be_copied(copier, play_on):
    game = play_on(bh.new_game("tournament", expansions="all", seed=1))
    assert len(game.events(bh.REFEREE)) > 2 * sys.getrecursionlimit()
    assert copier(game).events(bh.REFEREE) == game.events(bh.REFEREE)


def test_views_and_events_can_be_pickled(play_on):
    game = play_on(bh.new_game(expansions="all", seed=1), 80)
    seen = game.view(0), game.view(bh.REFEREE), game.events(0)
    assert pickle.loads(pickle.dumps(seen)) == copy.deepcopy(seen) == seen


def test_a_game_with_file_plugins_goes_on_in_a_fresh_process(tmp_path, play_on):
    files = {tmp_path / "turns.py": HOUSE_RULE, tmp_path / "extra.csv": CARD_LIST}
    for file, text in files.items():
        file.write_text(text)
    game = play_on(bh.new_game(expansions=[*map(bh.load_plugin, files)], seed=1), 40)
    for file in files:
        file.unlink()
    program = (
        "import pickle, sys; game = pickle.load(sys.stdin.buffer); game.undo()\n"
        "while not game.is_over: game.play(game.legal_moves()[0])\n"
        "pickle.dump(game, sys.stdout.buffer)"
    )
    run = subprocess.run(
        [sys.executable, "-c", program], input=pickle.dumps(game), capture_output=True
    )
    assert run.returncode == 0, run.stderr.decode()
    game.undo()
    while not game.is_over:
        game.play(game.legal_moves()[0])
    assert pickle.loads(run.stdout).view(0) == game.view(0)
    assert game.view(0).notes[0].value.count > 40
