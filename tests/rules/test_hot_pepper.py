"""Three-sided play, and Hot Pepper's season (7.9 to 7.11)."""

import pytest

import bh2045_core as bh


def by_game(*runs):
    """Fix each mini-game's runs, in order of seat. The last is repeated."""
    return lambda table: dict(enumerate(runs[min(len(table.results), len(runs) - 1)]))


def orders(game, stage):
    return [result.seats for result in game.results if result.stage == stage]


@pytest.mark.parametrize(("opening", "letters"), [("games", "GB" * 3), ("buys", "OOO")])
@pytest.mark.parametrize("final_buy", [False, True])
def test_the_schedule(fixed, play_on, schedule, opening, letters, final_buy):
    game = play_on(fixed("hot-pepper", by_game((1, 3, 2)), opening=opening, final_buy=final_buy))
    assert schedule(game) == letters + "GB" * 6 + "GG" + "B" * final_buy
    stages = ["exhibition"] * letters.count("G") + ["season"] * 6 + ["final"] * 2
    assert [result.stage for result in game.results] == stages
    assert [result.winner for result in game.results[-3:]] == [None, 1, 1]
    assert game.ranking == ((1,), (2,), (0,))


def test_the_first_order_is_random(fixed):
    assert len({fixed("hot-pepper", None, seed=seed).table.seats for seed in range(30)}) == 6


def test_exhibition_points_set_the_order_once_and_are_dropped(fixed, play_on):
    game = play_on(fixed("hot-pepper", by_game(*[(9, 1, 0)] * 3, (0, 1, 2))))
    assert orders(game, "exhibition")[1:] == [(0, 2, 1)] * 2
    assert orders(game, "season") == [(0, 2, 1)] + [(2, 0, 1)] * 5


def test_a_tie_is_worth_one_point_and_more_runs_two(fixed, play_on):
    # The points are 3, 3, 0 and then 1, 1, 4, so all are level; then 2, 4, 0.
    score = by_game((1, 1, 0), (0, 0, 9), (1, 2, 0))
    game = fixed("hot-pepper", score, opening="buys")
    for played, standings in enumerate([((0, 1), (2,)), ((0, 1, 2),), ((1,), (0,), (2,))], 1):
        play_on(game, lambda game, played=played: len(game.results) == played)
        assert game.view(None).standings == standings


def test_level_seats_are_ranked_by_their_points_against_each_other(fixed, play_on):
    # Seats 0 and 1 end with 14 points each, and 1 has 8 of them against 0.
    season = [(1, 2, 0)] * 2 + [(2, 0, 1)] * 2 + [(1, 2, 0), (0, 1, 2)]
    for seed in range(3):
        game = play_on(fixed("hot-pepper", by_game(*season, (1, 0, 0)), seed=seed, opening="buys"))
        assert game.table.seeding == (1, 0, 2)
        assert orders(game, "final") == [(0, 1), (1, 0)]
        assert game.ranking == ((0,), (1,), (2,))


def test_sides_buy_in_rising_order_of_revenue(stacked, play_on):
    game = stacked("hot-pepper", "ST-003", "FA-070", "ST-005", opening="buys")
    play_on(game, lambda game: game.table.stage)
    assert [e.seat for e in game.events(None) if e.kind == "buying-started"][:3] == [2, 0, 1]


def test_level_revenue_is_settled_by_lot(fixed, play_on):
    game = play_on(fixed("hot-pepper", by_game((1, 3, 2))))
    buyers = [event.seat for event in game.events(None) if event.kind == "buying-started"]
    assert set(buyers[::3]) == {0, 1, 2}


@pytest.fixture
def three(stacked):
    """Start a mini-game with these hands for Players 1, 2 and 3; return it and their seats."""

    def three(*hands, **others):
        seats = stacked("hot-pepper", "", "", "").table.seats
        return stacked("hot-pepper", *[hands[seats.index(s)] for s in range(3)], **others), seats

    return three


