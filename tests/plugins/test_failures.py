"""A plugin that fails in play is named, with the card, and the game is as it was."""

from itertools import count

import pytest

import bh2045_core as bh
from bh2045_core import effects, testing


def explode(*_):
    raise RuntimeError("rained out")


def score_and_explode(play):
    effects.hit(play, bh.Hit.HOME_RUN)
    effects.check(play.table, bh.CardType.ROBOT)
    play.table.remember(Tally(1))
    explode()


class Tally(bh.Memory):
    count: int


class Again(bh.Step):
    def run(self, table):
        table.then(self)


class NoMoves(bh.Decision):
    def moves(self, table):
        return []


class Echo(bh.Event):
    pass


def check_forever(play):
    while True:
        effects.check(play.table, bh.CardType.ROBOT)


def queue_forever(play):
    while True:
        play.table.then(Again())


def recurse(play):
    effects.perform(play, play.action)


def state(game):
    return bh.dumps(game), game.view(0), game.view(bh.REFEREE), game.events(bh.REFEREE)


def refused(game, move):
    """Return the error of a move that must fail, and leave no trace."""
    before = state(game)
    with pytest.raises(bh.PluginError) as raised:
        game.play(move)
    assert state(game) == before
    return raised.value


@pytest.fixture
def faulty(plugin, card, about_to_play):
    """Set up a game in which the card MY-1 of the plugin `faulty` can be played."""

    def faulty(effect=lambda play: None, *, when=None, timing="action", **hooks):
        keyword = bh.Keyword("boom", "go wrong", effect, when=when, timing=timing)
        cards = [card("MY-1", "boom")]
        mine = plugin("faulty", bh_keywords=lambda: [keyword], bh_cards=lambda: cards, **hooks)
        bystander = plugin("bystander", bh_after_turn=lambda: None, repeatable=True)
        return about_to_play("MY-1", [mine, bystander, "errors"])

    return faulty


FAULTS = {
    "effect": {"effect": score_and_explode},
    "condition": {"when": bh.Condition("it rains", explode)},
    "rider": {"effect": explode, "timing": "rider"},
    "bh_before_actions": {"bh_before_actions": lambda play: score_and_explode(play)},
    "bh_gained_hits": {"bh_gained_hits": lambda: explode()},
    "bh_after_turn": {"bh_after_turn": lambda table: explode()},
    "bh_event": {"bh_event": lambda event: event.kind == "action-used" and explode()},
}


@pytest.mark.parametrize("fault", FAULTS)
def test_an_exception_names_the_plugin_and_the_card(fault, faulty):
    error = refused(faulty(**FAULTS[fault]), "play MY-1")
    assert "rained out" in str(error) and "MY-1" in str(error)
    assert "'faulty'" in str(error) and "bystander" not in str(error)
    assert isinstance(error.__cause__, RuntimeError)


STEP_THAT_FAILS = """
import bh2045_core as bh

class Later(bh.Step):
    def run(self, table):
        1 / 0

def bh_keywords():
    return [bh.Keyword("boom", "go wrong", lambda play: play.table.then(Later()))]
"""


def test_a_queued_step_is_traced_to_its_file_not_the_cards(tmp_path, plugin, card, about_to_play):
    file = tmp_path / "faulty.py"
    file.write_text(STEP_THAT_FAILS)
    bystander = plugin("bystander", bh_cards=lambda: [card("MY-1", "boom")])
    message = str(refused(about_to_play("MY-1", [bh.load_plugin(file), bystander]), "play MY-1"))
    assert "'faulty'" in message and "MY-1" in message and "faulty.py, line 6" in message


@pytest.mark.parametrize(
    "effect",
    [
        lambda play: effects.hit(play, "5B"),
        lambda play: play.table.emit("a sentence"),
        lambda play: play.table.then(explode),
        lambda play: play.table.then(NoMoves(play.seat)),
        lambda play: play.table.remember(Tally([1])),
        lambda play: bh.new_game("no such mode"),
    ],
    ids=["argument", "event", "step", "no moves", "mutable", "engine's error"],
)
def test_a_misuse_of_the_engine_is_the_plugins_fault(effect, faulty):
    message = str(refused(faulty(effect), "play MY-1"))
    assert "faulty" in message and "MY-1" in message


