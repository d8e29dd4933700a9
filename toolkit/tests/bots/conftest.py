from textwrap import dedent

import pytest
from bh2045.bots import ask, make_bot

import bh2045_core as bh
from bh2045_core.scenarios import parse_scenarios


@pytest.fixture
def position():
    """Make a game from the keys of a scenario."""

    def start(keys, plugins=()):
        text = f"[[scenario]]\nname = 'A position'\n{dedent(keys)}\n[scenario.expect]\nbuy_row = []"
        return parse_scenarios(text, plugins=plugins)[0].start()

    return start


@pytest.fixture
def choice():
    """Give a named bot's move for the first seat to act, as text."""

    def choose(name, game, seed=0):
        return str(ask(make_bot(name, seed, game.table.ruleset), game, game.to_act[0]))

    return choose


@pytest.fixture
def finish():
    """Let named bots play a game to its end. They take the seats in turn."""

    def play(game, *names, seed=0):
        seats = range(len(game.table.sides))
        bots = [make_bot(names[s % len(names)], seed + s, game.table.ruleset) for s in seats]
        for _ in range(5000):
            if game.is_over:
                return game
            seat = game.to_act[-1]
            game.play(ask(bots[seat], game, seat), seat)
        pytest.fail("the match does not end")

    return play


@pytest.fixture(scope="session")
def house_rule(tmp_path_factory):
    """Load a plugin from its source."""

    def load(name, source):
        path = tmp_path_factory.mktemp("rules") / f"{name}.py"
        path.write_text(f"import bh2045_core as bh\n{dedent(source)}")
        return bh.load_plugin(path)

    return load
