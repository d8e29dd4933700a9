"""pluggy's conventions hold, although play calls plain tuples of functions."""

from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bh2045_core as bh
from bh2045_core import Hit, Speed


@pytest.fixture
def visitor_after(plugin, card, about_to_play):
    """Play a blank card under these plugins, and return the Visitor's side."""

    def visitor_after(*plugins):
        game = about_to_play("MY-1", [*plugins, plugin("props", bh_cards=lambda: [card("MY-1")])])
        game.play("play MY-1")
        return game.table.sides[0]

    return visitor_after


def gaining(hit, **priority):
    return bh.hookimpl(**priority)(lambda: [hit])


def test_plugins_are_called_in_order_of_name(plugin, visitor_after):
    hits = {"c": Hit.TRIPLE, "a": Hit.SINGLE, "b": Hit.DOUBLE}
    plugins = [plugin(name, bh_gained_hits=gaining(hit)) for name, hit in hits.items()]
    assert list(visitor_after(*plugins).threats) == ["1B", "2B", "3B"]


def test_priority_comes_before_name_and_name_breaks_its_ties(plugin, visitor_after):
    plugins = [
        plugin("a", bh_gained_hits=gaining(Hit.HOME_RUN, trylast=True)),
        plugin("b", bh_gained_hits=gaining(Hit.WALK, trylast=True)),
        plugin("c", bh_gained_hits=gaining(Hit.TRIPLE)),
        plugin("d", bh_gained_hits=gaining(Hit.SINGLE, tryfirst=True)),
        plugin("e", bh_gained_hits=gaining(Hit.DOUBLE, tryfirst=True)),
    ]
    assert list(visitor_after(*plugins).threats) == ["1B", "2B", "3B", "HR", "BB"]


def test_the_first_answer_wins_where_a_hook_wants_one(plugin, visitor_after):
    side = visitor_after(
        plugin("a", bh_batter_speed=lambda: None),
        plugin("b", bh_batter_speed=lambda: Speed.FAST, bh_gained_hits=gaining(Hit.SINGLE)),
        plugin("c", bh_batter_speed=lambda: Speed.SLOW),
    )
    assert side.threat_speed == Speed.FAST


@pytest.mark.parametrize(
    "listener",
    [
        lambda seen: lambda table, event: seen.append((table.mode, event.kind)),
        lambda seen: lambda event, table: seen.append((table.mode, event.kind)),
        lambda seen: lambda event: seen.append(("exhibition", event.kind)),
        lambda seen: lambda event, mode="exhibition": seen.append((mode, event.kind)),
    ],
    ids=["all", "reordered", "fewer", "with a default"],
)
def test_arguments_go_by_name(listener, plugin, visitor_after):
    seen = []
    visitor_after(plugin("mine", bh_event=listener(seen)))
    assert ("exhibition", "card-played") in seen


def test_methods_are_hooks_too(visitor_after):
    class Slugger:
        def bh_gained_hits(self, play):
            return [Hit.HOME_RUN] if play.seat == 0 else None

    assert list(visitor_after(Slugger()).threats) == ["HR"]


def test_a_wrapper_sees_and_changes_the_others_answers(plugin, visitor_after):
    @bh.hookimpl(wrapper=True)
    def reverse():
        return (yield)[::-1]

    side = visitor_after(
        plugin("a", bh_gained_hits=gaining(Hit.SINGLE)),
        plugin("b", bh_gained_hits=reverse),
        plugin("c", bh_gained_hits=gaining(Hit.TRIPLE)),
    )
    assert list(side.threats) == ["3B", "1B"]


@pytest.mark.parametrize(("inner", "expected"), [(Speed.SLOW, "slow"), (None, "fast")])
def test_a_wrapper_of_a_first_answer(inner, expected, plugin, visitor_after):
    @bh.hookimpl(wrapper=True)
    def fast_by_default(play):
        return (yield) or Speed.FAST

    side = visitor_after(
        plugin("a", bh_batter_speed=lambda: inner, bh_gained_hits=gaining(Hit.SINGLE)),
        plugin("b", bh_batter_speed=fast_by_default),
    )
    assert side.threat_speed == expected


def test_wrappers_of_either_style_run_around_the_rest(plugin, visitor_after):
    calls = []

    def around(name, **style):
        @bh.hookimpl(**style)
        def hook():
            calls.append(f"{name} in")
            yield
            calls.append(f"{name} out")

        return plugin(name, bh_after_turn=hook)

    plain = plugin("a", bh_after_turn=lambda: calls.append("a"))
    visitor_after(around("c", hookwrapper=True), plain, around("b", wrapper=True))
    assert calls == ["b in", "c in", "a", "c out", "b out"]


def pass_through():
    return (yield)


def test_wrapping_every_hook_of_play_changes_no_match(plugin, finish):
    wrapper = bh.hookimpl(wrapper=True)(pass_through)
    specs = {name: spec for name, spec in vars(bh.hookspecs).items() if name.startswith("bh_")}
    hooks = {name: wrapper for name, spec in specs.items() if spec.__code__.co_argcount}
    for name in ("bh_free_agents", "bh_price", "bh_ranking", "bh_winner"):
        del hooks[name]  # It is called plugin by plugin.
    plain, wrapped = (
        finish(bh.new_game(expansions=["all", *more], seed=4))
        for more in ([], [plugin("wrapper", **hooks)])
    )
    assert wrapped.events(bh.REFEREE) == plain.events(bh.REFEREE)


