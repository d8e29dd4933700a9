import random

import pytest

import bh2045_core as bh


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper"])
def test_a_quiet_copy_plays_the_same_match_and_keeps_no_past(mode):
    loud, lots = bh.new_game(mode, expansions="all", seed=2), random.Random(2)
    quiet = loud.copy(quiet=True)
    while not loud.is_over:
        seat = loud.to_act[-1]
        assert quiet.pending(seat) == loud.pending(seat) == loud.view(seat).decision
        move = lots.choice(loud.legal_moves(seat))
        loud.play(move, seat)
        assert quiet.play(move, seat) == ()
        quiet = quiet.copy()
    assert quiet.table == loud.table
    assert quiet.moves == quiet.events(bh.REFEREE) == ()
    assert bh.loads(bh.dumps(quiet)).table == loud.table
    with pytest.raises(bh.IllegalMove, match="no move to undo"):
        quiet.undo()


def test_a_quiet_sample_is_dealt_as_any_other_and_refuses_illegal_moves():
    game = bh.new_game(expansions="all", seed=2)
    quiet = game.sample(0, 5, quiet=True)
    with pytest.raises(bh.IllegalMove, match="not legal"):
        quiet.play(bh.Move("play", ("ST-001",)))
    assert quiet.table == game.sample(0, 5).table


def test_a_game_lists_its_moves_through_undo_saves_and_resignation():
    game, made = bh.new_game("exhibition", seed=1), []
    for _ in range(5):
        made.append((game.to_act[0], game.legal_moves()[0]))
        game.play(str(made[-1][1]).upper())
    assert game.moves == bh.loads(bh.dumps(game)).moves == tuple(made)
    game.undo()
    game.resign(1)
    assert game.moves == (*made[:-1], (1, bh.Move("resign")))


def test_pending_says_why_there_is_no_decision():
    game = bh.new_game("exhibition", seed=1)
    assert game.pending().kind == "on-deck"
    with pytest.raises(bh.IllegalMove, match="seat 1 owes no move: the game waits for seat 0"):
        game.pending(1)
    game.resign(0)
    with pytest.raises(bh.IllegalMove, match="the match is over"):
        game.pending()
