"""Hints, and the review of a match. Both are worked out in a worker."""

import bh2045_core as bh
from bh2045 import bots
from bh2045.web.models import Hint, Hints, Judged, Review
from bh2045.web.records import every_game
from bh2045.web.stored import Position

_WORST_OF_A_SEAT = 3
_LEAST_LOSS_TO_MARK = 0.03


def hints(position: Position, seat: int) -> Hints:
    game = position.game()
    decision = game.pending(seat)
    return Hints(decision=decision.id, hints=[_hint(a, decision) for a in bots.advise(game, seat)])


def review(position: Position) -> Review:
    games, moves = every_game(position), []
    for judgement in bots.review(games[-1]):
        decision = games[judgement.number].pending(judgement.seat)
        moves.append(
            Judged(
                number=judgement.number,
                seat=judgement.seat,
                mini_game=judgement.mini_game,
                played=_hint(judgement.played, decision),
                best=_hint(judgement.best, decision),
                loss=judgement.loss,
                worst=False,
            )
        )
    worst_first = sorted(moves, key=lambda move: move.loss, reverse=True)
    for seat in {move.seat for move in moves}:
        for move in [each for each in worst_first if each.seat == seat][:_WORST_OF_A_SEAT]:
            move.worst = move.loss >= _LEAST_LOSS_TO_MARK
    return Review(moves=moves)


def _hint(advice: bots.Advice, decision: bh.DecisionView) -> Hint:
    label = decision.labels[decision.moves.index(advice.move)]
    return Hint(move=str(advice.move), label=label, chance=advice.chance, reason=advice.reason)