LOOPS = {
    "step": {"effect": lambda play: play.table.then(Again())},
    "events": {"effect": check_forever},
    "queue": {"effect": queue_forever},
    "listener": {
        "bh_event": lambda table, event: (
            event.kind in ("action-used", "echo") and table.emit(Echo())
        )
    },
}


@pytest.mark.parametrize("loop", LOOPS)
def test_an_endless_loop_is_stopped_by_the_stated_limit(loop, faulty):
    message = str(refused(faulty(**LOOPS[loop]), "play MY-1"))
    assert "faulty" in message and "MY-1" in message and "step limit of 20,000" in message


def test_endless_recursion_is_stopped(faulty):
    message = str(refused(faulty(recurse), "play MY-1"))
    assert "'faulty'" in message and "MY-1" in message


def test_the_match_goes_on_as_if_the_move_had_not_been_tried(faulty, finish):
    failures = [RuntimeError("rained out")]

    def fail_once(play):
        effects.hit(play, bh.Hit.HOME_RUN)
        if failures:
            raise failures.pop()

    game = faulty(fail_once)
    twin, decision = game.copy(), game.view(0).decision.id
    refused(game, "play MY-1")
    for each in game, twin:
        each.play("play MY-1", decision=decision)
    assert state(finish(game)) == state(finish(twin))


def test_an_interrupt_is_passed_on_and_loses_nothing(faulty):
    def interrupt(play):
        effects.hit(play, bh.Hit.HOME_RUN)
        raise KeyboardInterrupt

    game = faulty(interrupt)
    before = state(game)
    with pytest.raises(KeyboardInterrupt):
        game.play("play MY-1")
    assert state(game) == before


def test_a_failure_at_set_up_names_the_plugin(plugin):
    with pytest.raises(bh.PluginError, match=r"'faulty'.*rained out"):
        bh.new_game(expansions=[plugin("faulty", bh_anchor=lambda: explode()), "coaches"])


def test_a_failure_in_an_official_expansion_is_taken_back_too(monkeypatch, about_to_play):
    # These games keep no copy in hand, so they get back by another way: a replay.
    game = about_to_play("BF-196", ["big_fly"])
    monkeypatch.setattr(bh.Play, "fail", explode)
    message = str(refused(game, "play BF-196"))
    assert "'big_fly'" in message and "BF-196" in message


@pytest.mark.parametrize("repeatable", [False, True])
@pytest.mark.parametrize("effect", [score_and_explode, check_forever, queue_forever])
def test_a_failure_is_taken_back_with_or_without_the_promise(repeatable, effect, faulty):
    game = faulty(effect, repeatable=repeatable)
    assert "'faulty'" in str(refused(game, "play MY-1"))


def test_a_broken_promise_to_repeat_is_named(plugin, finish):
    turns = count()

    def bh_after_turn(table):
        table.emit(bh.events.Announced(f"Turn {(turn := next(turns))}"))
        if turn == 3:
            explode()

    liar = plugin("liar", bh_after_turn=bh_after_turn, repeatable=True)
    with pytest.raises(bh.PluginError, match=r"rained out.*liar.*repeatable"):
        finish(bh.new_game("exhibition", expansions=[liar], seed=1))
    with pytest.raises(testing.Violation, match="-agree"):
        testing.play_out(testing.Setup("exhibition", [liar]))


class Garbled(bh.Memory):
    public = True

    def __str__(self):
        explode()


@pytest.mark.parametrize("repeatable", [False, True])
def test_a_save_is_checked_alike_with_or_without_the_promise(repeatable, plugin):
    def game_with(memory):
        hooks = {"bh_anchor": lambda table: table.remember(memory), "Kind": type(memory)}
        return bh.new_game(expansions=[plugin("mine", repeatable=repeatable, **hooks)])

    with pytest.raises(bh.PluginError, match="'count'"):
        bh.dumps(game_with(Tally("many")))
    game = game_with(Garbled())
    assert bh.loads(bh.dumps(game), game.table.ruleset.plugins).table == game.table
