"""Taking a move back, where that takes nothing from another person."""

import bh2045_core as bh
from bh2045.seating import before_last_move
from bh2045.web.refusals import Refusal
from bh2045.web.stored import Setup


def obstacle(setup: Setup, game: bh.Game, seat: int) -> str | None:
    """Say why a seat has no move to take back, if it has none."""
    person = setup.seats[seat].person
    if game.is_over or not all(each.kind == "bot" or each.person == person for each in setup.seats):
        return "A move can be undone only in a live match against bots, or on one device."
    people = (mover for mover, _ in reversed(game.moves) if not setup.seats[mover].bot)
    if next(people, None) != seat:
        return "There is no move of yours to undo."
    return None


def undone(setup: Setup, game: bh.Game, seat: int) -> bh.Game:
    """Return the game as it was before a seat's last move."""
    if reason := obstacle(setup, game, seat):
        raise Refusal("not-now", reason)
    earlier = before_last_move(game, seat)
    if earlier is None:
        raise Refusal("not-now", "The rules have changed, so that move cannot be undone.")
    for other in set(setup.seats_of(setup.seats[seat].person)) - {seat}:
        if earlier.view(other).sealed_move and not game.view(other).sealed_move:
            raise Refusal("not-now", "That move has shown another's secret choice, so it stands.")
    return earlier
