"""What any program that hosts a game relies on: moves that work, and things that can be shown."""

import json
from collections.abc import Iterator
from functools import lru_cache

from bh2045_core.engine.seats import REFEREE, Observer
from bh2045_core.events.base import Event, SecretEvent
from bh2045_core.exceptions import IllegalMove
from bh2045_core.files.plain_data import unstructure
from bh2045_core.game import Game
from bh2045_core.pieces.moves import PASS, Move, match_move
from bh2045_core.testing.differences import difference
from bh2045_core.testing.invariants.change import Change
from bh2045_core.words import quote

_CARD_VERBS = ("play", "on-deck", "buy", "demote")


def has_a_move(game: Game) -> str | None:
    if game.is_over and not game.ranking:
        return "nobody owes a move, and yet nobody has won"
    for seat in game.to_act:
        if not game.legal_moves(seat):
            return f"seat {seat} owes a move and has none"
    return None


def moves_can_be_typed(game: Game) -> str | None:
    for seat in game.to_act:
        moves = game.legal_moves(seat)
        for move in moves:
            if not isinstance(move, Move):
                return f"seat {seat} is offered {quote(move)}, which is not a Move"
            if (found := match_move(str(move), moves)) != move:
                return f"the text of {move!r} is read as {found!r}, so it cannot be typed"
    return None


def others_refused(game: Game) -> str | None:
    twin = game.copy()
    for seat in range(len(game.table.sides)):
        offered = game.legal_moves(seat)
        for move in _plausible_moves(game, seat):
            if match_move(str(move), offered) is None and _accepts(twin, move, seat):
                return f"seat {seat} was not offered '{move}', and yet could play it"
    problem = difference(game.table, twin.table, "table")
    return problem and f"a refused move changed the game: {problem}"


def _plausible_moves(game: Game, seat: int) -> Iterator[Move]:
    """Yield the other seats' moves, near misses, and moves with the first card of each pile."""
    table = game.table
    side = table.sides[seat]
    yield PASS
    for move in [move for each in game.to_act for move in game.legal_moves(each)[:2]]:
        yield from (move, Move(move.verb), Move(move.verb, (*move.args, "0")))
    if seat in game.to_act:
        piles = side.hand, side.lineup, side.in_play, side.dugout, table.market.deck
        for card in [*(pile[0] for pile in piles if pile), *table.market.row[:3]]:
            yield from (Move(verb, (card.id,)) for verb in _CARD_VERBS)
            yield Move("pinch-hit", (card.id, "lineup"))


def _accepts(game: Game, move: Move, seat: int) -> bool:
    try:
        game.play(move, seat)
    except IllegalMove:
        return False
    return True


def events_can_be_shown(change: Change) -> str | None:
    return next(filter(None, map(_cannot_be_shown, change.events)), None)


@lru_cache(maxsize=1 << 14)
def _cannot_be_shown(event: Event) -> str | None:
    try:
        json.dumps(unstructure([event, event.masked() if isinstance(event, SecretEvent) else None]))
    except Exception as error:
        return f"the event {type(event).__name__} cannot be told: {type(error).__name__}: {error}"
    return None


def views_can_be_shown(game: Game) -> str | None:
    untouched = game.copy()
    observers: tuple[Observer, ...] = (*game.to_act, REFEREE)
    for observer in observers:
        view = game.view(observer)
        str(view)
        json.dumps(unstructure([view.decision, view.notes]))
    problem = difference(untouched.table, game.table, "table")
    return problem and f"looking at the game changed it: {problem}"
