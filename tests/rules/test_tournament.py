"""The Tournament and its variant (7.5, 7.6)."""

from collections import Counter

import pytest

import bh2045_core as bh

# How many of their three season games the lower seat wins, for 0-1, 2-3, 0-2, 1-3, 0-3 and 1-2.
PAIRS = [(0, 1), (2, 3), (0, 2), (1, 3), (0, 3), (1, 2)]
IN_SEAT_ORDER = (3, 3, 3, 3, 3, 3)


def scores(season, playoffs=lambda pair, played: pair[0]):
    """Fix the season as above, and let `playoffs` name each later game's winner."""

    def score(table):
        pair = tuple(sorted(table.seats))
        played = sum(r.stage == table.stage and set(r.seats) == set(pair) for r in table.results)
        if table.stage == "season":
            return {pair[played >= season[PAIRS.index(pair)]]: 1}
        return {playoffs(pair, played): 1}

    return score


def games(game, stage):
    return [result.seats for result in game.results if result.stage == stage]


def test_the_tables_take_turns_through_three_sets(fixed, play_on, schedule):
    game = play_on(fixed("tournament", scores(IN_SEAT_ORDER)))
    expected = PAIRS[0:2] * 3 + PAIRS[2:4] * 3 + PAIRS[4:6] * 3
    assert [tuple(sorted(seats)) for seats in games(game, "season")] == expected
    assert schedule(game) == "GB" * 18 + "G" * 6
    assert game.ranking == ((0,), (1,), (2,), (3,))


def test_more_wins_so_far_is_home_first_and_home_alternates(fixed, play_on):
    game = play_on(fixed("tournament", scores((1, 3, 3, 3, 3, 3))))
    # Wins are 1, 2, 3, 0 after the first set, and 4, 5, 3, 0 after the second.
    homes = [seats[-1] for seats in games(game, "season")[6:]]
    assert homes == [2, 1, 0, 3, 2, 1, 0, 1, 3, 2, 0, 1]


def test_a_lot_settles_home_between_level_seats(fixed):
    started = [fixed("tournament", scores(IN_SEAT_ORDER), seed=seed) for seed in range(6)]
    assert {game.table.home for game in started} == {0, 1}


@pytest.mark.parametrize(
    ("season", "order"),
    [
        ((0, 0, 0, 0, 0, 0), (3, 2, 1, 0)),
        # Seats 0 and 1 have six wins each, and 2 and 3 have three each.
        ((1, 1, 2, 2, 3, 2), (1, 0, 3, 2)),
        # Seats 0, 1 and 2 have five each; among themselves 2, 3 and 4.
        ((1, 1, 1, 2, 3, 1), (2, 1, 0, 3)),
    ],
)
def test_ties_are_ranked_by_wins_against_each_other(fixed, play_on, season, order):
    assert play_on(fixed("tournament", scores(season), final=3)).table.seeding == order


def test_the_tie_break_is_applied_again_and_then_by_lot(fixed, play_on):
    def order(results, seed):
        table = fixed("tournament", None, seed=seed).table
        played = [bh.Result("season", (int(a), int(b)), (1, 0), int(a)) for a, b in results.split()]
        return bh.stages.rank(table, played, range(4))

    # Seats 0, 1 and 2 have three wins each; among themselves 1, 2 and 2; and 2 has beaten 1.
    assert {order("01 03 03 10 10 13 20 21 23", seed) for seed in range(6)} == {(2, 1, 0, 3)}
    orders = {order("01 12 20 03 13 23", seed) for seed in range(12)}
    assert {each[0] for each in orders} == {0, 1, 2}
    assert {each[3] for each in orders} == {3}


def test_the_semifinals_take_turns_until_each_is_decided(fixed, play_on):
    def playoffs(pair, played):
        return {(0, 3): (3, 3), (1, 2): (1, 2, 1), (1, 3): (3, 1, 3)}[pair][played]

    game = play_on(fixed("tournament", scores(IN_SEAT_ORDER, playoffs)))
    assert games(game, "semifinal") == [(3, 0), (2, 1), (0, 3), (1, 2), (2, 1)]
    assert games(game, "final") == [(3, 1), (1, 3), (3, 1)]
    assert game.ranking[:2] == ((3,), (1,))


def test_between_level_wins_the_better_rank_is_home_first(fixed, play_on):
    game = play_on(fixed("tournament", scores((1, 1, 2, 2, 3, 2))))
    assert games(game, "semifinal")[:2] == [(3, 0), (2, 1)]  # Seat 0's table is the first.
    assert games(game, "final") == [(0, 1), (1, 0)]


@pytest.mark.parametrize("length", [3, 5, 7])
def test_the_variant_goes_straight_to_a_final(fixed, play_on, schedule, length):
    score = scores(IN_SEAT_ORDER, lambda pair, played: pair[1 - played % 2])
    game = play_on(fixed("tournament", score, final=length))
    assert games(game, "final") == [(1, 0), (0, 1)] * (length // 2) + [(1, 0)]
    assert schedule(game) == "GB" * 18 + "G" * length
    assert game.ranking == ((1,), (0,), (2,), (3,))


def test_final_buy_follows_the_last_game_alone(fixed, play_on, schedule):
    game = play_on(fixed("tournament", scores(IN_SEAT_ORDER), final_buy=True))
    assert schedule(game) == "GB" * 18 + "G" * 6 + "B"


def test_a_team_shuffles_all_its_cards_before_each_set_and_series(fixed, play_on):
    game = play_on(fixed("tournament", scores(IN_SEAT_ORDER)))
    shuffled, fresh = set(), Counter()
    for event in game.events(None):
        if event.kind == "lineup-shuffled" and event.size == 15:
            shuffled.add(event.seat)
        elif event.kind == "mini-game-started" and shuffled >= set(event.seats):
            shuffled -= set(event.seats)
            fresh[event.number] += 1
    assert list(fresh) == [1, 2, 7, 8, 13, 14, 19, 20, 23]


def test_each_table_keeps_its_own_buy_row(play_on):
    game = bh.new_game("tournament", seed=1)
    rows = game.view(None).buy_rows
    assert [len(row) for row in rows] == [6, 6]
    assert game.view(None).deck_size == 48
    for number in range(8):
        play_on(game, lambda game, number=number: len(game.results) > number)
        assert game.view(None).buy_row == rows[0 not in game.table.seats]


def test_a_purchase_at_the_second_table_refills_its_own_row(play_on):
    game = bh.new_game("tournament", seed=1)
    play_on(game, lambda game: len(game.results) == 2 and game.legal_moves()[0].verb == "buy")
    first, second = game.view(None).buy_rows
    top = game.table.market.deck[0]
    game.play(bought := game.legal_moves()[0])
    left = {card for card in second if card.id != bought.args[0]}
    assert [set(row) for row in game.view(None).buy_rows] == [set(first), {*left, top}]
