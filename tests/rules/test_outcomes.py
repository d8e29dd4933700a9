"""Who wins, what that is worth, and the option `ties` (16.12 to 16.14)."""

import random
from types import SimpleNamespace

import pytest

import bh2045_core as bh
from bh2045_core import testing

TIE, PLAY_ON = bh.Verdict.TIE, bh.Verdict.PLAY_ON


def rule(name="rule", **hooks):
    return SimpleNamespace(name=name, repeatable=True, **hooks)


def scripted(*verdicts, **hooks):
    """A rule that gives these verdicts in turn, and then every game to the lowest seat."""

    def winner(table):
        played = len(table.results)
        return verdicts[played] if played < len(verdicts) else min(table.seats)

    return rule(bh_winner=winner, **hooks)


def finished(mode, *plugins, seed=1, watch=lambda game: None, **options):
    game = bh.new_game(mode, expansions=plugins, seed=seed, options={"turns": 1, **options})
    dice = random.Random(seed)
    while not game.is_over:
        watch(game)
        game.play(dice.choice(game.legal_moves()))
    assert bh.loads(bh.dumps(game), plugins).view(0) == game.view(0)
    assert bh.replay(game.record(), plugins).ranking == game.ranking
    return game


def kinds(game):
    return [event.kind for event in game.events(None)]


def test_a_tied_exhibition_has_joint_winners_and_no_extra_innings():
    games = (finished("exhibition", seed=seed, ties=True) for seed in range(30))
    game = next(game for game in games if len(set(game.results[0].runs)) == 1)
    assert (game.ranking, game.winner, game.results[0].winner) == (((0, 1),), None, None)
    assert (game.view(0).winner, game.view(0).winners) == (None, (0, 1))
    assert not {"extra-inning-started", "lot-drawn", "revenue-counted"} & set(kinds(game))
    assert str(game.events(None)[-1]) == "Seat 0 and seat 1 share the match."
    assert "share the match" in str(game.view(0))


def test_hot_pepper_has_no_option_for_ties():
    with pytest.raises(bh.SetupError, match=r"'ties' is for .*not hot-pepper"):
        bh.new_game("hot-pepper", options={"ties": True})


@pytest.mark.parametrize(
    ("verdicts", "winner"),
    [
        ((1, 1, TIE, TIE), 1),
        ((1, 0, 1, TIE, TIE), 1),
        ((1, 0, TIE, TIE, TIE, TIE, TIE, 1), 1),
        ((0, 1, 0, 1, TIE, 0), 0),
    ],
)
def test_a_series_ends_once_a_side_cannot_be_caught(verdicts, winner):
    game = finished("expert", scripted(*verdicts), series=5)
    assert (len(game.results), game.winner) == (len(verdicts), winner)
    assert game.view(0).series.winner == winner
    assert kinds(game).count("revenue-counted") == 2 * (len(verdicts) - 1)


def test_home_alternates_in_the_games_that_settle_a_level_series():
    first, *homes = (
        r.seats[1] for r in finished("standard", scripted(*[TIE] * 5), series=3).results
    )
    assert [home == first for home in homes] == [True, False, True, False, True]


def test_the_automatic_team_is_home_in_those_games_too():
    assert {r.seats for r in finished("solo", scripted(*[TIE] * 5), series=3).results} == {(0, 1)}


def test_a_series_of_nothing_but_ties_is_shared_in_the_end():
    game = finished("expert", rule(bh_winner=lambda: TIE), series=1)
    assert (len(game.results), game.ranking) == (101, ((0, 1),))


def test_a_level_season_favours_nobody():
    games = [finished("beginner", scripted(0, 1, TIE), seed=n, series=1) for n in range(12)]
    assert {game.results[3].seats[1] for game in games} == {0, 1}


def test_a_result_may_count_twice():
    def double(result, wins):
        wins[result.winner] *= 2

    views = []
    game = finished(
        "standard", scripted(1, 1, bh_worth=double), watch=lambda g: views.append(g.view(0))
    )
    assert (len(game.results), game.winner, game.view(0).series.wins) == (2, 1, (0, 4))
    assert "It counts as 2 wins for seat 1." in map(str, game.events(None))
    told = [event.result for event in game.events(None) if event.kind == "mini-game-ended"]
    assert bh.stages.scores(game.table, told) == {0: 0, 1: 4}
    after_one = next(view for view in views if view.results)
    assert (after_one.standings, after_one.worths) == (((1,), (0,)), (bh.Worth((0, 2)),))


def test_points_decide_the_seeding_and_a_series_on_points_is_played_out():
    def by_seat(result, points):
        points.update({seat: seat for seat in result.seats})

    game = finished("tournament", scripted(bh_worth=by_seat))
    assert game.table.seeding == (3, 2, 1, 0)
    assert game.ranking == ((3,), (2,), (1,), (0,))
    assert [result.stage for result in game.results].count("final") == 3


