import json
import random

import pytest

import bh2045_core as bh

MODES = ("beginner", "standard", "expert", "tournament", "solo", "hot-pepper", "exhibition")


def _play_on(game, moves=10_000, *, seed=0, until=None):
    """Play at random, secret choices in any order, and return the same game."""
    dice = random.Random(seed)
    for _ in range(moves):
        if game.is_over or (until and until(game)):
            break
        seat = dice.choice(game.to_act)
        legal = game.legal_moves(seat)
        eager = [move for move in legal if move.verb in ("use-coach", "coach", "buy")]
        game.play(dice.choice(eager if eager and dice.random() < 0.7 else legal), seat)
    return game


def _kind(game):
    return game.view(game.to_act[0]).decision.kind if game.to_act else "over"


def _position(game):
    return json.loads(bh.dumps(game))["match"]["table"]


@pytest.fixture(params=MODES, scope="session")
def mode(request):
    return request.param


@pytest.fixture(scope="session")
def play_on():
    return _play_on


@pytest.fixture(scope="session")
def position():
    """The whole state, secrets included, without the past."""
    return _position


@pytest.fixture(scope="session")
def reach():
    """Find a game that waits for a kind of decision, or of which something is true."""

    def find(wanted, mode="standard", expansions=(), **arguments):
        def test(game):
            return wanted(game) if callable(wanted) else _kind(game) == wanted

        for seed in range(200):
            game = bh.new_game(mode, expansions=expansions, seed=seed, **arguments)
            if test(_play_on(game, seed=seed, until=test)):
                return game
        raise AssertionError(f"no match reached {wanted}")

    return find


@pytest.fixture(scope="session")
def landmarks(mode):
    """A mode's games at the first decision of each sort in a few matches. Copy before playing."""
    found = {}

    def note(game):
        verbs = frozenset(move.verb for move in game.legal_moves()) - {"pinch-hit", "pass"}
        sort = verbs, len(game.to_act), bool(game.table.extra_inning)
        if sort not in found:
            found[sort] = game.copy()

    for seed in range(3):
        game = _play_on(bh.new_game(mode, expansions="all", seed=seed), seed=seed, until=note)
    return [*found.values(), game]
