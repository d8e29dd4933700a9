import pickle
import random
from collections import Counter

import pytest

import bh2045_core as bh


def test_a_seat_cannot_tell_a_sample_from_the_real_game(landmarks, play_on):
    for number, game in enumerate(landmarks):
        for observer in {0, None, *game.to_act}:
            sample = game.sample(observer, number)
            assert sample.view(observer) == game.view(observer)
            assert sample.events(observer) == game.events(observer)
            assert sample.legal_moves(observer) == game.legal_moves(observer)
        assert play_on(sample).is_over


def test_sampling_repeats_with_its_seed_and_changes_nothing(play_on):
    game = play_on(bh.new_game(expansions="all", seed=1), 60)
    before = bh.dumps(game)
    assert bh.dumps(game.sample(0, 7)) == bh.dumps(game.sample(0, 7)) != bh.dumps(game.sample(0, 8))
    play_on(game.sample(0, 7))
    assert bh.dumps(game) == before


def test_each_unseen_card_is_equally_likely_to_be_in_the_hand():
    game = bh.new_game("exhibition", seed=1)
    held = Counter(card for seed in range(500) for card in game.sample(0, seed).table.sides[1].hand)
    assert len(held) == 15
    # Each is expected 200 times, with a standard deviation of 11.
    assert 155 < min(held.values()) <= max(held.values()) < 245


def test_future_shuffles_are_dealt_afresh_even_with_the_games_own_seed():
    game = bh.new_game("exhibition", seed=1)
    games = [game, *(game.sample(0, seed) for seed in range(3))]
    assert len({tuple(each.table.chance.shuffled(range(20), "lineup 0")) for each in games}) == 4


def test_a_sample_has_no_past_but_its_seats_events(play_on):
    game = play_on(bh.new_game("expert", seed=1), 30)
    sample = game.sample(0, 1)
    assert sample.events(bh.REFEREE) == game.events(0)
    assert sample.events(1) == game.events(None)
    with pytest.raises(bh.FormatError, match="no record"):
        sample.record()
    with pytest.raises(bh.IllegalMove, match="no move to undo"):
        sample.undo()


@pytest.mark.parametrize(
    "carry",
    [bh.Game.copy, lambda g: bh.loads(bh.dumps(g)), lambda g: pickle.loads(pickle.dumps(g))],
    ids=["copy", "save", "pickle"],
)
def test_a_sample_is_undone_to_its_start_and_no_further(carry, play_on, position):
    sample = play_on(bh.new_game(expansions="all", seed=1), 30).sample(0, 1)
    start = position(sample)
    sample = carry(play_on(sample, 20))
    for _ in range(20):
        sample.undo()
    assert position(sample) == start
    with pytest.raises(bh.IllegalMove, match="no move to undo"):
        carry(sample).undo()


@pytest.mark.parametrize("resigns", [False, True])
def test_a_new_sample_and_its_copy_each_undo_their_first_move(resigns, play_on, position):
    sample = play_on(bh.new_game(expansions="all", seed=1), 30).sample(0, 1)
    start = position(sample)
    for game in (sample, sample.copy()):
        game.resign(0) if resigns else game.play(game.legal_moves()[0])
        assert position(game) != start
        game.undo()
        assert position(game) == start


@pytest.mark.parametrize(("seat", "seed"), [(bh.REFEREE, 1), (2, 1), (0, None), (0, "1"), (0, 1.5)])
def test_a_sample_needs_a_seat_and_a_whole_seed(seat, seed):
    with pytest.raises(bh.SetupError):
        bh.new_game(seed=1).sample(seat, seed)


def test_looking_at_a_samples_deck_changes_nothing(play_on, position):
    game = play_on(bh.new_game(expansions="all", seed=5), 30)
    unread, read = game.sample(0, 1), game.sample(0, 1)
    twin = unread.copy()
    for _ in range(3):
        assert len(read.table.market.deck) == unread.view(0).deck_size
        play_on(unread, 40), play_on(read, 40), play_on(twin, 40)
        assert unread.events(bh.REFEREE) == read.events(bh.REFEREE) == twin.events(bh.REFEREE)
    assert any(event.kind == "bought" for event in unread.events(0)[len(game.events(0)) :])
    assert position(unread) == position(read)
    assert bh.loads(bh.dumps(twin)).table == twin.table == read.table


def test_what_a_game_has_worked_out_never_shows(mode, play_on, position):
    """A game that is viewed and sampled at every move agrees with one that has just been opened."""
    game, dice = bh.new_game(mode, expansions="all", seed=2), random.Random(2)
    for step in range(150):
        if game.is_over:
            break
        seat = dice.choice(game.to_act)
        view, sample = game.view(seat), game.sample(seat, step)
        if step % 15 == 14:
            fresh = bh.loads(bh.dumps(game))
            fresh._caches.clear()
            assert (view, position(sample)) == (
                fresh.view(seat),
                position(fresh.sample(seat, step)),
            )
            game.undo()
        game = play_on(game.copy(), 1, seed=step)
