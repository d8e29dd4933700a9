"""Which of the plugins' moves the bots were offered in a match, and which they made."""

import bh2045_core as bh
from bh2045.bots.question import plugins_moves
from bh2045.lab.outcomes import Outcome


class Offers:
    """Watches a match. Moves are told apart by their verbs, and passing is none."""

    def __init__(self) -> None:
        self._offered: set[str] = set()
        self._made: set[str] = set()

    def watch(self, game: bh.Game, seat: int, move: bh.Move) -> None:
        if moves := plugins_moves(game.table, seat):
            self._offered.update(each.verb for each in moves if each != bh.PASS)
            self._made.update([move.verb] * (move in moves))

    def added_to(self, outcome: Outcome) -> Outcome:
        made, declined = self._made & self._offered, self._offered - self._made
        return outcome._replace(made=tuple(sorted(made)), declined=tuple(sorted(declined)))
