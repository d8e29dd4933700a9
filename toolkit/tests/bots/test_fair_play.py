"""A bot's moves depend on its seed and on what its seat knows, and on nothing else."""

import gc
import os
import subprocess
import sys
from functools import partial
from types import FunctionType, ModuleType

import pytest
from bh2045.bots import ask, make_bot

import bh2045_core as bh


class Spy:
    def choose(self, view, moves, sample):
        self.given = view, moves, sample
        return moves[0]


def reachable(root):
    """Find the ids of all that attributes, containers and closures lead to."""
    seen, waiting = set(), [root]
    while waiting:
        each = waiting.pop()
        if id(each) in seen or isinstance(each, type | ModuleType | bh.Ruleset):
            continue
        seen.add(id(each))
        is_function = isinstance(each, FunctionType)
        waiting += (each.__closure__ or ()) if is_function else gc.get_referents(each)
    return seen


@pytest.fixture
def game():
    game = bh.new_game("exhibition", expansions="all", seed=3)
    while game.legal_moves()[0].verb != "play":
        game.play(game.legal_moves()[0])
    return game


def test_nothing_that_a_bot_is_given_leads_to_the_real_game(game):
    ask(spy := Spy(), game, 0)
    table = game.table
    secrets = {id(each) for each in (game, table, table.chance, *table.sides, table.market.deck)}
    assert not secrets & reachable(spy.given)
    assert secrets <= reachable(lambda seed: game.sample(0, seed))


def test_a_bot_gets_its_own_view_and_samples(game):
    ask(spy := Spy(), game, 0)
    view, moves, sample = spy.given
    assert (view, moves) == (game.view(0), game.legal_moves(0))
    assert sample(5).view(bh.REFEREE) == game.sample(0, 5).view(bh.REFEREE)
    assert sample(5).view(bh.REFEREE) != game.view(bh.REFEREE)


@pytest.mark.parametrize("name", ["random", "greedy", "search:6"])
def test_secrets_change_no_move_and_asking_changes_no_game(name):
    game = bh.new_game("exhibition", seed=4, options={"final_buy": True})
    honest, misled = (make_bot(name, 1, game.table.ruleset) for _ in range(2))
    while not game.is_over:
        seat, before = game.to_act[0], bh.dumps(game)
        move = ask(honest, game, seat)
        assert bh.dumps(game) == before
        assert move == ask(misled, game.sample(seat, 99), seat)
        game.play(move, seat)


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper"])
def test_greedy_moves_alike_when_asked_and_when_given_only_a_view_and_samples(mode):
    game = bh.new_game(mode, expansions="all", seed=6)
    bot = make_bot("greedy", 1, game.table.ruleset)
    while not game.is_over:
        seat = game.to_act[0]
        move, fresh = ask(bot, game, seat), make_bot("greedy", 1, game.table.ruleset)
        assert move == fresh.choose(game.view(seat), game.legal_moves(), partial(game.sample, seat))
        game.play(move)


def test_a_seed_repeats_in_a_fresh_process_with_another_past(finish):
    finish(bh.new_game("solo", seed=8), "greedy")
    here = finish(bh.new_game("solo", seed=9), "search:2").record()
    script = """if True:
        import bh2045_core as bh
        from bh2045.bots import ask, make_bot
        game = bh.new_game("solo", seed=9)
        bot = make_bot("search:2", 0, game.table.ruleset)
        while not game.is_over:
            game.play(ask(bot, game, 0))
        print(game.record(), end="")
    """
    environment = {**os.environ, "PYTHONHASHSEED": "12345"}
    assert (
        subprocess.check_output([sys.executable, "-c", script], env=environment, text=True) == here
    )


@pytest.mark.parametrize("name", ["random", "greedy"])
def test_a_seat_that_owes_no_move_cannot_be_asked(name, game):
    with pytest.raises(bh.IllegalMove, match="seat 1 owes no move"):
        ask(make_bot(name, 0, game.table.ruleset), game, 1)


def test_the_budget_is_the_number_of_playouts(game):
    def samples_taken(iterations):
        seeds = []
        bot = make_bot(f"search:{iterations}", 0, game.table.ruleset)
        moves = game.legal_moves()[:2]
        bot.choose(game.view(0), moves, lambda seed: seeds.append(seed) or game.sample(0, seed))
        return len(seeds)

    # Two moves get a third of the budget, and share each sample.
    assert samples_taken(36) - samples_taken(12) == 4
