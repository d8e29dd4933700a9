"""Playing a sample on, by habit and without thought."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

import bh2045_core as bh

Policy: TypeAlias = Callable[[bh.Game, Sequence[bh.Move]], bh.Move]

CARD_VERBS = ("play", "pinch-hit")
BASES_GAINED = {"BB": 1, "1B": 1, "2B": 2, "3B": 3, "HR": 4}
# A house rule may offer a move that can be repeated for ever. So a long playout starts to vary
# its moves, and a very long one stops.
_RUT = 80
MOST_MOVES = 300
_BETWEEN_TURNS = frozenset({*CARD_VERBS, "save", "keep", "buy-first", "buy", "on-deck"})


def habit(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
    """Choose for the first seat to act, at almost no cost and from what that seat knows."""
    first = moves[0]
    if first.verb == "play":
        return first
    if first.verb == "cancel":
        return _longest_threats(game, moves)
    if moves[-1].verb == "remove":
        return moves[-1]  # As many runners as possible, the leading ones first.
    if first.verb == "on-deck" and bh.PASS in moves:
        return bh.PASS
    return first


def plain(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
    """Choose as `habit` does, but decline whatever can be declined."""
    return bh.PASS if bh.PASS in moves else habit(game, moves)


def _longest_threats(game: bh.Game, moves: Sequence[bh.Move]) -> bh.Move:
    sides = game.table.sides
    opponent = sides[game.to_act[0]].opponent
    threats = () if opponent is None else sides[opponent].threats
    lengths = {str(place): BASES_GAINED[hit] for place, hit in enumerate(threats, 1)}
    return max(moves, key=lambda move: sum([lengths.get(place, 0) for place in move.args]))


def try_move(game: bh.Game, seat: int, move: bh.Move, guess: int = 0) -> bh.Game:
    """Return a copy in which the move is made. `guess` picks any secret move that it waits for."""
    trial = game.copy()
    if len(to_act := game.to_act) > 1:
        for other in to_act:
            if other != seat:
                moves = trial.legal_moves(other)
                trial.play(moves[guess % len(moves)], other)
    trial.play(move, seat)
    return trial


def finish_turn(game: bh.Game, finished: int) -> None:
    """Make the small choices that follow from a move, such as which threat to cancel."""
    for count in range(MOST_MOVES):
        moves = game.legal_moves()
        if not moves or moves[0].verb in _BETWEEN_TURNS or len(game.results) > finished:
            return
        game.play(habit(game, moves) if count < _RUT else moves[count % len(moves)])


def play_until(game: bh.Game, done: Callable[[bh.Table], object], policy: Policy = habit) -> None:
    """Play on until the table passes a test, or the match is over."""
    for count in range(MOST_MOVES):
        if done(game.table) or not (moves := game.legal_moves()):
            return
        game.play(policy(game, moves) if count < _RUT else moves[count % len(moves)])
