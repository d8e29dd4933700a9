"""The hooks around stages and games, and what a rule can read of the past."""

import pickle
import random
from types import SimpleNamespace

import pytest

import bh2045_core as bh
from bh2045_core import testing
from bh2045_core.events import CardPlayed


class Pause(bh.Decision):
    when: str

    def moves(self, table):
        return [bh.Move("go", (self.when,))]

    def choose(self, table, move):
        table.emit(bh.events.Announced(self.when))


class Pauses:
    repeatable = True

    def __init__(self, name):
        self.name = name

    def bh_between_games(self, table):
        table.then(Pause(0, "between"))

    def bh_after_mini_game(self, table, result):
        table.then(Pause(result.seats[0], "after"))

    def bh_before_stage(self, table, stage):
        table.then(Pause(0, f"{self.name}-before-{stage}"))

    def bh_after_stage(self, table, stage):
        table.then(Pause(0, f"{self.name}-after-{stage}"))


def played(game, moves=10_000):
    dice = random.Random(1)
    for _ in range(moves):
        if not game.is_over:
            game.play(dice.choice(game.legal_moves()))
    return game


@pytest.mark.parametrize("mode", bh.ruleset().modes)
def test_each_hook_is_called_and_can_ask_in_every_mode(mode):
    game = testing.play_out(testing.Setup(mode, [Pauses("a")], options={"turns": 1}))
    said = [event.text for event in game.table.past(bh.events.Announced)]
    assert said.count("after") == said.count("between") + 1 == len(game.results)
    assert said.count("a-after-draw") == len(game.results)
    assert said.count("a-after-buy-round") == said.count("a-before-buy-round")
    assert ("a-after-buy-round" in said) == (mode != "exhibition")


def test_two_plugins_add_to_a_stage_that_a_third_replaces():
    stages = {"draw": lambda table, usual: table.then(Pause(0, "replaced"), *usual)}
    plugins = [Pauses("b"), Pauses("a"), SimpleNamespace(name="c", bh_stages=lambda: stages)]
    game = played(bh.new_game("exhibition", expansions=plugins, seed=1), 5)
    said = " ".join(event.text for event in game.table.past(bh.events.Announced))
    assert said == "a-before-draw b-before-draw replaced a-after-draw b-after-draw"


def test_between_games_the_view_tells_of_the_next():
    game = bh.new_game("expert", expansions=[Pauses("a")], seed=1)
    while game.legal_moves() != (bh.Move("go", ("between",)),):
        played(game, 1)
    view = game.view(0)
    assert (view.stage, view.game_number, len(view.pairings)) == (None, 2, 10)


def test_the_past_is_what_a_spectator_has_seen_in_any_copy_of_the_game():
    game = played(bh.new_game("expert", expansions="all", seed=1), 90)
    quiet = game.copy(quiet=True)
    for each in (game, quiet):
        played(each, 5)
    samples = [game.sample(0, 1), game.sample(1, 1, quiet=True), quiet.sample(None, 1)]
    stored = [bh.loads(bh.dumps(game)), pickle.loads(pickle.dumps(quiet))]
    for each in (game, quiet, *samples, *stored):
        assert tuple(each.table.past(bh.Event)) == game.events(None)
    game.undo()
    assert tuple(game.table.past(bh.Event)) == game.events(None)


def test_the_past_can_be_read_game_by_game():
    game = played(bh.new_game("standard", seed=1, options={"ties": True}))
    games = [game.table.past(CardPlayed, n) for n in range(len(game.results) + 2)]
    assert list(map(len, games)) == [0, *[12] * len(game.results), 0]
    assert [event for each in games for event in each] == game.table.past(CardPlayed)
