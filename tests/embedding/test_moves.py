"""Playing, refusing, resigning and taking back moves."""

import pickle
from itertools import permutations

import pytest

import bh2045_core as bh


def refusal(game, *arguments, error=bh.IllegalMove, **keywords):
    """Try a move that must be refused, and must leave the game as it was."""
    before = bh.dumps(game)
    with pytest.raises(error) as caught:
        game.play(*arguments, **keywords)
    assert bh.dumps(game) == before
    return caught.value


def pending(game, seat):
    return game.view(seat).decision.id


def test_every_mode_plays_to_a_winner_and_a_ranking(mode):
    game = bh.new_game(mode, expansions=["rally_cap", "errors"], seed=7)
    assert (game.winner, game.ranking, game.results) == (None, (), ())
    while not game.is_over:
        assert list(game.to_act) == sorted(game.to_act)
        assert mode != "solo" or game.to_act == (0,)
        game.play(game.legal_moves()[0])
    assert (game.to_act, game.legal_moves(), game.ranking[0]) == ((), (), (game.winner,))
    assert sorted(sum(game.ranking, ())) == list(range(len(game.view(None).sides)))
    for result in game.results:
        assert result.stage in ("season", "series", "semifinal", "final", "exhibition")
        runs = dict(zip(result.seats, result.runs, strict=True))
        assert result.winner == (max(runs, key=runs.get) if len(runs) == 2 else None)


def test_a_move_is_frozen_and_hashable_with_a_verb_and_arguments():
    move = bh.new_game("exhibition", seed=1).legal_moves()[0]
    assert (move.verb, str(move)) == ("on-deck", f"on-deck {move.args[0]}")
    assert move in {pickle.loads(pickle.dumps(move))}
    with pytest.raises(AttributeError):
        move.verb = "play"


def test_a_move_can_be_typed_in_any_case_and_spacing(landmarks):
    for game in landmarks:
        for move in game.legal_moves()[-2:]:
            typed, given = game.copy(), game.copy()
            text = str(move).swapcase().replace(" ", " \t ")
            assert typed.play(f"  {text}\n") == given.play(move)
            assert typed.record() == given.record()


def test_play_returns_the_public_events_and_since_counts_a_seats_own(play_on):
    game = bh.new_game("exhibition", expansions="all", seed=1)
    while not game.is_over:
        before = {who: game.events(who) for who in (0, 1, None, bh.REFEREE)}
        assert game.play(game.legal_moves()[0]) == game.events(None, len(before[None]))
        for who, old in before.items():
            assert old + game.events(who, since=len(old)) == game.events(who)
            assert game.view(who).event_count == len(game.events(who))
    assert game.events(0, since=10**6) == ()
    with pytest.raises(bh.SetupError, match="since"):
        game.events(0, since=-1)


@pytest.mark.parametrize(
    "move",
    ["", "play", "play FA-061", "pass now", "resign", "\x1b[2J", "x" * 10**6, None, 0, ["pass"]],
    ids=lambda move: repr(move)[:20],
)
def test_an_illegal_move_says_what_is_legal_and_changes_nothing(move):
    game = bh.new_game("exhibition", seed=1)
    error = refusal(game, move)
    assert error.legal == game.legal_moves() == pickle.loads(pickle.dumps(error)).legal
    assert all(str(legal) in str(error) for legal in error.legal)
    assert str(error).isprintable()
    assert len(str(error)) < 400


def test_a_wrong_move_changes_nothing_at_any_sort_of_decision(landmarks):
    for game in landmarks:
        refusal(game, bh.Move("cancel", ("9",)))


@pytest.mark.parametrize(
    ("seat", "why"),
    [(1, "waits for seat 0"), (None, "spectator"), (bh.REFEREE, "no seat"), (-1, "no seat")],
)
def test_only_the_seat_that_owes_a_move_can_make_it(seat, why):
    game = bh.new_game("exhibition", seed=1)
    error = refusal(game, game.legal_moves()[0], seat)
    assert why in str(error)
    assert error.legal == game.legal_moves(None) == game.legal_moves(1) == ()


def test_no_move_follows_the_end(play_on):
    game = play_on(bh.new_game("exhibition", seed=1))
    assert "over" in str(refusal(game, "pass"))
    with pytest.raises(bh.IllegalMove, match="over"):
        game.resign(0)


def test_a_resent_move_is_never_played_twice():
    game = bh.new_game("exhibition", expansions="all", seed=1, options={"final_buy": True})
    while not game.is_over:
        seat = game.to_act[-1]
        decision = game.view(seat).decision
        game.play(decision.moves[-1], seat, decision=decision.id)
        for resent in ((decision.moves[-1], seat), (decision.moves[-1],)):
            error = refusal(game, *resent, decision=decision.id, error=bh.StaleMove)
            assert error.legal == game.legal_moves(*resent[1:])


