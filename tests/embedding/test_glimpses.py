import random

import pytest

import bh2045_core as bh


@pytest.mark.parametrize("mode", ["standard", "solo", "hot-pepper"])
def test_a_glimpse_holds_just_what_the_view_does(mode):
    game, lots = bh.new_game(mode, expansions="all", seed=1), random.Random(1)
    while not game.is_over:
        game.play(lots.choice(game.legal_moves()))
        seat = lots.randrange(len(game.table.sides))
        view = game.view(seat)
        assert game.glimpse(seat) == bh.Glimpse(
            view.decision and view.decision.kind,
            *(getattr(view, name) for name in bh.Glimpse._fields[1:-2]),
            tuple((note.seat, note.value) for note in view.notes),
            [([*s.lineup], [*s.hand], s.on_deck, [*s.hand_or_on_deck]) for s in view.sides],
        )


@pytest.mark.parametrize("observer", [None, bh.REFEREE, 2])
def test_only_a_seat_has_a_glimpse(observer):
    with pytest.raises(bh.SetupError, match="no seat"):
        bh.new_game(seed=1).glimpse(observer)
