"""Prices, forbidden moves, defaults, corrections and stages."""

import pytest

import bh2045_core as bh


def at_first_buy(*plugins):
    game = bh.new_game("standard", expansions=plugins, seed=1)
    game.play("buy-first")
    return game, game.to_act[0]


def test_each_plugin_gets_the_price_as_the_earlier_left_it(plugin):
    doubled = plugin("a", bh_price=lambda price: 2 * price)
    reduced = plugin("b", bh_price=lambda price: price - 9)
    game, seat = at_first_buy(reduced, plugin("c", bh_price=lambda: None), doubled)
    view = game.view(seat)
    card = max(view.buy_row, key=lambda each: each.cost)
    price = 2 * card.cost - 9
    assert [view.price(each) for each in view.buy_row] == [
        max(2 * each.cost - 9, 0) for each in view.buy_row
    ]
    assert f"Buy {card} for {price}" in view.decision.labels
    game.play(f"buy {card.id}")
    assert game.view(seat).sides[seat].revenue == view.sides[seat].revenue - price


def test_a_price_cannot_be_wrapped(plugin):
    def wrapper():
        return (yield)

    with pytest.raises(bh.PluginError, match="bh_price cannot be a wrapper"):
        bh.ruleset([plugin("a", bh_price=bh.hookimpl(wrapper=True)(wrapper))])


def test_a_forbidden_move_gives_its_reason_and_the_decision_is_still_asked(plugin):
    strike = plugin("a", bh_forbid=lambda move: "there is a strike" if move.verb == "buy" else None)
    allowed, _ = at_first_buy()
    game, _ = at_first_buy(strike)
    assert game.legal_moves() == (bh.PASS,)
    with pytest.raises(bh.IllegalMove, match="there is a strike"):
        game.play(allowed.legal_moves()[0])


def test_the_automatic_team_and_secret_decisions_obey(plugin, finish):
    def bh_forbid(table, decision, move):
        firsts = decision.kind in ("cancel", "ballpark") and decision.moves(table)
        return "not the first" if firsts and len(firsts) > 1 and move == firsts[0] else None

    rule = plugin("a", bh_forbid=bh_forbid)
    assert len(bh.new_game(expansions=[rule, "ballparks"], seed=1).legal_moves(1)) == 1
    asked = []
    spy = plugin("b", bh_forbid=lambda decision: asked.append(decision.seat))
    finish(bh.new_game("solo", expansions=[spy], seed=1))
    assert 1 in asked


def test_leaving_no_move_is_an_error(plugin):
    with pytest.raises(bh.PluginError, match="strict"):
        bh.new_game(expansions=[plugin("strict", bh_forbid=lambda: "no")], seed=1)


def test_a_plugins_defaults_give_way_to_the_caller(plugin):
    short = plugin("short", bh_option_defaults=lambda: {"turns": 3, "series": 3})
    game = bh.new_game(expansions=[short], seed=1, options={"turns": 6})
    for each in (game, bh.replay(game.record(), [short]), bh.loads(bh.dumps(game), [short])):
        assert (each.table.options["turns"], each.table.options["series"]) == (6, 3)
    assert bh.new_game("tournament", expansions=[short]).table.options["turns"] == 3


@pytest.mark.parametrize(
    ("hook", "first", "second"),
    [
        ("bh_option_defaults", {"turns": 3}, {"turns": 4}),
        ("bh_corrections", {"FA-110": {"cost": 3}}, {"FA-110": {"cost": 4}}),
        ("bh_stages", {"save": print}, {"save": repr}),
    ],
)
def test_rules_that_contradict_are_both_named(plugin, hook, first, second):
    rules = [plugin("one", **{hook: lambda: first}), plugin("two", **{hook: lambda: second})]
    with pytest.raises(bh.Error, match=r"(?s)one.*two|two.*one"):
        bh.new_game(expansions=rules)


@pytest.mark.parametrize(
    ("hook", "value", "words"),
    [
        ("bh_option_defaults", {"trns": 3}, "did you mean 'turns'"),
        ("bh_corrections", {"FA-999": {"cost": 3}}, "FA-999"),
        ("bh_corrections", {"FA-110": {"cots": 3}}, "cots"),
        ("bh_stages", {"buy": print}, "buy-round"),
    ],
)
def test_an_unknown_name_is_refused(plugin, hook, value, words):
    with pytest.raises(bh.Error, match=words):
        bh.new_game(expansions=[plugin("mine", **{hook: lambda: value})])


def test_a_correction_changes_only_the_games_that_name_it(plugin):
    fix = plugin("fix", bh_corrections=lambda: {"FA-110": {"cost": 9, "actions": "glove"}})
    card = bh.cards([fix])["FA-110"]
    assert (card.cost, card.text) == (9, "Glove: Cancel one threat of your choice.")
    assert bh.cards()["FA-110"].cost == 7


@pytest.mark.parametrize("stage", ["draw", "on-deck", "save", "extra-innings", "buy-round"])
def test_a_stage_that_queues_its_usual_steps_changes_nothing(plugin, finish, stage):
    calls = []

    def as_usual(table, usual):
        calls.append(stage)
        table.then(*usual)

    rule = plugin("same", bh_stages=lambda: {stage: as_usual})
    plain, replaced = (
        finish(bh.new_game("expert", expansions=each, seed=1, options={"turns": 2}))
        for each in ([], [rule])
    )
    assert calls
    assert replaced.events(bh.REFEREE) == plain.events(bh.REFEREE)


@pytest.mark.parametrize(("stage", "verb"), [("on-deck", "on-deck"), ("buy-round", "buy")])
def test_a_stage_can_be_left_out(plugin, finish, stage, verb):
    rule = plugin("none", bh_stages=lambda: {stage: lambda table, usual: None})
    assert f": {verb}" in finish(bh.new_game(seed=1)).record()
    assert f": {verb}" not in finish(bh.new_game(expansions=[rule], seed=1)).record()


class Call(bh.Decision):
    def moves(self, table):
        return [bh.Move("heads"), bh.Move("tails")]

    def choose(self, table, move):
        pass


class LoudCall(Call):
    told = True


@pytest.mark.parametrize(("decision", "lines"), [(Call, 0), (LoudCall, 1)])
def test_only_a_told_decision_has_its_answer_told(plugin, decision, lines):
    toss = plugin("toss", bh_anchor=lambda table, name: table.then(decision(0)))
    events = bh.new_game(expansions=[toss], seed=1).play("tails")
    assert sum("tails" in str(event).lower() for event in events) == lines