def test_a_rule_may_play_on_though_a_side_leads():
    def after_two(table):
        return PLAY_ON if table.extra_inning < 2 else table.seats[0]

    game = finished("exhibition", rule(bh_winner=after_two))
    assert (kinds(game).count("extra-inning-started"), game.winner) == (2, 0)


def test_a_rule_may_end_a_game_and_name_its_winner():
    forfeit = rule(bh_before_first_card=lambda table: bh.effects.end_mini_game(table, "rain", 1))
    game = finished("exhibition", forfeit)
    assert game.results == (bh.Result("exhibition", (0, 1), (0, 0), 1),)


@pytest.mark.parametrize(
    ("hook", "answers"), [("bh_winner", (0, 1)), ("bh_ranking", ([[0], [1]], [[0, 1]]))]
)
def test_plugins_that_decide_differently_are_named(hook, answers):
    def answering(name, answer):
        return rule(name, **{hook: lambda: answer})

    one, other = answering("one", answers[0]), answering("other", answers[1])
    assert finished("exhibition", one, answering("same", answers[0])).winner == 0
    with pytest.raises(bh.PluginError, match="plugins 'one' and 'other' decide the result"):
        finished("exhibition", one, answering("idle", None), other)


@pytest.mark.parametrize(
    ("mode", "hooks", "cause"),
    [
        ("exhibition", {"bh_winner": lambda: 2}, "a seat that plays"),
        ("exhibition", {"bh_winner": lambda: True}, "a seat that plays"),
        ("hot-pepper", {"bh_winner": lambda: PLAY_ON}, "no Extra Innings"),
        ("exhibition", {"bh_ranking": lambda: [[0]]}, "every seat once"),
        ("exhibition", {"bh_worth": lambda wins: wins.update({None: 1})}, "None has 1"),
    ],
)
def test_an_impossible_answer_is_named(mode, hooks, cause):
    with pytest.raises(bh.PluginError, match=f"'rule' failed.*{cause}"):
        finished(mode, rule(**hooks), rule("innocent", bh_event=lambda: None))


@pytest.mark.parametrize("mode", bh.ruleset().modes)
def test_every_mode_keeps_the_invariants_when_games_are_tied(mode):
    some = rule(bh_winner=lambda table: TIE if len(table.results) % 2 else None)
    assert testing.play_out(testing.Setup(mode, [some], options={"turns": 2})).ranking


def calling(name, winner, **hooks):
    def call(table, stage):
        bh.effects.end_mini_game(table, name, winner)

    return rule(name, bh_before_stage=call, **hooks)


def test_rules_that_call_a_game_must_agree_with_each_other_and_with_bh_winner():
    assert finished("exhibition", calling("rain", TIE), calling("fog", None)).ranking == ((0, 1),)
    with pytest.raises(bh.PluginError, match="'fog' and 'rain' decide the result differently"):
        finished("exhibition", calling("rain", 0), calling("fog", 1))
    with pytest.raises(bh.PluginError, match="'rain' and bh_winner decide the result differently"):
        finished("exhibition", calling("rain", 0), rule(bh_winner=lambda: 1))


def test_a_stage_that_has_begun_is_ended_though_the_game_is_called():
    def call(table, usual):
        bh.effects.end_mini_game(table, "rain", 0)

    def say(table, stage):
        table.emit(bh.events.Announced(stage))

    game = finished("exhibition", rule(bh_stages=lambda: {"draw": call}, bh_after_stage=say))
    assert [event.text for event in game.table.past(bh.events.Announced)] == ["draw"]


def test_three_sided_games_give_points_only_where_the_mode_says_so():
    steps = [bh.stages.MiniGame("season", (0, 1, 2)), bh.stages.EndMatch()]
    game = finished(
        "triangle", rule(bh_modes=lambda: [bh.Mode("triangle", "", 3, lambda _: steps)])
    )
    assert game.table.worths == (bh.Worth((0, 0, 0)),)
    assert game.events(None)[-2].kind == "lot-drawn"


def test_hot_peppers_tie_break_goes_by_what_the_games_are_worth():
    game = finished("hot-pepper", rule(bh_worth=lambda points: points.update({0: 0, 1: 1, 2: 5})))
    assert bh.stages.scores(game.table, game.results[:1], (0, 1)) == {0: 0, 1: 2}


def test_a_view_tells_of_the_game_that_a_level_series_needs():
    views = []
    finished("expert", scripted(TIE), series=1, watch=lambda game: views.append(game.view(0)))
    [pairing] = next(view for view in views if view.results).pairings
    assert (pairing.stage, pairing.if_needed) == ("series", False)