def test_another_seats_secret_move_leaves_a_decision_pending():
    game = bh.new_game("tournament", expansions=["coaches"], seed=1)
    ids = {seat: pending(game, seat) for seat in game.to_act}
    game.play(game.legal_moves(2)[0], 2, decision=ids[2])
    game.undo()
    assert pending(game, 2) != ids[2]
    for seat in (3, 0, 1):
        game.play(game.legal_moves(seat)[0], seat, decision=ids[seat])
    assert game.to_act == (2,)


def test_no_id_is_used_again_after_an_undo_or_a_save():
    game = bh.new_game("exhibition", expansions=["ballparks", "coaches"], seed=1)
    meanings = {}
    for step in range(90):
        for seat in game.to_act:
            view = game.view(seat)
            meaning = seat, view.event_count, view.decision.moves
            assert meanings.setdefault(view.decision.id, meaning) == meaning
        if game.is_over or step % 3 == 2:
            used = set(meanings)
            game.undo()
            assert any(pending(game, seat) not in used for seat in game.to_act)
            game = bh.loads(bh.dumps(game)) if step % 9 == 2 else game
        else:
            game.play(game.legal_moves()[step % len(game.legal_moves())])


def test_secret_choices_in_any_order_give_the_same_position(landmarks, position):
    for game in (game for game in landmarks if game.to_act[1:]):
        moves = {seat: game.legal_moves(seat)[-1] for seat in game.to_act}
        outcomes = []
        for order in permutations(moves):
            branch = game.copy()
            for seat in order:
                branch.play(moves[seat], seat)
            outcomes.append((position(branch), branch.events(bh.REFEREE), branch.view(0)))
        assert all(outcome == outcomes[0] for outcome in outcomes)


def test_the_landmarks_hold_secret_choices(landmarks, mode):
    kinds = {game.view(game.to_act[0]).decision.kind for game in landmarks if game.to_act[1:]}
    assert kinds >= (set() if mode == "solo" else {"ballpark", "draft"})
    assert "commitment" in kinds or mode in ("solo", "hot-pepper", "exhibition")


def test_undo_restores_every_earlier_position(mode, play_on, position):
    game = play_on(bh.new_game(mode, expansions="all", seed=2), 10 if mode == "exhibition" else 70)
    earlier = []
    while len(earlier) < 16 and not game.is_over:
        earlier.append((position(game), game.events(0), game.record()))
        play_on(game, 1)
    for each in (game, bh.loads(bh.dumps(game))):
        for before in reversed(earlier):
            each.undo()
            assert (position(each), each.events(0), each.record()) == before


def test_undo_goes_back_to_the_start_and_the_same_moves_give_the_same_match(play_on):
    game = play_on(bh.new_game("exhibition", expansions="all", seed=3))
    record, copy = game.record(), game.copy()
    with pytest.raises(bh.IllegalMove, match="no move to undo"):
        while True:
            game.undo()
    assert game.record() == bh.new_game("exhibition", expansions="all", seed=3).record()
    assert play_on(game).record() == record == copy.record()


def test_whoever_resigns_ranks_last_and_the_others_by_the_standings(reach):
    game = reach(lambda game: len(game.view(None).standings) == 4, "tournament")
    order = sum(game.view(None).standings, ())
    events = game.resign(order[0])
    assert (events[0].kind, events[-1].kind) == ("resigned", "match-ended")
    assert game.ranking == tuple((seat,) for seat in (*order[1:], order[0]))


def test_resigning_at_any_decision_is_recorded_saved_and_undone(landmarks, position):
    for game in landmarks[:-1:3]:
        resigned = game.copy()
        resigned.resign(0)
        assert resigned.is_over
        assert resigned.ranking[-1] == (0,)
        assert resigned.record().endswith("0: resign\n")
        for each in (bh.replay(resigned.record()), bh.loads(bh.dumps(resigned))):
            assert each.view(0) == resigned.view(0)
            assert each.sample(0, 1).ranking == resigned.ranking
            each.undo()
            assert position(each) == position(game)


@pytest.mark.parametrize("seat", [1, 2, None, "0", bh.REFEREE])
def test_only_a_seat_that_somebody_plays_can_resign(seat):
    game = bh.new_game("solo", seed=1)
    with pytest.raises(bh.IllegalMove, match="cannot resign"):
        game.resign(seat)
    assert not game.is_over


@pytest.mark.parametrize("args", [2, None])
def test_a_move_whose_arguments_are_no_words_is_illegal(args):
    with pytest.raises(bh.IllegalMove, match="is not legal"):
        bh.new_game(seed=1).play(bh.Move("cancel", args))


def test_a_decisions_id_may_come_as_text():
    game = bh.new_game("exhibition", seed=1)
    assert game.play("pass", decision=str(game.view(0).decision.id))
