"""Playing a sample on, by habit and without thought."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import bh2045_core as bh
from bh2045.bots.judging import bases_gained

Policy: TypeAlias = Callable[[bh.Game, Sequence[bh.Move]], bh.Move]

# A house rule may offer a move that can be repeated for ever. So a long playout starts to vary
# its moves, and a very long one stops.
_RUT = 80
_MOST_MOVES = 300
_BETWEEN_TURNS = frozenset({"play", "pinch-hit", "save", "keep", "buy-first", "buy", "on-deck"})


def habit(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
    """Choose for the first seat to act, at almost no cost and from what that seat knows."""
    first = moves[0]
    if first.verb == "play":
        return first
    if first.verb == "cancel":
        return _longest_threats(game, moves)
    if first.verb == "remove":
        return max(moves, key=lambda move: (len(move.args), move.args))
    if first.verb == "on-deck" and bh.PASS in moves:
        return bh.PASS
    return first


def _longest_threats(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
    sides = game.table.sides
    opponent = sides[game.to_act[0]].opponent
    threats = () if opponent is None else sides[opponent].threats
    lengths = {str(place): bases_gained(hit) for place, hit in enumerate(threats, 1)}
    return max(moves, key=lambda move: sum([lengths.get(place, 0) for place in move.args]))


def try_move(game: bh.Game, seat: int, move: bh.Move) -> bh.Game:
    """Return a copy in which the move, and any secret moves that it waits for, are made."""
    trial = game.copy()
    for other in game.to_act:
        if other != seat:
            trial.play(trial.legal_moves(other)[0], other)
    trial.play(move, seat)
    return trial


def finish_turn(game: bh.Game) -> None:
    """Make the small choices that follow from a move, such as which threat to cancel."""
    finished = len(game.results)
    for count in range(_MOST_MOVES):
        moves = game.legal_moves()
        if not moves or moves[0].verb in _BETWEEN_TURNS or len(game.results) > finished:
            return
        game.play(habit(game, moves) if count < _RUT else moves[count % len(moves)])


def finish_mini_game(game: bh.Game, seat: int, finished: int, policy: Policy = habit) -> None:
    """Play until the seat has ended a mini-game after the first `finished` ones."""
    for count in range(_MOST_MOVES):
        results = game.results
        if len(results) > finished and any(seat in each.seats for each in results[finished:]):
            return
        if not (moves := game.legal_moves()):
            return
        game.play(policy(game, moves) if count < _RUT else moves[count % len(moves)])
