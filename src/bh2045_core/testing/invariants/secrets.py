"""A seat's sample must look to it as the real game does, and must be playable (1.6)."""

from bh2045_core.game import Game
from bh2045_core.testing.differences import difference
from bh2045_core.testing.invariants.leaks import set_up_tells_nothing
from bh2045_core.testing.invariants.repeatability import LOOK_AHEAD
from bh2045_core.views.notes import known_memories

_SAMPLES = 2


def views_keep_secrets(game: Game) -> str | None:
    for seat in _observers(game):
        who, view = "a spectator" if seat is None else f"seat {seat}", game.view(seat)
        for seed in range(_SAMPLES):
            sample = game.sample(seat, seed)
            if problem := difference(view, sample.view(seat), "view"):
                return f"the view of {who} changes when the unseen cards are dealt again: {problem}"
            for question in sample.table.agenda.pending:
                if (decision := question.decision).skip_if_forced and len(question.offered) == 1:
                    return (
                        f"the decision {decision.kind!r} sets skip_if_forced, though its moves "
                        f"depend on a secret, so that {who} learns from its being asked"
                    )
    return set_up_tells_nothing(game)


def samples_work(game: Game) -> str | None:
    for seat in _observers(game):
        sample = game.sample(seat, _SAMPLES)
        # Without a hidden memory a sample is just another deal, where a fault is the move's own.
        if not all(known.is_whole for known in known_memories(game.table, seat, {})):
            _play_on(sample)
    return None


def _play_on(game: Game) -> None:
    for _ in range(LOOK_AHEAD):
        if not game.is_over:
            game.play(game.legal_moves()[0])


def _observers(game: Game) -> list[int | None]:
    return [*(side.seat for side in game.table.sides if not side.automatic), None]
