"""A match takes the same course whatever plugins watch it."""

import pickle
import random
from itertools import zip_longest
from types import SimpleNamespace

import attrs
import pytest

import bh2045_core as bh
from bh2045_core import hookspecs

HOOKS = sorted(name for name in vars(hookspecs) if name.startswith("bh_"))
STAGES = ("draw", "on-deck", "save", "extra-innings", "buy-round")


class Owed(bh.Memory):
    runs: int = 1


class Stirrer:
    """Queues steps, listens and ends the match from inside an effect, where paths could part."""

    name = "stirrer"
    repeatable = True

    def bh_keywords(self):
        def walk_off(play):
            if len(play.table.results) > 1:
                bh.stages.EndMatch().run(play.table)

        return [bh.Keyword("walk-off", "end the match", walk_off)]

    def bh_corrections(self):
        return {card.id: {"actions": "walk-off"} for card in bh.ruleset().teams["Boston"][:1]}

    def bh_event(self, table, event):
        if event.kind in ("extra-inning-started", "revenue-counted", "match-ended"):
            table.emit(bh.events.Announced(f"Hear, hear: {event}"))


STIRRER = Stirrer()


def course(mode, plugins, seed):
    """Yield all that can be seen of a match, decision by decision."""
    game, dice = bh.new_game(mode, expansions=plugins, seed=seed), random.Random(seed)
    for _ in range(150):
        yield [attrs.evolve(game.view(seat), expansions=()) for seat in (*game.to_act, None)]
        if not game.is_over:
            yield game.play(dice.choice(game.legal_moves()))
    yield bh.unstructure(game.events(bh.REFEREE))


@pytest.mark.parametrize("repeatable", [True, False])
@pytest.mark.parametrize("hook", HOOKS)
def test_an_idle_hook_changes_no_move_event_or_view(hook, repeatable):
    dice = random.Random(f"{hook} {repeatable}")
    mode, seed = dice.choice(list(bh.ruleset().modes)), dice.getrandbits(32)
    others = dice.choice([[], ["all"], [STIRRER], ["all", STIRRER]])
    as_usual = dict.fromkeys(STAGES, lambda table, usual: table.then(*usual))
    answer = as_usual if hook == "bh_stages" else None
    idle = SimpleNamespace(name="idle", repeatable=repeatable, **{hook: lambda: answer})
    for alone, watched in zip_longest(
        course(mode, others, seed), course(mode, [*others, idle], seed)
    ):
        assert alone == watched


def test_nothing_follows_the_end_of_a_match(plugin, finish):
    def end(play):
        bh.stages.EndMatch().run(play.table)

    game = finish(
        bh.new_game("exhibition", expansions=[plugin("end", bh_before_actions=end)], seed=1)
    )
    assert [event.kind for event in game.events(None)[-3:]] == [
        "card-played",
        "lot-drawn",
        "match-ended",
    ]


@pytest.mark.parametrize("wrapper", [False, True])
@pytest.mark.parametrize("hook", ["bh_after_turn", "bh_threats_placed", "bh_event"])
def test_a_sleeping_hook_is_called_exactly_when_its_memory_is_stored(plugin, finish, hook, wrapper):
    dice, stored, calls = random.Random(hook), [], []

    def toggle(table=None, play=None):
        table = table or play.table
        runs = dice.randrange(3)
        table.remember(Owed(runs), 1) if runs else table.forget(Owed, 1)
        stored.append(runs == 2)

    def called():
        calls.append(len(stored))

    def wrapping():
        calls.append(len(stored))
        return (yield)

    def toggling(table=None, play=None):
        toggle(table, play)
        return (yield)

    sleeper = bh.asleep_unless(Owed, lambda owed: owed.runs == 2)(wrapping if wrapper else called)
    first, second = (
        bh.hookimpl(wrapper=wrapper)(f) for f in (toggling if wrapper else toggle, sleeper)
    )
    plugins = [plugin("a", **{hook: first}), plugin("b", **{hook: second})]
    finish(bh.new_game("exhibition", expansions=plugins, seed=1))
    assert calls == [number for number, is_stored in enumerate(stored, 1) if is_stored] != []


def test_a_quiet_game_can_be_pickled_and_stays_quiet():
    game = bh.new_game(seed=1).copy(quiet=True)
    sent = pickle.loads(pickle.dumps(game))
    assert [each.play("buy-first") for each in (game, sent)] == [(), ()]
    assert sent.view(bh.REFEREE) == game.view(bh.REFEREE)
