"""Hints, and the review of a match. Both are worked out in a worker."""

from collections.abc import Collection, Mapping, Sequence

import bh2045_core as bh
from bh2045 import bots
from bh2045.web.labels import labels
from bh2045.web.models import Hint, Hints, Judged, Review
from bh2045.web.records import every_game
from bh2045.web.stored import Position

_WORST_OF_A_SEAT = 3


def hints(position: Position, seat: int, names: Sequence[str]) -> Hints:
    game = position.game()
    said = labels(decision := game.pending(seat), game.table.ruleset, names)
    return Hints(
        decision=decision.id, hints=[_hint(each, said) for each in bots.advise(game, seat)]
    )


def review(position: Position, made_up: Collection[int], names: Sequence[str]) -> Review:
    games = every_game(position)
    seats = [side.seat for side in games[-1].table.sides if side.seat not in made_up]
    moves = [
        Judged(
            number=each.number,
            seat=each.seat,
            kind=each.kind,
            mini_game=each.mini_game,
            in_game=_is_in_mini_game(games[each.number]),
            played=_hint(each.played, said),
            best=_hint(each.best, said),
            loss=each.loss,
            worst=False,
        )
        for each in bots.review(games[-1], seats=seats)
        for said in [labels(games[each.number].pending(each.seat), games[-1].table.ruleset, names)]
    ]
    worst_first = sorted(moves, key=lambda move: move.loss, reverse=True)
    for seat in {move.seat for move in moves}:
        for move in [each for each in worst_first if each.seat == seat][:_WORST_OF_A_SEAT]:
            move.worst = move.loss > 0
    return Review(moves=moves)


def _is_in_mini_game(game: bh.Game) -> bool:
    started = sum(isinstance(event, bh.events.MiniGameStarted) for event in game.events(None))
    return started > len(game.results)


def _hint(advice: bots.Advice, said: Mapping[str, str]) -> Hint:
    return Hint(
        move=str(advice.move),
        label=said[str(advice.move)],
        chance=advice.chance,
        reason=advice.reason,
    )
