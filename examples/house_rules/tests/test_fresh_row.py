import bh2045_core as bh

REFRESH = bh.Move("refresh")


def test_each_seat_refreshes_once_in_a_whole_match_even_across_saves(house_rules):
    plugins = [house_rules["fresh_row"]]
    game = bh.new_game("tournament", expansions=plugins, seed=1)
    refreshers = []
    while not game.is_over:
        if REFRESH in game.legal_moves():
            refreshers += game.to_act
            game.play(REFRESH)
            game = bh.loads(bh.dumps(game), plugins)
        else:
            game.play(game.legal_moves()[0])
    assert sorted(refreshers) == [0, 1, 2, 3]