def test_a_plugin_can_implement_a_hook_twice(plugin, visitor_after):
    hook = bh.hookimpl(specname="bh_gained_hits")(lambda: [Hit.DOUBLE])
    mine = plugin("mine", extra_double=hook, bh_gained_hits=gaining(Hit.SINGLE, trylast=True))
    assert list(visitor_after(mine).threats) == ["2B", "1B"]


ANSWERS = {
    "bh_batter_speed": [None, False, "", Speed.FAST, Speed.SLOW],
    "bh_stop_defense": [None, False, "", "it rains"],
    "bh_gained_hits": [None, False, [], Hit.SINGLE, [Hit.DOUBLE, Hit.TRIPLE]],
    "bh_granted_actions": [None, "", "glove", bh.Action("walk"), ["knuckleball"]],
    "bh_threats_placed": [None, 5, "ignored"],
}


@st.composite
def implementations(draw):
    hook = draw(st.sampled_from(sorted(ANSWERS)))
    priority = st.fixed_dictionaries({"tryfirst": st.booleans(), "trylast": st.booleans()})
    each = st.tuples(priority, st.sampled_from(ANSWERS[hook]))
    return hook, draw(st.dictionaries(st.sampled_from("abcde"), each, min_size=1))


@settings(max_examples=60)
@given(implementations(), st.sampled_from("0cz"), st.sampled_from(["wrapper", "hookwrapper"]))
def test_pluggys_own_caller_agrees_with_the_plain_calls(drawn, wrapper_name, style):
    hook, answers = drawn

    def match(*more):
        calls = []

        def answering(name, answer):
            return lambda play=None: calls.append((name, play.side.threats)) or answer

        plugins = [
            SimpleNamespace(name=name, **{hook: bh.hookimpl(**priority)(answering(name, answer))})
            for name, (priority, answer) in answers.items()
        ]
        game = bh.new_game("exhibition", expansions=[*plugins, *more], seed=2)
        for _ in range(14):
            if not game.is_over:
                game.play(game.legal_moves()[0])
        return calls, game.events(bh.REFEREE)

    idle = bh.hookimpl(**{style: True})(lambda: (yield))
    assert match(SimpleNamespace(name=f"{wrapper_name}-idle", **{hook: idle})) == match()


@pytest.mark.parametrize(
    "hook",
    [
        lambda seen: lambda table, seat=None: seen.add(seat),
        lambda seen: lambda other=1, seat=None: seen.add(seat),
        lambda seen: lambda *, seat: seen.add(seat),
    ],
)
def test_an_argument_is_given_even_if_it_has_a_default(hook, plugin, finish):
    seen = set()
    finish(bh.new_game(expansions=[plugin("mine", bh_before_buying=hook(seen))], seed=1))
    assert seen == {0, 1}


@pytest.mark.parametrize("name", ["extra_double", "bh_extra_double", "bh_after_turn"])
def test_specname_decides_which_hook_a_function_is(name, plugin, visitor_after):
    hook = bh.hookimpl(specname="bh_gained_hits")(lambda play: [Hit.DOUBLE])
    assert list(visitor_after(plugin("mine", **{name: hook})).threats) == ["2B"]


async def coroutine(): ...


async def async_generator():
    yield


@pytest.mark.parametrize("hook", ["bh_cards", "bh_after_turn"])
@pytest.mark.parametrize("function", [coroutine, async_generator])
def test_an_async_hook_is_refused(hook, function, plugin):
    with pytest.raises(bh.PluginError, match=f"'mine': {hook} cannot be async"):
        bh.ruleset([plugin("mine", **{hook: function})])


@pytest.mark.parametrize("resigns", [False, True])
def test_a_listener_hears_the_end_and_can_add_nothing_after_it(resigns, plugin, finish):
    heard = []

    def listen(table, event):
        heard.append(event.kind)
        if event.kind in ("match-ended", "resigned"):
            table.emit(bh.events.Announced("Good night."))
            table.then(bh.stages.MiniGame("encore", (0, 1)))

    game = bh.new_game("exhibition", expansions=[plugin("mine", bh_event=listen)], seed=1)
    game.resign(0) if resigns else finish(game)
    assert game.is_over and heard[-1] == "match-ended" and heard.count("match-ended") == 1
    assert [event.kind for event in game.events(None)[-2:]] == ["announced", "match-ended"]


class Lamp(bh.Memory):
    lit: bool


def test_a_hook_sleeps_again_once_no_seat_has_a_memory_that_wakes_it(plugin, about_to_play):
    calls = []
    hook = bh.asleep_unless(Lamp, lambda lamp: lamp.lit)(lambda play: calls.append(play.seat))
    game = about_to_play("ST-001", [plugin("lamps", bh_threats_placed=hook)])
    for seat, lit, is_awake in [(0, 1, 1), (1, 1, 1), (0, 0, 1), (1, 0, 0), (1, 1, 1)]:
        game.table.remember(Lamp(bool(lit)), seat)
        calls.clear()
        game.copy().play("play ST-001")
        assert calls == [0] * is_awake
