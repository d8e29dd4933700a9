"""How much the later mini-games matter, beside this one."""

from typing import NamedTuple

import bh2045_core as bh
from bh2045.bots.question import Question

_WITHOUT_BUY_ROUNDS = ("semifinal", "final")
_IN_PLAY = frozenset({"on-deck", "turn", "cancel", "remove", "save", "commitment"})
_AFTER_PLAY = frozenset({"keep", "buy-order", "buy", "demote"})


class Stakes(NamedTuple):
    """What is left of a match for one seat.

    Every game that a series might still need is as likely as any other to decide it. So a better
    team is worth as much in each of them as in this one, whether or not they come to be played.

    Attributes:
        games: The mini-games that may follow this one.
        tilt: From 1, if they matter only after a win, to -1, if only after a loss.
        buys: Whether revenue from this mini-game can be spent.
    """

    games: int
    tilt: float = 0.0
    buys: bool = True

    def later(self, chance: float, gain: float) -> float:
        """Say what a gain in each later game is worth, given the chance of winning this one."""
        return gain * self.games * (1 + self.tilt * (2 * chance - 1))


_ONE_GAME = Stakes(0)


def stakes_in(view: bh.View) -> Stakes:
    """Read the stakes from a seat's view."""
    games = sum([not each.seats or view.seat in each.seats for each in view.pairings])
    buys, series = view.stage not in _WITHOUT_BUY_ROUNDS, view.series
    if not series or series != view.bracket[-1] or view.stage != series.stage or not games:
        return Stakes(games, 0.0, buys)
    # The more wins a seat lacks, the more its later games depend on winning this one.
    own = sum(
        [wins for seat, wins in zip(series.seats, series.wins, strict=True) if seat == view.seat]
    )
    tilt = (sum(series.wins) - 2 * own) / games  # A lead in points can be longer than the series.
    return Stakes(games, max(-1.0, min(tilt, 1.0)), buys)


class StakesMemo:
    """Spares a view for each decision, since the stakes change only as mini-games begin and end."""

    def __init__(self) -> None:
        self._known: tuple[object, Stakes] | None = None

    def at(self, question: Question) -> Stakes:
        """Give the stakes at a decision."""
        table, kind = question.table, question.decision.kind
        if table.mode == "exhibition":
            return _ONE_GAME
        playing = kind in _IN_PLAY or bool(table.sides[question.seat].hand)
        if not playing and kind not in _AFTER_PLAY:
            return stakes_in(question.view)
        when = question.seat, table.mode, table.options, table.results, table.stage, playing
        if (known := self._known) is None or known[0] != when:
            self._known = known = when, stakes_in(question.view)
        return known[1]
