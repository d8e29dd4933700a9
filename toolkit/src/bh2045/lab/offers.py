"""Which of the plugins' moves the bots were offered in a match, and which they made."""

import bh2045_core as bh
from bh2045.bots.question import BASE_VERBS
from bh2045.lab.outcomes import Outcome


class Offers:
    """Watches a match. Moves are told apart by their verbs."""

    def __init__(self) -> None:
        self._offered: set[str] = set()
        self._made: set[str] = set()

    def watch(self, game: bh.Game, seat: int, move: bh.Move) -> None:
        self._offered.update([each.verb for each in game.legal_moves(seat)])
        self._made.add(move.verb)

    def added_to(self, outcome: Outcome) -> Outcome:
        made, declined = self._made - BASE_VERBS, self._offered - self._made - BASE_VERBS
        return outcome._replace(made=tuple(sorted(made)), declined=tuple(sorted(declined)))