def test_the_order_of_turns_and_choices(three, play_on):
    game, (one, two, third) = three("", "", "")
    asked = []
    while not game.results or game.view(game.to_act[0]).decision.kind == "keep":
        asked.append((game.view(game.to_act[0]).decision.kind, *game.to_act))
        game.play(game.legal_moves()[0] if asked[-1][0] != "save" else "pass")
    assert asked == [
        *[("on-deck", seat) for seat in (one, two, third)],
        *[("turn", seat) for seat in (one, two, third, one, third, two) * 3],
        ("save", one),
        *[("keep", seat) for seat in (one, two, third)],
    ]
    assert game.results == (bh.Result("exhibition", (one, two, third), (0, 0, 0), None),)


def test_the_opponent_is_whoever_played_just_before(three, play_on):
    # Player 2 meets Player 1 in odd rounds and Player 3 in even ones.
    game, _ = three("FA-107 FA-108", "ST-005 ST-020", "FA-078 FA-110")
    while not game.results:
        game.play("cancel 1" if game.legal_moves()[0].verb == "cancel" else next_card(game))
    assert game.results[0].runs == (1, 0, 2)


def next_card(game):
    moves = game.legal_moves()
    return bh.PASS if bh.PASS in moves else moves[0]


def test_behind_means_behind_the_opponent_and_nobody_is_home(three, play_on):
    expansions = ["rally_cap", "home_cookin"]
    game, _ = three("RH-161 HC-568", "RC-141", "RC-140", expansions=[*expansions, "robot_hitters"])
    play_on(game, lambda game: game.results)
    actions = [(e.keyword, e.kind) for e in game.events(None) if e.kind.startswith("action")]
    assert actions == [
        ("leadoff", "action-used"),
        ("rally", "action-used"),
        ("rally", "action-used"),
        ("home-cookin", "action-failed"),
    ]


def test_the_first_turn_has_no_opponent(three):
    game, seats = three("ST-002", "", "")
    for move in ("pass", "pass", "pass"):
        game.play(move)
    assert game.view(None).home is None
    assert game.view(None).sides[seats[0]].opponent is None
    assert "action-failed" in [event.kind for event in game.play("play ST-002")]


@pytest.mark.parametrize(("move", "runs"), [("save lineup", 0), ("pass", 2)])
def test_player_1_saves_against_player_2(three, play_on, move, runs):
    game, _ = three("- - - - - - FA-088", "- - - - - FA-110", "- - - - - FA-107")
    play_on(game, lambda game: game.legal_moves()[0].verb == "save")
    game.play(move)
    assert game.results[0].runs == (0, runs, 1)


def test_the_final_is_two_sided_with_parks_and_no_reshuffle(fixed, play_on):
    game = fixed("hot-pepper", by_game((1, 3, 2)), "ballparks", opening="buys")
    play_on(game, lambda game: game.table.stage == "final")
    kinds = [event.kind for event in game.events(None)]
    assert kinds[kinds.index("season-ranked") + 1] == "mini-game-started"
    assert (game.table.seats, game.table.home) == ((2, 1), 1)


def test_a_three_sided_game_has_no_park(play_on):
    game = bh.new_game("hot-pepper", expansions=["ballparks"], seed=1)
    play_on(game, lambda game: len(game.results) == 4)
    kinds = [event.kind for event in game.events(None)]
    assert kinds.count("park-shown") == 3
    assert not {"checked", "revenue-gained"} & set(kinds)


@pytest.mark.parametrize("seed", range(6))
def test_the_lot_is_told_in_the_order_that_it_gives(seed):
    game = bh.new_game("hot-pepper", seed=seed)
    while not game.table.stage:
        game.play(game.legal_moves()[0])
    lots = [e for e in game.events(None) if e.kind == "lot-drawn" and "play" in e.purpose]
    assert lots[-1].seats == game.table.seats
