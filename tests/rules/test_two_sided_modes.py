"""Who is Home, when buying happens, and when a series stops (5.5, 5.6, 7.1 to 7.4, 7.12)."""

import pytest

import bh2045_core as bh


def won_by(winners):
    """Fix the scores so that these seats win, one digit to a mini-game."""
    return lambda table: {int(winners[len(table.results)]): 1}


def homes(game, stage="series"):
    return "".join(str(result.seats[-1]) for result in game.results if result.stage == stage)


def test_a_world_series_is_played_two_three_two(fixed, play_on):
    games = [play_on(fixed("standard", won_by("0101010"), seed=seed)) for seed in range(6)]
    assert {homes(game) for game in games} == {"0011100", "1100011"}


@pytest.mark.parametrize(
    ("mode", "winners", "letters"),
    [
        ("standard", "1111", "OOO" + "GB" * 3 + "G"),
        ("standard", "11100" + "1", "OOO" + "GB" * 5 + "G"),
        ("standard", "1110000", "OOO" + "GB" * 6 + "G"),
        ("beginner", "000" + "1111", "GB" * 6 + "G"),
        ("expert", "000000", "GB" * 5 + "G"),
        ("expert", "00000111111", "GB" * 10 + "G"),
        ("exhibition", "0", "G"),
        ("exhibition", "1", "G"),
    ],
)
@pytest.mark.parametrize("final_buy", [False, True])
def test_a_series_stops_once_decided(fixed, play_on, schedule, mode, winners, letters, final_buy):
    game = play_on(fixed(mode, won_by(winners), final_buy=final_buy))
    winner = int(winners[-1])
    assert schedule(game) == letters + "B" * final_buy
    assert (game.winner, game.ranking) == (winner, ((winner,), (1 - winner,)))


def test_beginner_season_alternates_from_a_random_home(fixed, play_on):
    games = [play_on(fixed("beginner", won_by("0" * 7), seed=seed)) for seed in range(6)]
    assert {homes(game, "season") for game in games} == {"010", "101"}


@pytest.mark.parametrize(("season", "expected"), [("001", "0011100"), ("011", "1100011")])
def test_beginner_season_winner_is_home_first(fixed, play_on, season, expected):
    for seed in range(3):
        assert homes(play_on(fixed("beginner", won_by(season + "0101010"), seed=seed))) == expected


def test_expert_alternates_from_a_random_home(fixed, play_on):
    games = [play_on(fixed("expert", won_by("01010101010"), seed=seed)) for seed in range(4)]
    assert {homes(game) for game in games} == {"01010101010", "10101010101"}


def test_the_exhibition_has_seat_0_visiting(fixed, play_on):
    game = play_on(fixed("exhibition", lambda table: {0: 2, 1: 5}))
    assert game.results == (bh.Result("exhibition", (0, 1), (2, 5), 1),)


def test_standard_opening_alternates_and_the_series_draws_afresh(fixed):
    pairs = set()
    for seed in range(12):
        game, visitors = fixed("standard", won_by("0"), seed=seed), []
        while game.table.stage is None:
            if game.view(game.to_act[0]).decision.kind == "buy-order":
                visitors.append(game.table.seats[0])
            game.play(game.legal_moves()[-1])
        assert visitors in ([0, 1, 0], [1, 0, 1])
        pairs.add((visitors[0], game.table.home))
    assert len(pairs) == 4


def test_an_opening_buy_round_lays_six_cards_for_their_revenue_alone(stacked):
    game = stacked("standard", "FA-116 - - - - FA-070 FA-069", "ST-003")
    first, second = game.view(None).sides
    assert [(len(s.in_play), s.revenue) for s in (first, second)] == [(6, 6), (6, 2)]
    assert (first.bases, first.threats) == ((None, None, None), ())
    assert game.to_act == (1,)


def test_the_visitor_chooses_on_a_tie_in_each_opening_buy_round(stacked):
    game = stacked("standard", "", "")
    for _ in range(3):
        assert game.to_act == game.table.seats[:1]
        assert [len(side.in_play) for side in game.table.sides] == [6, 6]
        game.play("buy-first")
    assert game.table.stage == "series"


def test_nothing_carries_into_the_next_mini_game(stacked, play_on):
    game = stacked("expert", "RC-150 FA-110 - - ST-007 RC-146", "FA-107", expansions=["rally_cap"])
    play_on(game, lambda game: game.results and game.table.stage and game.table.sides[0].hand)
    view = game.view(None)
    for side in view.sides:
        assert (side.runs, side.bases, side.threats, side.in_play) == (0, (None,) * 3, (), ())
        assert (len(side.dugout), side.hand_size, len(side.lineup), side.revenue) == (6, 6, 3, 0)
    assert view.notes == ()


@pytest.mark.parametrize(("options", "size"), [({}, 6), ({"buy_row": 10}, 10)])
def test_set_up_gives_different_teams_and_a_buy_row(options, size):
    view = bh.new_game("expert", seed=1, options=options).view(None)
    assert (len(view.buy_row), view.deck_size) == (size, 60 - size)
    assert len({side.name for side in view.sides}) == 2


@pytest.mark.parametrize(
    ("mode", "options"),
    [
        ("solo", {"opening_buys": 5}),
        ("tournament", {"final": 4}),
        ("hot-pepper", {"opening": "lots"}),
        ("standard", {"final": 3}),
    ],
)
def test_an_option_outside_the_rules_is_refused(mode, options):
    with pytest.raises(bh.SetupError, match=next(iter(options))):
        bh.new_game(mode, options=options)


def test_set_up_goes_teams_row_parks_draft_and_lot(play_on):
    game = bh.new_game("expert", expansions=["ballparks", "coaches"], seed=1)
    play_on(game, lambda game: game.table.stage)
    order = ["team-seated", "buy-row-filled", "park-shown", "coach-kept", "lot-drawn"]
    kinds = [event.kind for event in game.events(bh.REFEREE) if event.kind in order]
    assert kinds == sorted(kinds, key=order.index)
    assert set(kinds) == set(order)
