"""Moves that come to the same thing, such as cancelling either of two singles."""

import attrs

import bh2045_core as bh


def alike(game: bh.Game, seat: int) -> dict[bh.Move, bh.Move]:
    """Map each legal move to the first that does just the same."""
    view, moves = game.view(seat), game.legal_moves(seat)
    opponent = view.sides[seat].opponent
    if not view.decision or view.decision.kind != "cancel" or opponent is None:
        return {move: move for move in moves}
    firsts: dict[object, bh.Move] = {}
    return {move: firsts.setdefault(_outcome(game, seat, opponent, move), move) for move in moves}


def _outcome(game: bh.Game, seat: int, opponent: int, move: bh.Move) -> object:
    """Go by the threats that are left, which the next event tells and which hold no secret."""
    try:
        first, *_ = game.copy().play(move, seat)
    except (bh.Error, ValueError):
        return move
    if move.verb != "cancel" or not isinstance(first, bh.events.ThreatsChanged):
        return move
    protected = game.table.sides[opponent].protected
    return first, tuple(sum(int(place) < each for place in move.args) for each in protected)


def without_repeats(game: bh.Game, seat: int) -> bh.View:
    """Return a seat's view, offering each different move once."""
    view, kept = game.view(seat), set(alike(game, seat).values())
    assert view.decision is not None
    offers = zip(view.decision.moves, view.decision.labels, strict=True)
    moves, labels = zip(*(offer for offer in offers if offer[0] in kept), strict=True)
    return attrs.evolve(view, decision=attrs.evolve(view.decision, moves=moves, labels=labels))


def is_no_choice(game: bh.Game, seat: int) -> bool:
    """Whether the engine asks, though all its moves are alike."""
    return len(game.legal_moves(seat)) > 1 and len(set(alike(game, seat).values())) == 1
