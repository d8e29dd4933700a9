"""The arguments of `new_game`, custom teams included."""

import pytest

import bh2045_core as bh

FREE_AGENTS = [card.id for card in bh.cards().values() if card.cost is not None]
ALL_STARS = bh.Team("All-Stars", FREE_AGENTS[:15], FREE_AGENTS[15:17])


def names(game):
    return [side.name for side in game.view(None).sides]


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"mode": "standrad"}, "did you mean 'standard'"),
        ({"mode": None}, "unknown mode"),
        ({"expansions": ["raly_cap"]}, "did you mean 'rally_cap'"),
        ({"expansions": [5]}, "no expansion"),
        ({"expansions": 5}, "must be"),
        ({"expansions": ["mine.csv"]}, "load_plugin"),
        ({"options": {"buy_rwo": 8}}, "did you mean 'buy_row'"),
        ({"options": {"buy_row": -1}}, "buy_row"),
        ({"options": {"buy_row": True}}, "buy_row"),
        ({"options": {"buy_row": 6.5}}, "buy_row"),
        ({"options": {"opening_buys": 1}}, "solo"),
        ({"options": ["buy_row"]}, "dict"),
        ({"mode": "solo", "options": {"opening_buys": 5}}, "0 to 4"),
        ({"mode": "tournament", "options": {"final": 4}}, "3, 5, 7"),
        ({"mode": "hot-pepper", "options": {"opening": "buy"}}, "did you mean 'buys'"),
        ({"teams": ["Bostn", None]}, "did you mean 'Boston'"),
        ({"teams": ["Boston"]}, "2 teams"),
        ({"teams": "Boston"}, "list"),
        ({"teams": [bh.Team("Few", FREE_AGENTS[:14]), None]}, "14 cards"),
        ({"teams": [bh.Team("Twins", FREE_AGENTS[:1] * 15), None]}, "twice"),
        ({"teams": [bh.Team("Odd", [*FREE_AGENTS[:14], "RC-136"]), None]}, "RC-136"),
        ({"teams": [bh.Team("Both", FREE_AGENTS[:15], FREE_AGENTS[:1]), None]}, "twice"),
        ({"teams": [bh.Team("", FREE_AGENTS[:15]), None]}, "name"),
        ({"seed": "7"}, "whole number"),
        ({"seed": 1.5}, "whole number"),
        ({"seed": 10**5000}, "bits"),
    ],
    ids=lambda value: value if isinstance(value, str) else "-".join(value),
)
def test_a_wrong_argument_is_named_with_the_nearest_valid_one(arguments, message):
    with pytest.raises(bh.SetupError, match=message):
        bh.new_game(**arguments)


def test_every_error_is_an_error_of_the_engine():
    for error in (bh.IllegalMove, bh.SetupError, bh.PluginError, bh.FormatError):
        assert issubclass(error, bh.Error)
    assert issubclass(bh.StaleMove, bh.IllegalMove)


def test_the_default_is_a_standard_match_of_the_base_game():
    view = bh.new_game().view(None)
    assert (view.mode, view.expansions, len(view.buy_row)) == ("standard", (), 6)


def test_expansions_can_be_named_in_any_order_and_spelling(play_on):
    lists = (["errors", "rally_cap"], ("Rally Cap", "errors", "errors"), {"rally-cap", "errors"})
    assert len({bh.dumps(play_on(bh.new_game(expansions=e, seed=1), 40)) for e in lists}) == 1


def test_cards_are_those_of_the_expansions_named():
    assert (len(bh.cards()), len(bh.cards(["errors"])), len(bh.cards("all"))) == (120, 135, 225)
    assert all(card.id == key for key, card in bh.cards("all").items())


def test_teams_are_drawn_by_lot_unless_they_are_named():
    assert len({names(bh.new_game(seed=seed))[0] for seed in range(30)}) == 4
    assert names(bh.new_game(teams=["boston", "New York"])) == ["Boston", "New York"]
    for seed in range(10):
        assert len(set(names(bh.new_game("tournament", seed=seed, teams={2: "Boston"})))) == 4


def test_cards_that_a_team_owns_are_left_out_of_the_deck():
    game = bh.new_game("exhibition", seed=1, teams=[ALL_STARS, "Boston"])
    view = game.view(bh.REFEREE)
    assert {card.id for card in view.deck_bottom + view.buy_row} == set(FREE_AGENTS[17:])
    assert game.team(0) == ALL_STARS


def test_a_league_carries_its_teams_from_match_to_match(play_on):
    teams = ["Boston", "New York"]
    for seed in range(4):
        game = bh.new_game("expert", expansions="all", seed=seed, teams=teams)
        assert seed == 0 or [game.team(0), game.team(1)] == teams
        play_on(game, seed=seed)
        teams = [game.team(0), game.team(1)]
        assert bh.replay(game.record()).team(0) == bh.loads(bh.dumps(game)).team(0) == teams[0]
    assert all(team.minors for team in teams)


def test_a_team_has_15_cards_at_every_decision(landmarks):
    for game in landmarks:
        for side in game.view(None).sides:
            team = game.team(side.seat)
            assert len(set(team.cards) - set(team.minors)) == 15


def test_solos_automatic_team_can_be_given_or_left_out():
    assert names(bh.new_game("solo", teams=["Boston"]))[0] == "Boston"
    rivals = bh.Team("Rivals", FREE_AGENTS[:15])
    assert bh.new_game("solo", teams=["Boston", rivals]).team(1) == rivals


def test_a_game_keeps_nothing_of_its_callers_arguments():
    options, teams = {"buy_row": 8}, ["Boston", "New York"]
    game = bh.new_game(seed=1, options=options, teams=teams)
    before = game.record()
    options["buy_row"] = 9
    teams.reverse()
    assert game.record() == before


def test_a_view_lists_each_team_but_an_automatic_one(landmarks):
    for game in landmarks:
        for side in game.view(None).sides:
            listed = () if side.automatic else game.team(side.seat).cards
            assert tuple(card.id for card in side.team) == listed
