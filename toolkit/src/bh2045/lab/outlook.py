"""How a mini-game stood near its end, before the luck of the last cards."""

import bh2045_core as bh
from bh2045.bots.knowhow import knowhow_for
from bh2045.bots.playouts import CARD_VERBS
from bh2045.bots.weights import learnt


class Outlook:
    """Watches an exhibition, and asks the bots' evaluator as each side comes to its last card."""

    def __init__(self) -> None:
        self._chances: dict[int, float] = {}  # Seat 0's, by the seat that was to play.

    def watch(self, game: bh.Game, seat: int, move: bh.Move) -> None:
        table = game.table
        side = table.sides[seat]
        if (
            side.cards_played + 1 == table.options["turns"]
            and not table.results
            and move.verb in CARD_VERBS
        ):
            rivals = knowhow_for(table, learnt()).evaluator.chance(table, 1 - seat)
            self._chances[seat] = rivals if seat else 1 - rivals

    def chance(self, result: float) -> float:
        """Give seat 0's chance. Where a house rule ended the game sooner, its result stands in."""
        return round(sum([self._chances.get(seat, result) for seat in (0, 1)]) / 2, 3)
