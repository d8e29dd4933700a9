"""Plugins that do not fit are refused when the ruleset is built, with all the names needed."""

import pytest

import bh2045_core as bh


def refusal(*expansions):
    with pytest.raises(bh.PluginError) as raised:
        bh.new_game(expansions=expansions)
    return str(raised.value)


def mode(name):
    return bh.Mode(name, "A test.", 2, lambda table: [bh.stages.EndMatch()])


def keyword(name):
    return bh.Keyword(name, "do nothing", lambda play: None)


CLAIMS = {
    "bh_cards": ("XX-1", [bh.Card("XX-1", "Twin", cost=1)]),
    "bh_special_cards": ("XX-1", [bh.SpecialCard("XX-1", "Twin", "prop", bh.Action("x"), "")]),
    "bh_keywords": ("bunt", [keyword("bunt")]),
    "bh_conditions": ("rain", [bh.Condition("it rains", bool, name="rain")]),
    "bh_modes": ("derby", [mode("derby")]),
    "bh_options": ("one.lead", [bh.Option("one.lead", "A lead.", 1, range(3))]),
    "bh_scenario_keys": ("weather", [bh.ScenarioKey("weather", print)]),
    "bh_invariants": ("dry", [bh.Invariant("dry", print)]),
    "bh_bots": ("sleepy", {"sleepy": print}),
}


@pytest.mark.parametrize("hook", CLAIMS)
def test_two_plugins_cannot_claim_one_name(hook, plugin):
    name, items = CLAIMS[hook]
    one, two = (plugin(each, **{hook: lambda: items}) for each in ("one", "two"))
    assert bh.ruleset([one]).plugins[0].name == "one"
    message = refusal(one, two)
    assert "'one'" in message and "'two'" in message and name in message
    assert refusal(two, one) == message


@pytest.mark.parametrize(
    ("hook", "item", "others", "owner"),
    [
        ("bh_cards", bh.Card("FA-067", "Twin", cost=1), [], "base"),
        ("bh_cards", bh.Card("fa-067", "Twin", cost=1), [], "base"),
        ("bh_cards", bh.Card("CO-121", "Twin", cost=1), ["coaches"], "coaches"),
        ("bh_keywords", keyword("glove"), [], "base"),
        ("bh_keywords", keyword("closer"), ["rally_cap"], "rally_cap"),
        ("bh_keywords", keyword("closer"), ["double_trouble"], "rally_cap"),
        ("bh_modes", mode("standard"), [], "base"),
    ],
)
def test_a_clash_with_the_base_game_or_an_expansion(hook, item, others, owner, plugin):
    message = refusal(plugin("mine", **{hook: lambda: [item]}), *others)
    assert "'mine'" in message and f"'{owner}'" in message


def test_a_keyword_of_an_unnamed_expansion_is_free_to_take(plugin, card):
    mine = plugin(
        "mine", bh_keywords=lambda: [keyword("closer")], bh_cards=lambda: [card("MY-1", "closer")]
    )
    assert bh.ruleset([mine]).owner("keyword", "closer") == "mine"


def test_one_plugin_cannot_claim_a_name_twice(plugin, card):
    message = refusal(plugin("mine", bh_cards=lambda: [card("MY-1"), card("MY-1", "glove")]))
    assert "'mine'" in message and "MY-1" in message


def test_two_plugins_cannot_share_a_name(plugin):
    assert "'twin'" in refusal(
        plugin("twin", bh_cards=lambda: None), plugin("twin", bh_modes=lambda: None)
    )
    assert "'errors'" in refusal(plugin("errors", bh_cards=lambda: None), "errors")


def test_unknown_keywords_are_all_listed_with_the_nearest(plugin, card):
    cards = [card("MY-1", "glvoe"), card("MY-2", "closr")]
    message = refusal(plugin("mine", bh_cards=lambda: cards))
    for word in ("'mine'", "MY-1", "glvoe", "'glove'", "MY-2", "closr", "'closer'"):
        assert word in message


@pytest.mark.parametrize(
    "action",
    [
        bh.Action("leadoff"),
        bh.Action("leadoff", ("5B",)),
        bh.Action("glove", ("2",)),
        bh.Action("glove", (), "raining"),
    ],
    ids=str,
)
def test_an_action_must_fit_its_keyword(action, plugin):
    cards = [bh.Card("MY-1", "Mine", cost=1, actions=[action])]
    message = refusal(plugin("mine", bh_cards=lambda: cards))
    assert "'mine'" in message and "MY-1" in message


@pytest.mark.parametrize("decorate", [lambda f: f, bh.hookimpl], ids=["plain", "decorated"])
def test_a_misspelt_hook_is_refused_with_the_nearest(decorate, plugin):
    message = refusal(
        plugin("mine", bh_cards=lambda: None, bh_after_trun=decorate(lambda table: None))
    )
    assert "'mine'" in message and "bh_after_trun" in message and "bh_after_turn" in message


def test_a_hook_without_its_prefix_is_refused_if_decorated(plugin):
    message = refusal(
        plugin("mine", bh_cards=lambda: None, after_turn=bh.hookimpl(lambda table: None))
    )
    assert "'mine'" in message and "bh_after_turn" in message


def test_an_optional_hook_of_a_later_version_is_let_through(plugin):
    hook = bh.hookimpl(optionalhook=True)(lambda: None)
    assert bh.ruleset([plugin("mine", bh_cards=lambda: None, bh_rain_delay=hook)]).plugins


def test_a_hook_cannot_take_an_argument_that_is_not_offered(plugin):
    message = refusal(plugin("mine", bh_after_turn=lambda tabel: None))
    assert "'mine'" in message and "tabel" in message


def test_a_missing_dependency_names_the_package(plugin):
    message = refusal(plugin("mine", borrows=["rain_delay"], bh_cards=lambda: None))
    assert "'mine'" in message and "bh2045-rain-delay" in message


def fails_late():
    yield bh.Card("MY-1", "Mine", cost=1)
    raise OSError("no list")


@pytest.mark.parametrize("bh_cards", [lambda: 1 / 0, lambda: ["FA-067"], lambda: 7, fails_late])
def test_a_contribution_that_fails_names_the_plugin_and_the_hook(bh_cards, plugin):
    message = refusal(plugin("mine", bh_cards=bh_cards))
    assert "'mine'" in message and "bh_cards" in message


@pytest.mark.parametrize("borrows", [None, 7])
def test_borrows_must_list_names(borrows, plugin):
    message = refusal(plugin("mine", borrows=borrows, bh_cards=lambda: None))
    assert "'mine'" in message and "borrows" in message


def test_a_hook_must_be_a_function(plugin, card):
    message = refusal(plugin("mine", bh_keywords=lambda: None, bh_cards=[card("MY-1")]))
    assert "'mine'" in message and "bh_cards" in message


@pytest.mark.parametrize("expansions", [[object()], [7], [None], [dict], 7])
def test_what_is_no_plugin_is_a_set_up_error(expansions):
    with pytest.raises(bh.SetupError, match=r"expansion|plugin"):
        bh.new_game(expansions=expansions)


def test_a_misspelt_expansion_gets_the_nearest():
    with pytest.raises(bh.SetupError, match="'rally_cap'"):
        bh.new_game(expansions=["raly_cap"])
